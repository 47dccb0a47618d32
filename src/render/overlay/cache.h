/* Things that are slow to make, such as shaped text, kept by a hash for as long as they are used.
 */
#pragma once

#include <stdint.h>

struct cache;

struct cache *cache_create(void);
void cache_destroy(struct cache *cache);

/* NULL if there is none. */
void *cache_find(struct cache *cache, uint64_t key);
/* Takes the thing, and returns it. */
void *cache_add(struct cache *cache, uint64_t key, void *thing, void (*destroy)(void *thing));
/* Destroys whatever was neither found nor added since the last sweep. */
void cache_sweep(struct cache *cache);
