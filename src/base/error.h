/* A fallible call returns false or NULL and fills an error, which the program's edge logs once. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

struct error {
	char message[1024]; /* one line of UTF-8, with no full stop */
};

/* Both return false, so that a caller can fail in one statement. */
PRINTF_LIKE(2, 3) bool error_set(struct error *error, const char *format, ...);
PRINTF_LIKE(2, 3) bool error_prefix(struct error *error, const char *format, ...);
