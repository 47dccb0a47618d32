#include "app/config/setup.h"

#include <stdlib.h>
#include <string.h>

#include "app/config/bindings.h"
#include "app/config/config_defaults.h"
#include "app/config/config_file.h"
#include "app/config/ini.h"
#include "app/config/language.h"
#include "app/config/pictures.h"
#include "app/config/saved.h"
#include "app/files.h"
#include "app/log.h"
#include "base/alloc.h"
#include "scenes/scene.h"
#include "show/show.h"

static bool add_file(struct setup *setup, const char *path, struct error *error)
{
	g_autofree char *text = read_text_file(path, MAX_INI_BYTES, error);
	struct origin origin = {ORIGIN_FILE, g_string_chunk_insert(setup->texts, path), 0};
	return text && config_read(&setup->config, text, origin, error);
}

static bool add_sources(struct setup *setup, const struct setup_def *def, struct error *error)
{
	const struct sources *sources = def->sources;
	if (sources->config && !add_file(setup, sources->config, error))
		return false;
	if (sources->state) {
		if (sources->config && same_file(sources->config, sources->state))
			return error_set(error, "%s cannot be both the configuration and --state",
					 sources->state);
		setup->saved = saved_apply(g_string_chunk_insert(setup->texts, sources->state),
					   &setup->config, def->read_only);
	}
	for (int i = 0; sources->assignments && sources->assignments[i]; i++) {
		if (!config_assign(&setup->config, sources->assignments[i], i + 1, error))
			return false;
	}
	return true;
}

/* Saved values can be at odds with a file that was edited since. The file wins. */
static void withdraw_unworkable(struct setup *setup)
{
	for (size_t i = 0; i < setup->config.count; i++) {
		const struct section *section = setup->config.sections[i];
		const struct scene *scene = section->type ? scene_find(section->type) : NULL;
		if (scene && scene->object && scene->object(section).key &&
		    saved_withdraw(setup->saved, section))
			log_line(
				"the saved settings of %s do not work with its other settings, and "
				"are not used",
				section->name);
	}
}

/* For a clash that shows only when a scene is laid out, such as a ball outside a saved box. */
static bool check_without_saved(struct setup *setup, struct error *error)
{
	for (size_t i = 0; i < setup->config.count; i++) {
		const struct section *section = setup->config.sections[i];
		if (!saved_withdraw(setup->saved, section))
			continue;
		log_line("the saved settings of %s are not used: %s", section->name,
			 error->message);
		if (show_check(&setup->config, error))
			return true;
	}
	return false;
}

/* A venue that wires a button to Ctrl calls it "Red", and that is what its cap must say. */
static void prefer_own_caps(struct setup *setup)
{
	const struct section *words = config_section(&setup->config, "words");
	for (size_t i = 0; key_settings[i].key; i++) {
		g_autofree char *key = g_strconcat("key.", key_settings[i].key, NULL);
		const struct entry *entry = section_find(words, key);
		if (entry && entry->values->origin.kind != ORIGIN_DEFAULT)
			setup->caps[ACTION_UP + i] = NULL;
	}
}

static bool complete(struct setup *setup, const struct setup_def *def, struct error *error)
{
	struct config *config = &setup->config;
	if (setup->saved)
		withdraw_unworkable(setup);
	language_apply(config);
	if (!bindings_apply(config_section(config, "keys"), &setup->keymap, setup->caps,
			    setup->texts, error) ||
	    !pictures_attach(setup->pictures, config, def->forgive_pictures, error))
		return false;
	prefer_own_caps(setup);
	return show_check(config, error) || (setup->saved && check_without_saved(setup, error));
}

struct setup *setup_load(const struct setup_def *def, struct error *error)
{
	struct setup *setup = xcalloc(1, sizeof(*setup));
	setup->texts = g_string_chunk_new(256);
	setup->pictures = pictures_create();
	if (!config_defaults(&setup->config, error) || !add_sources(setup, def, error) ||
	    !complete(setup, def, error)) {
		setup_destroy(setup);
		return NULL;
	}
	/* A show that falls back to no configuration must not make every saved value lapse. */
	if (setup->saved && def->sources->config)
		saved_prune(setup->saved);
	return setup;
}

void setup_destroy(struct setup *setup)
{
	if (!setup)
		return;
	saved_destroy(setup->saved);
	config_finish(&setup->config);
	pictures_destroy(setup->pictures);
	g_string_chunk_free(setup->texts);
	free(setup);
}

void setup_fit_screen(struct setup *setup, int width, int height)
{
	pictures_fit_screen(setup->pictures, width, height);
}

void sources_use_defaults(struct sources *sources)
{
	if (!sources->config && g_file_test(SERVICE_CONFIG, G_FILE_TEST_EXISTS))
		sources->config = g_strdup(SERVICE_CONFIG);
	if (sources->state)
		return;
	/* systemd separates several folders with colons. */
	const char *listed = g_getenv("STATE_DIRECTORY");
	g_autofree char *folder = listed && *listed
					  ? g_strndup(listed, strcspn(listed, ":"))
					  : g_build_filename(g_get_user_state_dir(), "carom", NULL);
	sources->state = g_build_filename(folder, "settings.ini", NULL);
}

bool setup_save(struct setup *setup, const struct section *section, struct error *error)
{
	return !setup->saved || saved_store(setup->saved, section, error);
}

bool setup_forget(struct setup *setup, struct error *error)
{
	return !setup->saved || saved_forget(setup->saved, error);
}
