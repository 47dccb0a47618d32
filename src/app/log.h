/* One line on standard error, which is the journal under systemd. */
#pragma once

#include "base/error.h"

/* As "carom: MESSAGE". */
PRINTF_LIKE(1, 2) void log_line(const char *format, ...);
/* The same, but a message that starts with FILE:LINE: is left as it is, for editors to follow. */
void log_error(const struct error *error);
