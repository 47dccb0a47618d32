/* Saved settings are refused whole, or can be written again and read back the same. */
#include <assert.h>
#include <string.h>

#include "app/config/saved_file.h"
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autofree char *text = fuzz_text(data, size);
	if (!text)
		return 0;
	g_autoptr(GPtrArray) first = records_create();
	struct error error;
	if (records_parse(first, "input", text, &error) != SAVED_GOOD) {
		assert(first->len == 0);
		fuzz_check_refusal(&error, "input");
		return 0;
	}
	g_autofree char *written = records_format(first);
	g_autoptr(GPtrArray) second = records_create();
	assert(records_parse(second, "written", written, &error) == SAVED_GOOD);
	assert(first->len == second->len);
	for (guint i = 0; i < first->len; i++) {
		const struct record *a = first->pdata[i], *b = second->pdata[i];
		assert(strcmp(a->section, b->section) == 0 && strcmp(a->key, b->key) == 0);
		assert(strcmp(a->text, b->text) == 0 && strcmp(a->was, b->was) == 0);
	}
	return 0;
}
