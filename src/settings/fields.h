/* Takes apart a value that has several parts, such as a ball's numbers or a list of names. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/*
 * Each of the first three reads the next space-separated field and moves *cursor past it. `name`
 * is what an error calls the field. A decimal comma is refused by name.
 */
bool field_number(const char **cursor, const char *name, double min, double max, double *number,
		  struct error *error);
/* #RRGGBB */
bool field_colour(const char **cursor, uint32_t *colour, struct error *error);
/* True if the next field is this word, in any case; otherwise the cursor stays. */
bool field_word(const char **cursor, const char *word);
bool fields_ended(const char *cursor);

/* Copies the next item of a comma-separated list, trimmed. False when there are no more. */
bool list_next(const char **cursor, char *item, size_t size);
