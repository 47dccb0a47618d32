/* Text pasted from a web page or a word processor brings spaces that only look ordinary. */
#pragma once

#include <stddef.h>

/* The bytes of the space, of any width or none, that the text starts with; or 0. */
size_t blank_length(const char *text);
/* Makes each of them a plain space, in place. Returns the text. */
char *blanks_to_spaces(char *text);
