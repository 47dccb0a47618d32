#include "app/config/reference.h"

#include <assert.h>
#include <string.h>

#include "app/assets.h"
#include "app/config/bindings.h"
#include "app/config/config_file.h"
#include "app/config/ini.h"
#include "scenes/scene.h"

enum {
	COLUMNS = 80
};

static void append_wrapped(GString *out, const char *margin, const char *text)
{
	g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
	long column = 0;
	for (char **word = words; *word; word++) {
		long width = g_utf8_strlen(*word, -1);
		if (width == 0)
			continue;
		if (column > 0 && column + 1 + width >= COLUMNS) {
			g_string_append_c(out, '\n');
			column = 0;
		}
		const char *gap = column == 0 ? margin : " ";
		g_string_append_printf(out, "%s%s", gap, *word);
		column += (long)strlen(gap) + width;
	}
	g_string_append_c(out, '\n');
}

/* The help, then what is allowed, if the help does not have to say that itself. */
static char *explain(const struct setting *setting)
{
	GString *text = g_string_new(setting->help);
	char allowed[512];
	setting_describe(setting, allowed, sizeof(allowed));
	if (setting->flags & SETTING_REPEATS)
		g_string_append(text, " It may repeat.");
	else if (strcmp(allowed, "text") != 0 && setting->kind != SETTING_BACKGROUND)
		g_string_append_printf(text, " It is %s.", allowed);
	return g_strchug(g_string_free(text, false));
}

static const char *scene_text(const struct config *config, const struct section *section,
			      const char *key)
{
	const char *own = section_text(section, key);
	return own[0] ? own : words_find(config->words, section->type, key);
}

const char *scene_section_title(const struct config *config, const struct section *section)
{
	return scene_text(config, section, "title");
}

static const char *action_name(enum action action)
{
	return action == ACTION_CLICK ? "click" : key_settings[action - ACTION_UP].key;
}

static void append_control(GString *out, const struct words *words, const struct scene *scene,
			   const struct control *control)
{
	const enum action *actions = control->actions;
	g_autofree char *names = g_strjoin(", ", action_name(actions[0]),
					   actions[1] ? action_name(actions[1]) : NULL, NULL);
	const char *text = words_find(words, scene->name, control->word);
	g_string_append_printf(out, "  %-12s %s\n", names, text ? text : control->word);
}

void reference_scene(GString *out, const struct config *config, const struct section *section)
{
	g_string_append_printf(out, "%s: %s\n", section->name,
			       scene_section_title(config, section));
	append_wrapped(out, "", scene_text(config, section, "caption"));

	g_string_append_printf(out, "\nSettings, in [%s]:\n", section->name);
	for (size_t i = 0; i < section->count; i++) {
		const struct entry *entry = &section->entries[i];
		bool repeats = entry->setting->flags & SETTING_REPEATS;
		g_string_append(out, "  ");
		ini_write(out, entry->setting->key, repeats ? "..." : entry->values->text,
			  entry->setting);
		g_autofree char *text = explain(entry->setting);
		append_wrapped(out, "      ", text);
	}

	g_string_append(out, "\nKeys:\n");
	const struct scene *scene = scene_find(section->type);
	for (const struct control *control = scene->controls; control && control->word; control++)
		append_control(out, config->words, scene, control);
	if (scene->play_again.word)
		append_control(out, config->words, scene, &scene->play_again);
	g_string_append(out, "  As in every scene, Space pauses, R restarts, F1 helps and Esc goes "
			     "back.\n");
}

/* Those that every scene has are explained once, for all. */
static bool is_common(const struct setting *setting)
{
	for (const struct setting *common = scene_common_settings; common->key; common++) {
		if (setting == common)
			return true;
	}
	return false;
}

static bool has_table(const struct section *section)
{
	return !section_is_variant(section) && strcmp(section->name, "words") != 0;
}

static void sample_section(GString *out, const struct config *config, const struct section *section)
{
	g_string_append_printf(out, "\n[%s]\n", section->name);
	if (section->type)
		append_wrapped(out, "# ", scene_section_title(config, section));
	bool apart = section->type;
	for (size_t i = 0; i < section->count; i++) {
		const struct setting *setting = section->entries[i].setting;
		if (apart)
			g_string_append_c(out, '\n');
		apart = !is_common(setting);
		bool repeats = setting->flags & SETTING_REPEATS;
		g_autofree char *help = explain(setting);
		g_autofree char *text =
			g_strconcat(repeats ? setting->key : "", repeats ? " = " : "", help, NULL);
		if (!is_common(setting))
			append_wrapped(out, "# ", text);
		if (!repeats) {
			g_string_append_c(out, '#');
			ini_write(out, setting->key, setting->fallback ? setting->fallback : "",
				  setting);
		}
	}
}

/* scdoc reads * and _ as styles, and # or - at the start of a line as structure. */
static void append_escaped(GString *out, const char *text)
{
	for (const char *at = text; *at; at++) {
		if (strchr("*_\\", *at) || (at == text && strchr("#-.;|[]'", *at)))
			g_string_append_c(out, '\\');
		g_string_append_c(out, *at == '\n' ? ' ' : *at);
	}
}

static void manual_section(GString *out, const struct config *config, const struct section *section)
{
	g_string_append_printf(out, "## [%s]\n\n", section->name);
	if (section->type) {
		append_escaped(out, scene_section_title(config, section));
		g_string_append(out, "\n\n");
	}
	for (size_t i = 0; i < section->count; i++) {
		const struct setting *setting = section->entries[i].setting;
		if (is_common(setting))
			continue;
		g_string_append_c(out, '*');
		append_escaped(out, setting->key);
		g_string_append(out, setting->fallback ? "* = " : "*");
		append_escaped(out, setting->fallback ? setting->fallback : "");
		g_string_append(out, "\n\t");
		g_autofree char *text = explain(setting);
		append_escaped(out, text);
		g_string_append(out, "\n\n");
	}
}

/* The asset has a line @SECTIONS@ where the tables go. */
static void fill_template(GString *out, const char *name, const struct config *config,
			  void (*describe)(GString *, const struct config *,
					   const struct section *))
{
	static const char mark[] = "@SECTIONS@\n";
	struct asset asset;
	const char *place = asset_find(name, &asset) ? strstr(asset.data, mark) : NULL;
	assert(place);
	g_string_append_len(out, asset.data, place - asset.data);
	for (size_t i = 0; i < config->count; i++) {
		if (has_table(config->sections[i]))
			describe(out, config, config->sections[i]);
	}
	g_string_append(out, place + strlen(mark));
}

void reference_sample(GString *out, const struct config *config)
{
	fill_template(out, "sample.ini.in", config, sample_section);
}

void reference_manual(GString *out, const struct config *config)
{
	fill_template(out, "manual.scd.in", config, manual_section);
}
