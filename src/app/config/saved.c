#include "app/config/saved.h"

#include <stdlib.h>
#include <string.h>

#include "app/config/saved_file.h"
#include "app/log.h"
#include "base/alloc.h"

struct saved {
	const char *path;
	GPtrArray *records;
	GHashTable *configured; /* SECTION.KEY to its value before any was saved or set */
	bool lapsed;            /* the file has records that `records` no longer has */
	bool unwritten;         /* and the other way round, after a save that failed */
	bool locked;
	struct error why_locked;
};

static bool can_be_saved(const struct setting *setting)
{
	return !(setting->flags & (SETTING_REPEATS | SETTING_SECRET));
}

static char *whole_key(const struct section *section, const struct entry *entry)
{
	return g_strconcat(section->name, ".", entry->setting->key, NULL);
}

static void value_destroy(void *value)
{
	value_finish(value);
	g_free(value);
}

static void remember_configured(struct saved *saved, const struct section *section)
{
	for (size_t i = 0; i < section->count; i++) {
		const struct entry *entry = &section->entries[i];
		if (!can_be_saved(entry->setting))
			continue;
		struct value *value = g_memdup2(entry->values, sizeof(*value));
		value->text = xstrdup(value->text);
		g_hash_table_insert(saved->configured, whole_key(section, entry), value);
	}
}

/* NULL if the entry is not one that a form can save. */
static const struct value *find_configured(const struct saved *saved, const struct section *section,
					   const struct entry *entry)
{
	g_autofree char *key = entry ? whole_key(section, entry) : NULL;
	return key ? g_hash_table_lookup(saved->configured, key) : NULL;
}

/* False if the record has lapsed. One for a scene or key that is not there now is kept. */
static bool apply_record(struct saved *saved, const struct config *config,
			 const struct record *record)
{
	const struct section *section = config_section(config, record->section);
	struct entry *entry = section ? section_find(section, record->key) : NULL;
	const struct value *configured = find_configured(saved, section, entry);
	if (!configured)
		return true;
	if (strcmp(configured->text, record->was) != 0)
		return false;
	struct error error;
	if (!entry_set(entry, record->text,
		       (struct origin){ORIGIN_SAVED, saved->path, record->line}, &error))
		log_line("%s:%d: the saved %s.%s is not used: %s", saved->path, record->line,
			 section->name, record->key, error.message);
	return true;
}

static void read_records(struct saved *saved, bool read_only)
{
	struct error cause;
	enum saved_state state = records_read(saved->records, saved->path, &cause);
	saved->locked = read_only;
	error_set(&saved->why_locked, "%s is only being checked", saved->path);
	if (state == SAVED_DAMAGED && !read_only) {
		struct error damage = cause;
		g_autofree char *aside = set_file_aside(saved->path, &cause);
		if (aside) {
			log_line("%s; the damaged saved settings were set aside as %s",
				 damage.message, aside);
			return;
		}
	}
	if (state != SAVED_GOOD) {
		log_line("%s; %s", cause.message,
			 state == SAVED_DAMAGED
				 ? "the damaged saved settings are not used"
				 : "it is left alone, and no saved settings are used");
		saved->locked = true;
		saved->why_locked = cause;
	}
}

struct saved *saved_apply(const char *path, struct config *config, bool read_only)
{
	struct saved *saved = xcalloc(1, sizeof(*saved));
	saved->path = path;
	saved->records = records_create();
	saved->configured = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, value_destroy);
	for (size_t i = 0; i < config->count; i++) {
		if (config->sections[i]->type)
			remember_configured(saved, config->sections[i]);
	}

	read_records(saved, read_only);
	guint kept = 0;
	for (guint i = 0; i < saved->records->len; i++) {
		void **records = saved->records->pdata, *record = records[i];
		if (apply_record(saved, config, record)) {
			records[i] = records[kept];
			records[kept++] = record;
		}
	}
	saved->lapsed = kept < saved->records->len;
	g_ptr_array_set_size(saved->records, (int)kept);
	return saved;
}

void saved_destroy(struct saved *saved)
{
	if (!saved)
		return;
	g_ptr_array_unref(saved->records);
	g_hash_table_unref(saved->configured);
	free(saved);
}

static struct record *find_record(const struct saved *saved, const struct section *section,
				  const struct entry *entry)
{
	for (guint i = saved->records->len; i-- > 0;) {
		struct record *record = saved->records->pdata[i];
		if (g_ascii_strcasecmp(record->section, section->name) == 0 &&
		    g_ascii_strcasecmp(record->key, entry->setting->key) == 0)
			return record;
	}
	return NULL;
}

static void drop_record(struct saved *saved, const struct section *section,
			const struct entry *entry)
{
	for (struct record *record; (record = find_record(saved, section, entry));)
		g_ptr_array_remove(saved->records, record);
}

bool saved_withdraw(struct saved *saved, const struct section *section)
{
	bool any = false;
	for (size_t i = 0; i < section->count; i++) {
		struct entry *entry = &section->entries[i];
		if (entry->count == 0 || entry->values->origin.kind != ORIGIN_SAVED)
			continue;
		const struct value *configured = find_configured(saved, section, entry);
		value_finish(entry->values);
		*entry->values = *configured;
		entry->values->text = xstrdup(configured->text);
		drop_record(saved, section, entry);
		any = true;
	}
	return any;
}

static bool saved_write(struct saved *saved, struct error *error)
{
	saved->unwritten = true;
	if (saved->locked)
		return error_set(error, "cannot save: %s", saved->why_locked.message);
	if (!records_write(saved->records, saved->path, error))
		return false;
	saved->lapsed = saved->unwritten = false;
	return true;
}

void saved_prune(struct saved *saved)
{
	struct error error;
	if (saved->lapsed && !saved->locked && !saved_write(saved, &error))
		log_error(&error);
}

bool saved_store(struct saved *saved, const struct section *section, struct error *error)
{
	bool changed = saved->unwritten;
	for (size_t i = 0; i < section->count; i++) {
		const struct entry *entry = &section->entries[i];
		const struct value *configured = find_configured(saved, section, entry);
		if (!configured || entry->values->origin.kind != ORIGIN_FORM)
			continue;
		const char *text = entry->values->text;
		const struct record *old = find_record(saved, section, entry);
		if (strcmp(old ? old->text : configured->text, text) == 0)
			continue;
		changed = true;
		drop_record(saved, section, entry);
		if (strcmp(configured->text, text) != 0)
			records_add(saved->records, section->name, entry->setting->key, text,
				    configured->text);
	}
	/* Cards wear out, so a form that was closed as it was opened writes nothing. */
	return !changed || saved_write(saved, error);
}

bool saved_forget(struct saved *saved, struct error *error)
{
	g_ptr_array_set_size(saved->records, 0);
	return !g_file_test(saved->path, G_FILE_TEST_EXISTS) || saved_write(saved, error);
}
