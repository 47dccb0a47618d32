/* Takes apart a value that has several parts, such as a ball's numbers or a list of names. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
	LIST_ITEM_SIZE = 256 /* holds any item of a list that passed list_check() */
};

/*
 * Each field_ function reads the next space-separated field and moves *cursor past it. `name`
 * is what an error calls the field. A decimal comma is refused by name.
 */
bool field_number(const char **cursor, const char *name, double min, double max, double *number,
		  struct error *error);
bool field_integer(const char **cursor, const char *name, double min, double max, double *number,
		   struct error *error);
/* #RRGGBB */
bool field_colour(const char **cursor, uint32_t *colour, struct error *error);
/* True if the next field is this word, in any case; otherwise the cursor stays. */
bool field_word(const char **cursor, const char *word);
bool fields_ended(const char *cursor);
/* The same, with an error that shows what is left over. */
bool fields_finish(const char *cursor, struct error *error);

/* Copies the next item of a comma-separated list, trimmed. False when there are no more. */
bool list_next(const char **cursor, char *item, size_t size);
/* A setting's `check` for a list whose items are judged elsewhere. */
bool list_check(const char *text, struct error *error);
