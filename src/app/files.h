/* Reading the files that users write. */
#pragma once

#include <glib.h>
#include <stddef.h>

#include "base/error.h"

/* The whole file. A folder, or more than `limit` bytes, is an error that says so. */
GBytes *read_file(const char *path, size_t limit, struct error *error);

/*
 * The bytes as valid UTF-8, without a byte-order mark and with plain line feeds, to be freed with
 * g_free(). Takes the bytes. Another encoding, or a control character, is an error that names
 * `path` and the line.
 */
char *text_from_bytes(GBytes *bytes, const char *path, struct error *error);

/* Both in turn. */
char *read_text_file(const char *path, size_t limit, struct error *error);

/* Both are names of one ordinary file. */
bool same_file(const char *first, const char *second);
