#include "settings/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
	EXACT_DIGITS = 15 /* a double holds any whole number of this many digits */
};

static const char digits[] = "0123456789";

/*
 * A short decimal is the quotient of two exact doubles, which rounds just as strtod() would, in a
 * fraction of the time. A sandbox can have a million of them.
 */
static bool parse_short(const char *text, size_t length, double *number)
{
	size_t at = text[0] == '-';
	if (length - at > EXACT_DIGITS)
		return false;
	int64_t figures = 0, scale = 0;
	bool any = false;
	for (; at < length; at++) {
		if (text[at] >= '0' && text[at] <= '9') {
			figures = figures * 10 + (text[at] - '0');
			scale *= 10;
			any = true;
		} else if (text[at] == '.' && !scale) {
			scale = 1;
		} else {
			return false;
		}
	}
	*number = (double)(text[0] == '-' ? -figures : figures) / (double)(scale ? scale : 1);
	return any;
}

/* In much of the world, 10.000 is ten thousand. */
static bool looks_grouped(const char *text, size_t length)
{
	return length > 4 && text[length - 4] == '.' && strspn(text + length - 3, digits) == 3;
}

bool number_parse(const char *text, size_t length, bool whole, double *number)
{
	if (length == 0)
		return false;
	if (!parse_short(text, length, number)) {
		if (strspn(text, "0123456789+-.eE") != length)
			return false;
		char *end;
		*number = strtod(text, &end) + 0.0; /* which makes -0 plain 0 */
		if (end != text + length || !isfinite(*number))
			return false;
	}
	return !whole || (*number == floor(*number) && !looks_grouped(text, length));
}

const char *number_advice(const char *text, size_t length, bool whole)
{
	bool comma = memchr(text, ',', length) && strspn(text, "0123456789+-.,") >= length;
	if (comma && text[length - 1] == ',')
		return "; put no comma after it";
	if (whole && (comma || looks_grouped(text, length)))
		return "; write it with no comma or point";
	if (comma)
		return "; write a decimal point, not a decimal comma, and no other separator";
	return "";
}

char *number_format(char buffer[NUMBER_TEXT], double number)
{
	for (int precision = EXACT_DIGITS; precision <= 17; precision++) {
		snprintf(buffer, NUMBER_TEXT, "%.*g", precision, number);
		if (strtod(buffer, NULL) == number)
			break;
	}
	return buffer;
}

void number_describe(char *buffer, size_t size, bool whole, double min, double max)
{
	char low[NUMBER_TEXT], high[NUMBER_TEXT];
	snprintf(buffer, size, "a %snumber from %s to %s", whole ? "whole " : "",
		 number_format(low, min), number_format(high, max));
}

bool colour_parse(const char *text, size_t length, uint32_t *colour)
{
	if (length != 7 || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
		return false;
	*colour = (uint32_t)strtoul(text + 1, NULL, 16);
	return true;
}
