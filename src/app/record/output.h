/* A file that a command writes, whose every failure comes back as one error that names it. */
#pragma once

#include <stdio.h>

#include "base/error.h"

struct output {
	FILE *file; /* NULL while it is not open */
	const char *path;
};

/* The path is borrowed; "-" is standard output. */
bool output_open(struct output *output, const char *path, struct error *error);
/* Whether all that was written so far was taken. */
bool output_check(const struct output *output, struct error *error);
/* Does nothing if it is not open. */
bool output_close(struct output *output, struct error *error);
/* All three at once. */
bool output_write_whole(const char *path, const void *bytes, size_t size, struct error *error);
