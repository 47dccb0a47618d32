/* Allocators that abort when memory runs out. Free what they return with free(). */
#pragma once

#include <stddef.h>

#define NEVER_NULL __attribute__((returns_nonnull, warn_unused_result))

NEVER_NULL void *xcalloc(size_t count, size_t size);
/* Zeroed, and aligned to a cache line. */
NEVER_NULL void *xcalloc_aligned(size_t count, size_t size);
NEVER_NULL void *xreallocarray(void *items, size_t count, size_t size);
NEVER_NULL char *xstrdup(const char *text);
/* Makes room for `needed` items, at least doubling *capacity when it has to grow. */
NEVER_NULL void *xgrow(void *items, size_t *capacity, size_t needed, size_t size);
