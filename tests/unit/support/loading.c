#include "loading.h"

#include <string.h>

#include "app/config/bindings.h"
#include "app/config/config_defaults.h"
#include "app/config/config_file.h"
#include "app/config/language.h"
#include "app/files.h"
#include "check.h"
#include "show/show.h"

static bool load(struct loaded *loaded, const char *bytes, struct error *error)
{
	*loaded = (struct loaded){.texts = g_string_chunk_new(256)};
	struct config *config = &loaded->config;
	g_autofree char *text =
		text_from_bytes(g_bytes_new(bytes, strlen(bytes)), LOADED_FILE, error);
	if (!text || !config_defaults(config, error) ||
	    !config_read(config, text, (struct origin){ORIGIN_FILE, LOADED_FILE, 0}, error))
		return false;
	language_apply(config);
	return bindings_apply(config_section(config, "keys"), &loaded->keymap, loaded->caps,
			      loaded->texts, error);
}

void loaded_init(struct loaded *loaded, const char *text)
{
	struct error error;
	if (!load(loaded, text, &error))
		fail_msg("%s\nwas refused: %s", text, error.message);
}

void loaded_finish(struct loaded *loaded)
{
	config_finish(&loaded->config);
	g_string_chunk_free(loaded->texts);
}

const char *loaded_text(const struct loaded *loaded, const char *section, const char *key)
{
	return section_text(config_section(&loaded->config, section), key);
}

void assert_refused(struct refusal refusal)
{
	struct loaded loaded;
	struct error error;
	if (load(&loaded, refusal.text, &error) && show_check(&loaded.config, &error))
		fail_msg("%s\nwas accepted", refusal.text);
	g_autofree char *place = g_strdup_printf(LOADED_FILE ":%d: ", refusal.line);
	if (!g_str_has_prefix(error.message, place))
		fail_msg("\"%s\" does not start with %s", error.message, place);
	assert_contains(error.message, refusal.phrase);
	loaded_finish(&loaded);
}

void assert_contains(const char *text, const char *phrase)
{
	if (!strstr(text, phrase))
		fail_msg("\"%s\" lacks \"%s\"", text, phrase);
}
