#include "app/config/saved_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "app/config/ini.h"
#include "app/files.h"

/* With spaces, which no scene's name has. The last shows that the file is whole. */
static const char first_section[] = "saved settings", last_section[] = "end of file";

static void record_destroy(void *data)
{
	struct record *record = data;
	g_free(record->section);
	g_free(record->key);
	g_free(record->text);
	g_free(record->was);
	g_free(record);
}

GPtrArray *records_create(void)
{
	return g_ptr_array_new_with_free_func(record_destroy);
}

struct record *records_add(GPtrArray *records, const char *section, const char *key,
			   const char *text, const char *was)
{
	struct record *record = g_new(struct record, 1);
	*record =
		(struct record){g_strdup(section), g_strdup(key), g_strdup(text), g_strdup(was), 0};
	g_ptr_array_add(records, record);
	return record;
}

/* Found without the parser, which a later format need not satisfy. 0 if there is none. */
static guint64 find_format(const char *text)
{
	g_autoptr(GRegex) pattern = g_regex_new("^\\h*format\\h*[=:]\\h*[\"']?([0-9]+)",
						G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
	g_autoptr(GMatchInfo) match = NULL;
	int start;
	if (!g_regex_match(pattern, text, 0, &match) ||
	    !g_match_info_fetch_pos(match, 1, &start, NULL))
		return 0;
	return g_ascii_strtoull(text + start, NULL, 10);
}

/* The line of the first fault, or 0. */
static int take_records(GPtrArray *records, const struct ini *ini)
{
	if (ini->count == 0)
		return 1;
	const struct ini_line *last = &ini->lines[ini->count - 1];
	if (last->key || g_ascii_strcasecmp(last->section, last_section) != 0)
		return last->number;
	for (const struct ini_line *line = ini->lines; line < last; line++) {
		if (!line->key || g_ascii_strcasecmp(line->section, first_section) == 0)
			continue;
		g_autofree char *was_key = g_strconcat(line->key, ".was", NULL);
		if (!line[1].key || g_ascii_strcasecmp(line[1].key, was_key) != 0)
			return line->number;
		g_autofree char *text = ini_value(line[0].raw, NULL);
		g_autofree char *was = ini_value(line[1].raw, NULL);
		records_add(records, line->section, line->key, text, was)->line = line->number;
		line++;
	}
	return 0;
}

enum saved_state records_parse(GPtrArray *records, const char *path, const char *text,
			       struct error *error)
{
	guint64 format = find_format(text);
	if (format > SAVED_FORMAT) {
		error_set(error, "%s is in format %" G_GUINT64_FORMAT ", from a newer carom", path,
			  format);
		return SAVED_FOREIGN;
	}
	if (format == 0) {
		error_set(error, "%s:1: the format's number is missing", path);
		return SAVED_DAMAGED;
	}
	struct ini *ini = ini_read(path, text, error);
	if (!ini)
		return SAVED_DAMAGED;
	guint before = records->len;
	int fault = take_records(records, ini);
	ini_destroy(ini);
	if (!fault)
		return SAVED_GOOD;
	g_ptr_array_set_size(records, (int)before);
	error_set(error, "%s:%d: something is missing after this line", path, fault);
	return SAVED_DAMAGED;
}

enum saved_state records_read(GPtrArray *records, const char *path, struct error *error)
{
	struct stat status;
	bool found = stat(path, &status) == 0;
	if (!found && (errno == ENOENT || errno == ENOTDIR))
		return SAVED_GOOD;
	if (found && !S_ISREG(status.st_mode)) {
		error_set(error, "%s is not an ordinary file", path);
		return SAVED_FOREIGN;
	}
	GBytes *bytes = read_file(path, MAX_SAVED_BYTES, error);
	if (!bytes)
		return found && status.st_size > MAX_SAVED_BYTES ? SAVED_DAMAGED : SAVED_FOREIGN;
	g_autofree char *text = text_from_bytes(bytes, path, error);
	return text ? records_parse(records, path, text, error) : SAVED_DAMAGED;
}

char *records_format(const GPtrArray *records)
{
	GString *out = g_string_new(
		"# What was changed in carom's forms. A value counts for as long as the\n"
		"# configuration still gives the value that it replaced, which follows it.\n");
	g_string_append_printf(out, "[%s]\nformat = %d\n", first_section, SAVED_FORMAT);
	const char *section = NULL;
	for (guint i = 0; i < records->len; i++) {
		const struct record *record = records->pdata[i];
		if (g_strcmp0(section, record->section) != 0)
			g_string_append_printf(out, "\n[%s]\n", record->section);
		section = record->section;
		g_autofree char *was_key = g_strconcat(record->key, ".was", NULL);
		ini_write(out, record->key, record->text, NULL);
		ini_write(out, was_key, record->was, NULL);
	}
	g_string_append_printf(out, "\n[%s]\n", last_section);
	return g_string_free(out, false);
}

bool records_write(const GPtrArray *records, const char *path, struct error *error)
{
	g_autofree char *folder = g_path_get_dirname(path);
	if (g_mkdir_with_parents(folder, 0755) < 0)
		return error_set(error, "cannot make the folder %s: %s", folder, g_strerror(errno));
	g_autofree char *text = records_format(records);
	g_autoptr(GError) cause = NULL;
	return g_file_set_contents_full(
		       path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
		       0644, &cause) ||
	       error_set(error, "cannot save %s: %s", path, cause->message);
}

char *set_file_aside(const char *path, struct error *error)
{
	g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
	struct stat status;
	for (int number = 2; lstat(aside, &status) == 0; number++) {
		g_free(aside);
		aside = g_strdup_printf("%s.damaged-%d", path, number);
	}
	if (rename(path, aside) == 0)
		return g_steal_pointer(&aside);
	error_set(error, "%s is damaged and cannot be set aside: %s", path, g_strerror(errno));
	return NULL;
}
