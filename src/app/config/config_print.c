#include "app/config/config_print.h"

#include <string.h>

#include "app/config/config_file.h"
#include "app/config/ini.h"

struct line {
	const struct setting *setting;
	const struct value *value;
};

/* `count` values stand on the lines from the origin's on. */
static void print_origin(GString *out, const struct origin *origin, size_t count)
{
	if (origin->kind == ORIGIN_DEFAULT)
		return;
	if (!origin->file) {
		g_string_append(out, "# from --set\n");
		return;
	}
	g_autofree char *file = g_utf8_make_valid(origin->file, -1);
	g_string_append_printf(out, "# %s %s:%d",
			       origin->kind == ORIGIN_SAVED ? "saved in" : "from",
			       g_strdelimit(file, "\r\n", '?'), origin->line);
	if (count > 1)
		g_string_append_printf(out, "-%zu", origin->line + count - 1);
	g_string_append_c(out, '\n');
}

static int compare_lines(const void *first, const void *second)
{
	const struct origin *a = &((const struct line *)first)->value->origin;
	const struct origin *b = &((const struct line *)second)->value->origin;
	return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->line - b->line;
}

static bool follows(const struct origin *origin, const struct origin *before)
{
	return origin->kind == before->kind && origin->line == before->line + 1;
}

/* In the order given, even across keys, as that numbers a sandbox's balls. */
static void print_repeating(GString *out, const struct section *section)
{
	g_autoptr(GArray) array = g_array_new(false, false, sizeof(struct line));
	for (size_t i = 0; i < section->count; i++) {
		const struct entry *entry = &section->entries[i];
		for (size_t j = 0; entry->setting->flags & SETTING_REPEATS && j < entry->count; j++)
			g_array_append_vals(array,
					    &(struct line){entry->setting, &entry->values[j]}, 1);
	}
	g_array_sort(array, compare_lines);

	for (size_t first = 0, end; first < array->len; first = end) {
		const struct line *lines = &g_array_index(array, struct line, 0);
		end = first + 1;
		while (end < array->len &&
		       follows(&lines[end].value->origin, &lines[end - 1].value->origin))
			end++;
		print_origin(out, &lines[first].value->origin, end - first);
		for (const struct line *line = lines + first; line < lines + end; line++)
			ini_write(out, line->setting->key, line->value->text, line->setting);
	}
}

static void print_section(GString *out, const struct section *section, bool with_defaults)
{
	if (out->len > 0)
		g_string_append_c(out, '\n');
	if (section_is_variant(section))
		g_string_append_printf(out, "[scene %s]\ntype = %s\n", section->name,
				       section->type);
	else
		g_string_append_printf(out, "[%s]\n", section->name);

	for (size_t i = 0; i < section->count; i++) {
		const struct setting *setting = section->entries[i].setting;
		const struct value *value = section->entries[i].values;
		if (setting->flags & SETTING_REPEATS ||
		    (!with_defaults && value->origin.kind == ORIGIN_DEFAULT))
			continue;
		print_origin(out, &value->origin, 1);
		if (setting->flags & SETTING_SECRET && value->text[0])
			g_string_append_printf(out, "# %s is set, and is never shown\n",
					       setting->key);
		else
			ini_write(out, setting->key, value->text, setting);
	}
	print_repeating(out, section);
}

static bool is_touched(const struct section *section)
{
	for (size_t i = 0; i < section->count; i++) {
		const struct entry *entry = &section->entries[i];
		if (entry->count > 0 &&
		    entry->values[entry->count - 1].origin.kind != ORIGIN_DEFAULT)
			return true;
	}
	return false;
}

GString *config_print(const struct config *config)
{
	GString *out = g_string_new(NULL);
	for (size_t i = 0; i < config->count; i++) {
		const struct section *section = config->sections[i];
		bool is_words = strcmp(section->name, "words") == 0;
		if (is_touched(section) || (!is_words && !section_example(section)))
			print_section(out, section, !is_words);
	}
	return out;
}
