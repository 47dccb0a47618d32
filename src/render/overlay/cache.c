#include "render/overlay/cache.h"

#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/alloc.h"

struct entry {
	uint64_t key;
	void *thing;
	void (*destroy)(void *thing);
	bool used;
};

struct cache {
	GHashTable *entries;
};

static void entry_destroy(void *data)
{
	struct entry *entry = data;
	entry->destroy(entry->thing);
	free(entry);
}

struct cache *cache_create(void)
{
	struct cache *cache = xcalloc(1, sizeof(*cache));
	cache->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_destroy);
	return cache;
}

void cache_destroy(struct cache *cache)
{
	g_hash_table_destroy(cache->entries);
	free(cache);
}

void *cache_find(struct cache *cache, uint64_t key)
{
	struct entry *entry = g_hash_table_lookup(cache->entries, &key);
	if (!entry)
		return NULL;
	entry->used = true;
	return entry->thing;
}

void *cache_add(struct cache *cache, uint64_t key, void *thing, void (*destroy)(void *thing))
{
	struct entry *entry = xcalloc(1, sizeof(*entry));
	*entry = (struct entry){key, thing, destroy, true};
	g_hash_table_replace(cache->entries, &entry->key, entry);
	return thing;
}

static gboolean entry_expire(void *key, void *value, void *data)
{
	(void)key;
	(void)data;
	struct entry *entry = value;
	bool unused = !entry->used;
	entry->used = false;
	return unused;
}

void cache_sweep(struct cache *cache)
{
	g_hash_table_foreach_remove(cache->entries, entry_expire, NULL);
}
