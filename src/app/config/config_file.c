#include "app/config/config_file.h"

#include <string.h>

#include "app/assets.h"
#include "app/config/ini.h"
#include "base/blanks.h"
#include "base/nearest.h"
#include "scenes/scene.h"

struct reading {
	struct config *config;
	const struct ini *ini;
	struct origin origin;
	char *folder;
	GHashTable *variants; /* the names that this file defines */
};

bool section_is_variant(const struct section *section)
{
	return section->type && strcmp(section->name, section->type) != 0;
}

const char *section_example(const struct section *section)
{
	for (size_t i = 0; i < section->count; i++) {
		const struct entry *entry = &section->entries[i];
		struct asset asset;
		if (entry->count > 0 && entry->values->origin.kind == ORIGIN_DEFAULT &&
		    entry->values->origin.file && asset_find(entry->values->origin.file, &asset))
			return asset.data;
	}
	return NULL;
}

static bool refuse_section(const struct config *config, const char *name, struct error *error)
{
	struct nearest nearest = {.typed = name};
	for (size_t i = 0; i < config->count; i++)
		nearest_offer(&nearest, config->sections[i]->name);
	const char *space = strchr(name, ' ');
	error_set(error, "there is no section [%s]", name);
	if (space)
		return error_set(error, "%s; for a variant of a scene, write [scene%s]",
				 error->message, space);
	return nearest_suggest(
		&nearest,
		"there are [show], [display], [theme], [keys], [input], [words], one "
		"for each scene, and [scene NAME] for a variant",
		error);
}

static bool refuse_key(const struct config *config, const struct section *section, const char *key,
		       struct error *error)
{
	/* A line that lacks its = may have the PIN in what is taken for its key. */
	g_autofree char *shown = g_strdup(key);
	if (strcasestr(key, "pin"))
		g_strdelimit(shown, G_CSET_DIGITS, '*');
	error_set(error, "[%s] has no key \"%s\"", section->name, shown);
	if (section->type && g_ascii_strcasecmp(key, "type") == 0)
		return error_set(error, "%s; a variant starts with [scene NAME]", error->message);
	struct nearest nearest = {.typed = key};
	g_autoptr(GString) keys = g_string_new("its keys are ");
	for (size_t i = 0; i < section->count; i++) {
		nearest_offer(&nearest, section->entries[i].setting->key);
		g_string_append_printf(keys, "%s%s", i ? ", " : "",
				       section->entries[i].setting->key);
	}
	if (strcmp(section->name, "words") == 0)
		return nearest_suggest(&nearest, "carom words lists them", error);

	for (size_t i = 0; i < config->count && !nearest.name[0]; i++) {
		const struct section *other = config->sections[i];
		if (!other->type && strcmp(other->name, "words") != 0 && section_find(other, key))
			return error_set(error, "%s; it belongs in [%s]", error->message,
					 other->name);
	}
	return nearest_suggest(&nearest, keys->str, error);
}

static bool has_control_character(const char *text, bool prose)
{
	for (; *text; text++) {
		if (g_ascii_iscntrl(*text) && *text != '\t' && !(prose && *text == '\n'))
			return true;
	}
	return false;
}

/* Paths are made whole, so that they mean the same from any folder. */
static bool set_entry(const struct section *section, struct entry *entry, const char *text,
		      const char *folder, struct origin origin, struct error *error)
{
	const struct setting *setting = entry->setting;
	g_autofree char *path = NULL, *plain = g_strstrip(blanks_to_spaces(g_strdup(text)));
	bool names_file = setting->kind == SETTING_PICTURE ||
			  (setting->kind == SETTING_BACKGROUND && text[0] != '#');
	if (names_file && text[0] && text[0] != '/')
		text = path = g_build_filename(folder, text, NULL);
	else if (!names_file && !setting_is_prose(setting))
		text = plain;

	if (strlen(text) > MAX_INI_VALUE)
		error_set(error, "the value is longer than the limit of %d bytes", MAX_INI_VALUE);
	else if (has_control_character(text, setting_is_prose(setting)))
		error_set(error, "the value has a control character in it");
	else if (path && !g_utf8_validate(path, -1, NULL))
		error_set(error, "the name of the folder is not UTF-8");
	else if (entry_set(entry, text, origin, error))
		return true;
	return error_prefix(error, "%s.%s: ", section->name, setting->key);
}

/* The NAME of [scene NAME], or NULL. */
static const char *variant_name(const char *heading)
{
	size_t length = strlen("scene");
	if (g_ascii_strncasecmp(heading, "scene", length) != 0 ||
	    (heading[length] && !g_ascii_isspace(heading[length])))
		return NULL;
	return heading + length + strspn(heading + length, " \t");
}

static bool check_variant_name(const struct reading *reading, const char *name, struct error *error)
{
	bool good = name[0] && strlen(name) <= MAX_VARIANT_NAME;
	for (const char *at = name; good && *at; at = g_utf8_next_char(at))
		good = g_unichar_isalnum(g_utf8_get_char(at)) || *at == '-' || *at == '_';
	if (!good)
		return error_set(
			error,
			"a variant needs a name of up to %d letters, digits, - or _, as in "
			"[scene my-gas]",
			MAX_VARIANT_NAME);
	const struct section *other = config_section(reading->config, name);
	if ((other && !section_is_variant(other)) || strcmp(name, "scene") == 0)
		return error_set(error, "the name \"%s\" is taken; give the variant another", name);
	if (g_hash_table_contains(reading->variants, name))
		return error_set(error, "[scene %s] is given twice", name);
	if (g_hash_table_size(reading->variants) == MAX_VARIANTS)
		return error_set(error, "there may be at most %d variants", MAX_VARIANTS);
	return true;
}

