#include "base/text.h"

#include <stdint.h>
#include <string.h>

void text_copy(char *buffer, size_t size, const char *text)
{
	buffer[0] = '\0';
	text_append(buffer, size, text, size);
}

void text_append(char *buffer, size_t size, const char *text, size_t length)
{
	size_t used = strlen(buffer);
	size_t room = size - used - 1;
	length = strnlen(text, length < room ? length : room);
	while (length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80)
		length--;
	memcpy(buffer + used, text, length);
	buffer[used + length] = '\0';
}
