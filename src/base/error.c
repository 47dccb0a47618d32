#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

bool error_set(struct error *error, const char *format, ...)
{
	char whole[sizeof(error->message) + 1];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(whole, sizeof(whole), format, arguments);
	va_end(arguments);
	text_copy(error->message, sizeof(error->message), whole);
	return false;
}

bool error_prefix(struct error *error, const char *format, ...)
{
	char prefix[sizeof(error->message) + 1];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(prefix, sizeof(prefix), format, arguments);
	va_end(arguments);
	return error_set(error, "%s%s", prefix, error->message);
}
