/* The file of saved settings: its format, and keeping it safe. */
#pragma once

#include <glib.h>

#include "base/error.h"

enum {
	SAVED_FORMAT = 1,
	MAX_SAVED_BYTES = 1 << 20
};

struct record {
	char *section, *key, *text;
	char *was; /* the configured value that this one replaced */
	int line;
};

/* An array that owns its records. */
GPtrArray *records_create(void);
struct record *records_add(GPtrArray *records, const char *section, const char *key,
			   const char *text, const char *was);

enum saved_state {
	SAVED_GOOD,    /* or there is no file yet */
	SAVED_DAMAGED, /* it may be set aside */
	SAVED_FOREIGN, /* unreadable, or of a newer format: it must be left as it is */
};

/* Both add to `records` only if the state is good, and otherwise say why not. */
enum saved_state records_parse(GPtrArray *records, const char *path, const char *text,
			       struct error *error);
enum saved_state records_read(GPtrArray *records, const char *path, struct error *error);
char *records_format(const GPtrArray *records);
/* A power cut leaves the old file or the new. */
bool records_write(const GPtrArray *records, const char *path, struct error *error);

/* Gives the file a name that nothing else has, and returns that. */
char *set_file_aside(const char *path, struct error *error);