static bool is_type(const struct ini_line *line)
{
	return g_ascii_strcasecmp(line->key, "type") == 0;
}

static const struct scene *find_type(struct reading *reading, const struct ini_line *heading,
				     struct error *error)
{
	const struct ini_line *end = reading->ini->lines + reading->ini->count, *type = NULL;
	for (const struct ini_line *line = heading + 1; line < end && line->key; line++) {
		if (!is_type(line))
			continue;
		reading->origin.line = line->number;
		if (type) {
			error_set(error, "type is given twice; it is also on line %d",
				  type->number);
			return NULL;
		}
		type = line;
	}
	if (!type) {
		error_set(error, "[%s] needs the line type = SCENE", heading->section);
		return NULL;
	}

	g_autofree char *name = ini_value(type->raw, &(struct setting){.kind = SETTING_CHOICE});
	struct nearest nearest = {.typed = name};
	for (const struct scene *const *scene = scenes; *scene; scene++) {
		if (g_ascii_strcasecmp((*scene)->name, name) == 0)
			return *scene;
		nearest_offer(&nearest, (*scene)->name);
	}
	const struct section *variant = config_section(reading->config, name);
	if (variant && variant->type)
		g_strlcpy(nearest.name, variant->type, sizeof(nearest.name));
	error_set(error, "type: \"%s\" is not one of carom's own scenes", name);
	nearest_suggest(&nearest, "carom scenes lists them", error);
	return NULL;
}

static bool add_variant(struct reading *reading, const struct ini_line *heading,
			struct error *error)
{
	g_autofree char *name = g_ascii_strdown(variant_name(heading->section), -1);
	if (!check_variant_name(reading, name, error))
		return false;
	const struct scene *scene = find_type(reading, heading, error);
	if (!scene)
		return false;

	struct config *config = reading->config;
	struct section *example = config_section(config, name);
	struct section *section =
		section_create(name, scene->name, scene->settings, scene_common_settings);
	g_hash_table_add(reading->variants, g_steal_pointer(&name));
	if (example) {
		struct section old = *example;
		*example = *section;
		*section = old;
		section_destroy(section);
	} else {
		config_add(config, section);
	}
	return true;
}

static bool read_setting(const struct reading *reading, const struct section *section,
			 const struct ini_line *line, struct error *error)
{
	struct entry *entry = section_find(section, line->key);
	if (!entry)
		return refuse_key(reading->config, section, line->key, error);
	if (!(entry->setting->flags & SETTING_REPEATS) &&
	    entry->values->origin.file == reading->origin.file)
		return error_set(error, "%s.%s is given twice; it is also on line %d",
				 section->name, entry->setting->key, entry->values->origin.line);
	g_autofree char *text = ini_value(line->raw, entry->setting);
	return set_entry(section, entry, text, reading->folder, reading->origin, error);
}

/* The variants come first, so that the order of sections in the file does not matter. */
static bool read_lines(struct reading *reading, struct error *error)
{
	const struct ini *ini = reading->ini;
	for (size_t i = 0; i < ini->count; i++) {
		const struct ini_line *line = &ini->lines[i];
		reading->origin.line = line->number;
		if (!line->key && variant_name(line->section) && !add_variant(reading, line, error))
			return false;
	}

	const struct section *section = NULL;
	const char *variant = NULL;
	for (size_t i = 0; i < ini->count; i++) {
		const struct ini_line *line = &ini->lines[i];
		reading->origin.line = line->number;
		if (!line->key) {
			variant = variant_name(line->section);
			section =
				config_section(reading->config, variant ? variant : line->section);
		}
		if (!section)
			return refuse_section(reading->config, line->section, error);
		if (line->key && !(variant && is_type(line)) &&
		    !read_setting(reading, section, line, error))
			return false;
	}
	return true;
}

bool config_read(struct config *config, const char *text, struct origin origin, struct error *error)
{
	struct ini *ini = ini_read(origin.file, text, error);
	if (!ini)
		return false;
	g_autofree char *whole = g_canonicalize_filename(origin.file, NULL);
	g_autofree char *folder = g_path_get_dirname(whole);
	g_autoptr(GHashTable) variants =
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct reading reading = {config, ini, origin, folder, variants};
	bool good = read_lines(&reading, error) || origin_blame(&reading.origin, error);
	ini_destroy(ini);
	return good;
}

static bool assign(struct config *config, const char *assignment, struct origin origin,
		   struct error *error)
{
	if (!g_utf8_validate(assignment, -1, NULL))
		return error_set(error, "the text is not UTF-8");
	g_autofree char *name = g_strdup(assignment);
	char *text = strchr(name, '='), *key = strchr(name, '.');
	/* Only the name is shown back, as what follows it might be the PIN. */
	if (!text || !key || key > text)
		return error_set(
			error, "expected SECTION.KEY=VALUE, such as show.duration=20, at \"%.*s\"",
			(int)strspn(name, G_CSET_a_2_z G_CSET_A_2_Z "._-"), name);
	*key++ = *text++ = '\0';

	const struct section *section = config_section(config, g_strstrip(name));
	if (!section)
		return refuse_section(config, name, error);
	struct entry *entry = section_find(section, g_strstrip(key));
	if (!entry)
		return refuse_key(config, section, key, error);
	g_autofree char *folder = g_get_current_dir();
	return set_entry(section, entry, g_strstrip(text), folder, origin, error);
}

bool config_assign(struct config *config, const char *assignment, int place, struct error *error)
{
	struct origin origin = {.kind = ORIGIN_ARGUMENT, .line = place};
	return assign(config, assignment, origin, error) || origin_blame(&origin, error);
}
