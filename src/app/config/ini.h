/* The INI syntax, both ways. What the sections and keys mean is not known here. */
#pragma once

#include <glib.h>

#include "settings/setting.h"

enum {
	MAX_INI_BYTES = 32 << 20,
	MAX_INI_SETTINGS = 1100000, /* with headings: the fullest sandbox, and more */
	MAX_INI_LINE = 16384,       /* bytes */
	MAX_INI_VALUE = 8000        /* so that it fits a line, however it has to be quoted */
};

struct ini_line {
	const char *section; /* trimmed */
	const char *key;     /* NULL on the line of the section's heading */
	const char *raw;     /* the value, with any quotes and comment: see ini_value() */
	int number;
};

struct ini {
	struct ini_line *lines; /* headings and settings, in order; the first is a heading */
	size_t count, capacity;
	GStringChunk *texts;
};

/* `name` is for errors, which never show a value. */
struct ini *ini_read(const char *name, const char *text, struct error *error);
void ini_destroy(struct ini *ini);

/*
 * The value without its quotes and its comment, to be freed with g_free(). What counts as a comment
 * depends on the setting; NULL stands for prose.
 */
char *ini_value(const char *raw, const struct setting *setting);
/* Adds the line "KEY = VALUE", quoted if ini_value() would not give the text back otherwise. */
void ini_write(GString *out, const char *key, const char *text, const struct setting *setting);
