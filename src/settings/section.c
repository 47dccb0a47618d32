#include "settings/section.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"

static void entry_add(struct entry *entry, struct value value)
{
	entry->values = xgrow(entry->values, &entry->capacity, entry->count + 1, sizeof(value));
	entry->values[entry->count++] = value;
}

static void entry_init(struct entry *entry, const struct setting *setting)
{
	entry->setting = setting;
	if (setting->fallback) {
		struct error error;
		if (!entry_set(entry, setting->fallback, (struct origin){0}, &error))
			assert(!"a setting's default is valid");
	} else if (!(setting->flags & SETTING_REPEATS)) {
		double number = setting->kind == SETTING_BACKGROUND ? -1 : 0;
		entry_add(entry, (struct value){.text = xstrdup(""), .number = number});
	}
}

static size_t table_length(const struct setting *table)
{
	size_t length = 0;
	while (table && table[length].key)
		length++;
	return length;
}

static struct section *section_allocate(const char *name, const char *type, size_t count)
{
	struct section *section = xcalloc(1, sizeof(*section));
	section->name = xstrdup(name);
	section->type = type;
	section->entries = xcalloc(count, sizeof(*section->entries));
	section->count = count;
	return section;
}

struct section *section_create(const char *name, const char *type, const struct setting *table,
			       const struct setting *common)
{
	size_t own = table_length(table), shared = table_length(common);
	struct section *section = section_allocate(name, type, own + shared);
	for (size_t i = 0; i < own; i++)
		entry_init(&section->entries[i], &table[i]);
	for (size_t i = 0; i < shared; i++)
		entry_init(&section->entries[own + i], &common[i]);
	return section;
}

struct section *section_clone(const struct section *section)
{
	struct section *clone = section_allocate(section->name, section->type, section->count);
	for (size_t i = 0; i < section->count; i++) {
		const struct entry *entry = &section->entries[i];
		clone->entries[i].setting = entry->setting;
		for (size_t j = 0; j < entry->count; j++) {
			struct value value = entry->values[j];
			value.text = xstrdup(value.text);
			entry_add(&clone->entries[i], value);
		}
	}
	return clone;
}

void section_destroy(struct section *section)
{
	if (!section)
		return;
	for (size_t i = 0; i < section->count; i++) {
		struct entry *entry = &section->entries[i];
		for (size_t j = 0; j < entry->count; j++)
			value_finish(&entry->values[j]);
		free(entry->values);
	}
	free(section->entries);
	free(section->name);
	free(section);
}

struct entry *section_find(const struct section *section, const char *key)
{
	for (size_t i = 0; i < section->count; i++) {
		if (strcasecmp(section->entries[i].setting->key, key) == 0)
			return &section->entries[i];
	}
	return NULL;
}

bool entry_set(struct entry *entry, const char *text, struct origin origin, struct error *error)
{
	const struct setting *setting = entry->setting;
	bool repeats = setting->flags & SETTING_REPEATS;
	if (repeats && setting->max > 0 && entry->count >= setting->max)
		return error_set(error, "there may be at most %.0f such lines", setting->max);

	struct value value;
	if (!value_parse(&value, setting, text, error))
		return false;
	value.origin = origin;
	if (!repeats && entry->count > 0)
		value_finish(&entry->values[--entry->count]);
	entry_add(entry, value);
	return true;
}

const struct value *section_value(const struct section *section, const char *key)
{
	const struct entry *entry = section_find(section, key);
	assert(entry && entry->count > 0);
	return entry->values;
}

double section_number(const struct section *section, const char *key)
{
	return section_value(section, key)->number;
}

int section_integer(const struct section *section, const char *key)
{
	return (int)section_number(section, key);
}

const char *section_text(const struct section *section, const char *key)
{
	return section_value(section, key)->text;
}
