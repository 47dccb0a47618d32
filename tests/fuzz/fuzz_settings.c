/* A configuration is refused by line, or what `carom check` prints of it means the same. */
#include <assert.h>
#include <string.h>

#include "app/config/bindings.h"
#include "app/config/config_defaults.h"
#include "app/config/config_file.h"
#include "app/config/config_print.h"
#include "app/config/language.h"
#include "input.h"

static bool load(struct config *config, const char *text, struct error *error)
{
	if (!config_defaults(config, error) ||
	    !config_read(config, text, (struct origin){ORIGIN_FILE, "/input", 0}, error))
		return false;
	language_apply(config);
	struct keymap keymap;
	const char *caps[ACTION_COUNT];
	g_autoptr(GStringChunk) texts = g_string_chunk_new(256);
	return bindings_apply(config_section(config, "keys"), &keymap, caps, texts, error);
}

static void check_same(const struct section *first, const struct section *second)
{
	assert(second && first->count == second->count);
	for (size_t i = 0; i < first->count; i++) {
		const struct entry *a = &first->entries[i], *b = &second->entries[i];
		assert(a->count == b->count);
		for (size_t j = 0; j < a->count && !(a->setting->flags & SETTING_SECRET); j++)
			assert(strcmp(a->values[j].text, b->values[j].text) == 0);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autofree char *text = fuzz_text(data, size);
	if (!text)
		return 0;
	struct config first = {0}, second = {0};
	struct error error;
	if (load(&first, text, &error)) {
		g_autoptr(GString) printed = config_print(&first);
		assert(load(&second, printed->str, &error));
		assert(first.count == second.count);
		for (size_t i = 0; i < first.count; i++)
			check_same(first.sections[i],
				   config_section(&second, first.sections[i]->name));
	} else {
		fuzz_check_refusal(&error, "/input:");
	}
	config_finish(&first);
	config_finish(&second);
	return 0;
}
