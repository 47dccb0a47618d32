/* Reading the text files that users write. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/*
 * The whole file as valid UTF-8, without a byte-order mark, to be freed with g_free(). A folder,
 * another encoding or a file of more than `limit` bytes is an error that says so.
 */
char *read_text_file(const char *path, size_t limit, struct error *error);
