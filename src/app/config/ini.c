#include "app/config/ini.h"

#include <assert.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/blanks.h"

enum {
	MAX_HEADING = 48 /* inih cuts a section's name short after 49 bytes */
};

struct reader {
	struct ini *ini;
	const char *rest;
	int number;
	bool at_heading; /* the latest line was one */
	bool owes_heading;
	const char *section;
	struct error *error;
	bool failed;
};

static const char *skip_blanks(const char *text)
{
	for (size_t length; (length = blank_length(text));)
		text += length;
	return text;
}

static size_t trimmed_length(const char *text, size_t length)
{
	while (length > 0) {
		const char *last = g_utf8_prev_char(text + length);
		if (!blank_length(last))
			break;
		length = last - text;
	}
	return length;
}

static bool ends_line(const char *text)
{
	text = skip_blanks(text);
	return !*text || *text == ';' || *text == '#';
}

/* What inih would pass over in silence, or report only by its number. */
static bool check_line(const struct reader *reader, const char *line)
{
	if (ends_line(line))
		return true;
	if (reader->ini->count == MAX_INI_SETTINGS)
		return error_set(reader->error, "the file has more than the limit of %d settings",
				 MAX_INI_SETTINGS);
	if (reader->at_heading) {
		const char *end = strchr(line, ']');
		if (!end)
			return error_set(reader->error, "the section's name lacks its closing ]");
		if (end - line > MAX_HEADING)
			return error_set(reader->error, "the section's name is too long");
		return ends_line(end + 1) ||
		       error_set(reader->error, "only a comment may follow a section's name");
	}
	if (g_str_has_prefix(line, "{\\rtf"))
		return error_set(reader->error, "the file is rich text; save it as plain text");
	size_t length = strcspn(line, "=:");
	int word = (int)MIN(40, strspn(line, G_CSET_a_2_z G_CSET_A_2_Z "._-"));
	if (!line[length] || length == 0 || strcspn(line, ";#") < length)
		return error_set(
			reader->error,
			"%.*s%sexpected KEY = VALUE on one line, a [section] or a # comment", word,
			line, word ? ": " : "");
	return reader->section ||
	       error_set(reader->error, "%.*s needs a section above it, such as [show]", word,
			 line);
}

static char *read_line(char *buffer, int size, void *data)
{
	struct reader *reader = data;
	assert(size > MAX_INI_LINE);
	/* inih tells of a section only with a setting, and an empty one may be a mistake too. */
	if (reader->owes_heading) {
		reader->owes_heading = false;
		g_strlcpy(buffer, "=", size);
		return buffer;
	}
	if (!*reader->rest)
		return NULL;

	reader->number++;
	const char *line = skip_blanks(reader->rest), *end = strchrnul(line, '\n');
	reader->rest = *end ? end + 1 : end;
	if (end - line > MAX_INI_LINE) {
		error_set(reader->error, "the line is longer than the limit of %d bytes",
			  MAX_INI_LINE);
		reader->failed = true;
		return NULL;
	}
	*(char *)mempcpy(buffer, line, end - line) = '\0';
	reader->at_heading = reader->owes_heading = buffer[0] == '[';
	reader->failed = !check_line(reader, buffer);
	return reader->failed ? NULL : buffer;
}

static const char *keep(struct ini *ini, const char *text)
{
	text = skip_blanks(text);
	return g_string_chunk_insert_len(ini->texts, text, trimmed_length(text, strlen(text)));
}

static int take_line(void *data, const char *section, const char *key, const char *value)
{
	struct reader *reader = data;
	struct ini *ini = reader->ini;
	if (reader->at_heading)
		reader->section = keep(ini, section);
	ini->lines = xgrow(ini->lines, &ini->capacity, ini->count + 1, sizeof(*ini->lines));
	ini->lines[ini->count++] = (struct ini_line){
		.section = reader->section,
		.key = reader->at_heading ? NULL : keep(ini, key),
		.raw = keep(ini, value),
		.number = reader->number,
	};
	return true;
}

