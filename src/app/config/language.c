#include "app/config/language.h"

#include <assert.h>
#include <string.h>

#include "app/assets.h"
#include "app/config/config_file.h"
#include "app/config/ini.h"
#include "base/alloc.h"
#include "scenes/scene.h"
#include "show/show.h"

static void add_words(struct words *words, const char *scope, const struct word *table)
{
	for (; table && table->key; table++)
		words_set(words, scope, table->key, table->text);
}

/* A unit or a choice is its own English, unless the show has a better word for it. */
static void add_name(struct words *words, const char *scope, const char *name)
{
	g_autofree char *key = g_strconcat(scope, ".", name, NULL);
	if (!words_find(words, NULL, key))
		words_set(words, NULL, key, name);
}

static void add_form(struct words *words, const char *scene, const struct setting *setting)
{
	g_autofree char *scope = g_strconcat(scene, ".label", NULL);
	for (; setting && setting->key; setting++) {
		if (!setting->label)
			continue;
		words_set(words, scope, setting->key, setting->label);
		if (setting->unit)
			add_name(words, "unit", setting->unit);
		for (size_t i = 0; setting->choices && setting->choices[i]; i++)
			add_name(words, "choice", setting->choices[i]);
	}
}

/* A title or a caption that a built-in example gave, and that nothing has changed. */
static struct entry *example_word(const struct section *section, const char *key)
{
	struct entry *entry = section_is_variant(section) ? section_find(section, key) : NULL;
	return entry && entry->values->origin.kind == ORIGIN_DEFAULT && entry->values->origin.file
		       ? entry
		       : NULL;
}

struct words *language_english(const struct config *config)
{
	struct words *words = words_create();
	words_set(words, NULL, "direction", "ltr");
	add_words(words, NULL, show_words);
	add_name(words, "choice", "on");
	add_name(words, "choice", "off");
	add_name(words, "choice", "auto");
	for (const struct scene *const *scene = scenes; *scene; scene++) {
		add_words(words, (*scene)->name, (*scene)->words);
		add_form(words, (*scene)->name, (*scene)->settings);
	}
	for (size_t i = 0; i < config->count; i++) {
		for (const struct setting *common = scene_common_settings; common->key; common++) {
			const struct entry *entry = example_word(config->sections[i], common->key);
			if (entry && setting_is_prose(common))
				words_set(words, config->sections[i]->name, common->key,
					  entry->values->text);
		}
	}
	return words;
}

static bool check_figures(const char *text, struct error *error)
{
	return g_utf8_strlen(text, -1) == 10 ||
	       error_set(error, "it must be the ten figures, from zero to nine");
}

struct setting *language_table(const struct words *english)
{
	static const char *const directions[] = {"ltr", "rtl", NULL};
	struct setting *table = xcalloc(words_count(english) + 1, sizeof(*table));
	for (size_t i = 0; i < words_count(english); i++) {
		const char *key = words_at(english, i).key;
		table[i] = (struct setting){.key = key, .kind = SETTING_TEXT};
		if (strcmp(key, "direction") == 0) {
			table[i].kind = SETTING_CHOICE;
			table[i].choices = directions;
		} else if (strcmp(key, "number.digits") == 0) {
			table[i].check = check_figures;
			table[i].fallback = "0123456789";
		}
	}
	return table;
}

static void translate(struct words *words, const char *language)
{
	g_autofree char *name = g_strdup_printf("words/%s.ini", language);
	struct asset asset;
	if (!asset_find(name, &asset))
		return;
	struct error error;
	struct ini *ini = ini_read(name, asset.data, &error);
	assert(ini);
	for (size_t i = 0; i < ini->count; i++) {
		g_autofree char *text = ini_value(ini->lines[i].raw, NULL);
		if (ini->lines[i].key)
			words_set(words, NULL, ini->lines[i].key, text);
	}
	ini_destroy(ini);
}

static void translate_example(const struct words *words, const struct section *section)
{
	for (const struct setting *common = scene_common_settings; common->key; common++) {
		struct entry *entry = example_word(section, common->key);
		struct error error;
		/* A word that is too long for a title leaves the English. */
		if (entry && setting_is_prose(common))
			entry_set(entry, words_find(words, section->name, common->key),
				  entry->values->origin, &error);
	}
}

void language_apply(struct config *config)
{
	translate(config->words, section_text(config_section(config, "show"), "language"));
	const struct section *own = config_section(config, "words");
	for (size_t i = 0; i < own->count; i++) {
		const struct entry *entry = &own->entries[i];
		if (entry->values->origin.kind != ORIGIN_DEFAULT)
			words_set(config->words, NULL, entry->setting->key, entry->values->text);
	}
	for (size_t i = 0; i < config->count; i++)
		translate_example(config->words, config->sections[i]);
}
