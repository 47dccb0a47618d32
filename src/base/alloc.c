#include "base/alloc.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
	CACHE_LINE = 64
};

static void *or_abort(void *memory)
{
	if (!memory)
		abort();
	return memory;
}

void *xcalloc(size_t count, size_t size)
{
	return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *xcalloc_aligned(size_t count, size_t size)
{
	if (size && count > (SIZE_MAX - CACHE_LINE) / size)
		abort();
	size_t bytes = (count * size / CACHE_LINE + 1) * CACHE_LINE;
	return memset(or_abort(aligned_alloc(CACHE_LINE, bytes)), 0, bytes);
}

void *xreallocarray(void *items, size_t count, size_t size)
{
	return or_abort(reallocarray(items, count ? count : 1, size));
}

char *xstrdup(const char *text)
{
	return or_abort(strdup(text));
}

void *xgrow(void *items, size_t *capacity, size_t needed, size_t size)
{
	if (items && needed <= *capacity)
		return items;
	*capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
	return xreallocarray(items, *capacity, size);
}
