#include "app/log.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>

void log_line(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *message = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	fprintf(stderr, "carom: %s\n", message);
}

void log_error(const struct error *error)
{
	if (g_regex_match_simple("^[^:]+:[0-9]+: ", error->message, G_REGEX_RAW, 0))
		fprintf(stderr, "%s\n", error->message);
	else
		log_line("%s", error->message);
}
