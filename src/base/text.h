/* Bounded copies that never cut a UTF-8 character in two. `size` counts the terminator. */
#pragma once

#include <stddef.h>

void text_copy(char *buffer, size_t size, const char *text);
/* Appends at most `length` bytes of `text`. */
void text_append(char *buffer, size_t size, const char *text, size_t length);
