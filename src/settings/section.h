/* A table of settings with their values. Asking for a key that the table lacks is a bug. */
#pragma once

#include "settings/setting.h"

struct entry {
	const struct setting *setting;
	struct value *values; /* exactly one, unless the setting repeats */
	size_t count, capacity;
};

struct section {
	char *name;       /* "show", "gas", or a variant's own name */
	const char *type; /* the scene that it sets up; NULL if it is not a scene's */
	struct entry *entries;
	size_t count;
};

/* With every default. `common` is a second table, put after the first, or NULL. */
struct section *section_create(const char *name, const char *type, const struct setting *table,
			       const struct setting *common);
struct section *section_clone(const struct section *section);
void section_destroy(struct section *section);

/* Ignores case. NULL if there is no such key. */
struct entry *section_find(const struct section *section, const char *key);
/* Replaces the value, or adds one if the setting repeats. On failure nothing changes. */
bool entry_set(struct entry *entry, const char *text, struct origin origin, struct error *error);

const struct value *section_value(const struct section *section, const char *key);
double section_number(const struct section *section, const char *key);
/* Also a switch or a choice. */
int section_integer(const struct section *section, const char *key);
const char *section_text(const struct section *section, const char *key);
