/* The files of src/app/assets/, built into the program so that it needs no installed data. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct asset {
	const char *name; /* such as "words/es.ini" */
	const char *data; /* followed by a zero byte, so that a text can be used as it is */
	size_t size;
};

/* Goes through them by name, starting from a zeroed asset. False after the last. */
bool asset_next(struct asset *asset);
bool asset_find(const char *name, struct asset *asset);
