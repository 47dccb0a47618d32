/* Numbers and colours as settings spell them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	NUMBER_TEXT = 32
};

/* Decimal only, with an optional exponent. `text` goes on with a space or ends after `length`. */
bool number_parse(const char *text, size_t length, bool whole, double *number);
/* If the text fails over the way its digits are separated, advice to add to the error; else "". */
const char *number_advice(const char *text, size_t length, bool whole);
/* Short, yet read back exactly. Returns the buffer. */
char *number_format(char buffer[NUMBER_TEXT], double number);
/* Such as "a whole number from 1 to 100". */
void number_describe(char *buffer, size_t size, bool whole, double min, double max);

/* #RRGGBB */
bool colour_parse(const char *text, size_t length, uint32_t *colour);
