#include "show/lineup.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/nearest.h"
#include "settings/fields.h"
#include "show/show.h"

enum {
	CHECKED_SEED = 1,
	POSTER_WIDTH = 400,
	POSTER_HEIGHT = 225,
	POSTER_BALL_TICKS = 40000, /* balls times ticks in one share of the work */
	POSTER_MOST_TICKS = 100,
};

static void add_to_playlist(struct lineup *lineup, struct act *act)
{
	lineup->playlist[lineup->playlist_length++] = act;
	for (size_t i = 0; i < lineup->gallery_length; i++) {
		if (lineup->gallery[i] == act)
			return;
	}
	lineup->gallery[lineup->gallery_length++] = act;
}

bool show_has_scene(const struct config *config, const char *name, struct error *error)
{
	const struct section *section = config_section(config, name);
	if (section && section->type)
		return true;
	struct nearest nearest = {.typed = name};
	for (size_t i = 0; i < config->count; i++) {
		if (config->sections[i]->type)
			nearest_offer(&nearest, config->sections[i]->name);
	}
	error_set(error, "there is no scene \"%s\"", name);
	return nearest_suggest(&nearest, "`carom scenes` lists them", error);
}

static bool read_playlist(struct lineup *lineup, const struct config *config, const char *names,
			  struct error *error)
{
	char name[LIST_ITEM_SIZE];
	while (list_next(&names, name, sizeof(name))) {
		if (!name[0])
			continue;
		if (!show_has_scene(config, name, error))
			return false;
		if (lineup->playlist_length == MAX_PLAYLIST)
			return error_set(error, "it holds at most %d names", MAX_PLAYLIST);
		add_to_playlist(lineup, lineup_find(lineup, name));
	}
	if (lineup->playlist_length > 0)
		return true;
	for (const struct scene *const *scene = scenes; *scene; scene++) {
		if (!(*scene)->unlisted)
			add_to_playlist(lineup, lineup_find(lineup, (*scene)->name));
	}
	return true;
}

bool lineup_init(struct lineup *lineup, const struct config *config, struct error *error)
{
	*lineup = (struct lineup){.acts = xcalloc(config->count, sizeof(struct act))};
	for (size_t i = 0; i < config->count; i++) {
		const struct section *section = config->sections[i];
		if (section->type)
			lineup->acts[lineup->count++] =
				(struct act){scene_find(section->type), .configured = section};
	}
	const struct value *playlist = section_value(config_section(config, "show"), "playlist");
	if (read_playlist(lineup, config, playlist->text, error))
		return true;
	error_prefix(error, "show.playlist: ");
	return origin_blame(&playlist->origin, error);
}

static void replace(struct section **section, struct section *replacement)
{
	if (*section)
		section_destroy(*section);
	*section = replacement;
}

void lineup_finish(struct lineup *lineup)
{
	for (struct act *act = lineup->acts; act < lineup->acts + lineup->count; act++) {
		replace(&act->saved, NULL);
		replace(&act->visitor, NULL);
		stage_destroy(act->poster);
	}
	free(lineup->acts);
}

struct act *lineup_find(const struct lineup *lineup, const char *name)
{
	for (size_t i = 0; i < lineup->count; i++) {
		if (strcasecmp(lineup->acts[i].configured->name, name) == 0)
			return &lineup->acts[i];
	}
	return NULL;
}

void lineup_forget_visitors(struct lineup *lineup)
{
	for (size_t i = 0; i < lineup->count; i++)
		replace(&lineup->acts[i].visitor, NULL);
}

const struct section *act_owner_settings(const struct act *act)
{
	return act->saved ? act->saved : act->configured;
}

const struct section *act_settings(const struct act *act)
{
	return act->visitor ? act->visitor : act_owner_settings(act);
}

void act_change(struct act *act, struct section *settings, bool by_visitor)
{
	replace(&act->visitor, by_visitor ? settings : NULL);
	if (!by_visitor)
		replace(&act->saved, settings);
}

/* The setting that is objected to may be at its default; then another that was given is blamed. */
static const struct entry *entry_to_blame(const struct section *settings, const char *key)
{
	const struct entry *blamed = section_find(settings, key);
	for (size_t i = 0; i < settings->count && !blamed->values->origin.kind; i++) {
		const struct entry *entry = &settings->entries[i];
		if (entry->setting->label && entry->values->origin.kind)
			blamed = entry;
	}
	return blamed;
}

static bool has_lines(const struct section *settings)
{
	for (size_t i = 0; i < settings->count; i++) {
		const struct entry *entry = &settings->entries[i];
		if ((entry->setting->flags & SETTING_REPEATS) && entry->count > 0)
			return true;
	}
	return false;
}

bool act_check(const struct act *act, const struct venue *venue, struct error *error)
{
	const struct section *settings = act_settings(act);
	struct objection objection = {0};
	if (act->scene->object)
		objection = act->scene->object(settings);
	if (objection.key) {
		const struct entry *entry = entry_to_blame(settings, objection.key);
		const struct word *word = act->scene->words;
		while (strcmp(word->key, objection.word) != 0)
			word++;
		error_set(error, "%s.%s = %s: %s", settings->name, entry->setting->key,
			  entry->values->text, word->text);
		return origin_blame(&entry->values->origin, error);
	}
	if (!has_lines(settings))
		return true;
	struct stage *trial =
		stage_create(&(struct stage_def){settings, *venue, .seed = CHECKED_SEED}, error);
	bool started = trial != NULL;
	stage_destroy(trial);
	return started;
}

struct stage *act_start(const struct act *act, struct stage_def def)
{
	struct error error;
	def.settings = act_settings(act);
	struct stage *stage = stage_create(&def, &error);
	if (stage)
		return stage;
	/* A very full sandbox may not pack with every seed, but it did with the one checked. */
	def.seed = CHECKED_SEED;
	stage = stage_create(&def, &error);
	assert(stage);
	return stage;
}

static bool poster_is_finished(const struct stage *poster)
{
	return poster && (poster->over || stage_seconds(poster) >= poster->scene->poster_seconds);
}

bool act_paint_poster(struct act *act, const struct venue *venue, uint32_t serial)
{
	if (poster_is_finished(act->poster))
		return false;
	if (act->poster) {
		size_t ticks = 1 + POSTER_BALL_TICKS / (act->poster->box.disc_count + 1);
		for (size_t i = 0; i < ticks && i < POSTER_MOST_TICKS; i++) {
			if (!poster_is_finished(act->poster))
				stage_tick(act->poster);
		}
	} else {
		struct venue small = {venue->words, venue->theme,  venue->logo,
				      POSTER_WIDTH, POSTER_HEIGHT, .allowance = 1};
		act->poster = act_start(act, (struct stage_def){.venue = small,
								.seed = CHECKED_SEED,
								.serial = serial,
								.attract = true,
								.poster = true});
	}
	if (poster_is_finished(act->poster))
		stage_describe(act->poster);
	return true;
}

const struct view_box *act_poster(const struct act *act)
{
	return poster_is_finished(act->poster) ? &act->poster->box : NULL;
}