struct ini *ini_read(const char *name, const char *text, struct error *error)
{
	ini_allow_multiline = false;
	ini_allow_inline_comments = false;
	ini_max_line = MAX_INI_LINE + 3;

	struct ini *ini = xcalloc(1, sizeof(*ini));
	ini->texts = g_string_chunk_new(4096);
	struct reader reader = {.ini = ini, .rest = text, .error = error};
	int bad_line = ini_parse_stream(read_line, &reader, take_line, &reader);
	if (!reader.failed && bad_line == 0)
		return ini;
	if (reader.failed)
		error_prefix(error, "%s:%d: ", name, reader.number);
	else
		error_set(error, "%s:%d: the line cannot be read", name, bad_line);
	ini_destroy(ini);
	return NULL;
}

void ini_destroy(struct ini *ini)
{
	if (!ini)
		return;
	g_string_chunk_free(ini->texts);
	free(ini->lines);
	free(ini);
}

/* NULL unless the quotes go round the whole value, which they do not in: "Heat" is "motion" */
static char *unquote(const char *raw)
{
	char quote = raw[0];
	if (quote != '"' && quote != '\'')
		return NULL;
	g_autoptr(GString) text = g_string_new(NULL);
	int depth = 0;
	for (const char *at = raw + 1; *at; at++) {
		if (quote == '"' && at[0] == '\\' && at[1] && strchr("\"\\n", at[1])) {
			at++;
			g_string_append_c(text, *at == 'n' ? '\n' : *at);
			continue;
		}
		if (*at == quote) {
			if (depth == 0 && ends_line(at + 1))
				return g_string_free(g_steal_pointer(&text), false);
			bool before_letter = g_unichar_isalnum(g_utf8_get_char(at + 1));
			if (at[-1] == ' ' && before_letter)
				depth++;
			else if (!before_letter && --depth < 0)
				return NULL;
		}
		g_string_append_c(text, *at);
	}
	return NULL;
}

static bool starts_comment(const char *raw, const char *at, const struct setting *setting)
{
	if (setting->kind != SETTING_TEXT && setting->kind != SETTING_PICTURE &&
	    setting->kind != SETTING_BACKGROUND)
		return true;
	if (at > raw && !blank_length(g_utf8_prev_char(at)))
		return false;
	if (*at == ';' || !at[1] || at[1] == '#' || blank_length(at + 1))
		return true;
	/* #word might be a colour, or part of a name such as "Keypad #2". */
	bool may_end_in_colour = setting->flags & SETTING_REPEATS;
	return at > raw && !may_end_in_colour && !g_ascii_isdigit(at[1]);
}

char *ini_value(const char *raw, const struct setting *setting)
{
	char *text = unquote(raw);
	if (text)
		return text;
	if (!setting || setting_is_prose(setting))
		return g_strdup(raw);

	const char *end = raw + strcspn(raw, ";#");
	while (*end && !starts_comment(raw, end, setting))
		end += 1 + strcspn(end + 1, ";#");
	return g_strndup(raw, trimmed_length(raw, end - raw));
}

void ini_write(GString *out, const char *key, const char *text, const struct setting *setting)
{
	g_string_append(out, key);
	g_string_append(out, *text ? " = " : " =");
	g_autofree char *read_back = ini_value(text, setting);
	if (strcmp(read_back, text) == 0 && !strchr(text, '\n') && !blank_length(text) &&
	    !text[trimmed_length(text, strlen(text))]) {
		g_string_append(out, text);
	} else {
		g_string_append_c(out, '"');
		for (const char *at = text; *at; at++) {
			if (strchr("\"\\\n", *at))
				g_string_append_c(out, '\\');
			g_string_append_c(out, *at == '\n' ? 'n' : *at);
		}
		g_string_append_c(out, '"');
	}
	g_string_append_c(out, '\n');
}
