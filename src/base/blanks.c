#include "base/blanks.h"

#include <string.h>

#include "base/util.h"

/* No-break, en, em, figure, thin, hair, zero-width, narrow, ideographic; and a byte-order mark. */
static const char *const wide_blanks[] = {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009",
					  "\u200a", "\u200b", "\u202f", "\u3000", "\ufeff"};

size_t blank_length(const char *text)
{
	if (!(*text & 0x80))
		return *text == ' ' || *text == '\t' || *text == '\f' || *text == '\v';
	for (size_t i = 0; i < LENGTH(wide_blanks); i++) {
		size_t length = strlen(wide_blanks[i]);
		if (strncmp(text, wide_blanks[i], length) == 0)
			return length;
	}
	return 0;
}

char *blanks_to_spaces(char *text)
{
	char *to = text;
	for (const char *from = text; *from;) {
		size_t length = blank_length(from);
		*to++ = length ? ' ' : *from;
		from += length ? length : 1;
	}
	*to = '\0';
	return text;
}
