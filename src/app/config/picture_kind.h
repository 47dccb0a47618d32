/* What kind of picture some bytes are, and whether they are all there. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/*
 * The name of gdk-pixbuf's loader for them, or NULL with an error. Left to itself, gdk-pixbuf takes
 * half a PNG, JPEG or BMP for a whole one, and misses an SVG that starts with a long comment.
 */
const char *picture_kind(const uint8_t *bytes, size_t size, struct error *error);
