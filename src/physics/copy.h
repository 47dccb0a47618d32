#pragma once

#include <string.h>

#include "base/alloc.h"

/* A copy of an array, aligned to a cache line, with zeroed room for `capacity` items in all. */
static inline void *copy_array(const void *items, size_t count, size_t capacity, size_t size)
{
	void *copy = xcalloc_aligned(capacity, size);
	return count ? memcpy(copy, items, count * size) : copy;
}

#define COPY_INTO(items, count, capacity) copy_array(items, count, capacity, sizeof(*(items)))
#define COPY(items, count) COPY_INTO(items, count, count)
