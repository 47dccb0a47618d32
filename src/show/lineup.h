/* The scenes on offer: their settings as forms have left them, the playlist, and their posters. */
#pragma once

#include "scenes/stage.h"
#include "settings/config.h"

/* A scene or a variant. */
struct act {
	const struct scene *scene;
	const struct section *configured;
	struct section *saved;   /* by a form, since the start; or NULL */
	struct section *visitor; /* by the public, until the show resets; or NULL */
	struct stage *poster;    /* or NULL */
};

enum {
	MAX_PLAYLIST = 256
};

struct lineup {
	struct act *acts;
	size_t count;
	struct act *playlist[MAX_PLAYLIST];
	size_t playlist_length;
	struct act *gallery[MAX_PLAYLIST]; /* the playlist without its repeats */
	size_t gallery_length;
};

/* Fails over the playlist; call lineup_finish() either way. */
bool lineup_init(struct lineup *lineup, const struct config *config, struct error *error);
void lineup_finish(struct lineup *lineup);
/* Ignores case. NULL if there is none. */
struct act *lineup_find(const struct lineup *lineup, const char *name);
void lineup_forget_visitors(struct lineup *lineup);

const struct section *act_settings(const struct act *act);
/* The settings without what visitors changed. */
const struct section *act_owner_settings(const struct act *act);
/* Takes ownership of the settings. */
void act_change(struct act *act, struct section *settings, bool by_visitor);
/* Whether the scene can start with its settings. */
bool act_check(const struct act *act, const struct venue *venue, struct error *error);
/* Starts the scene, whatever `def` says of settings. The act must have passed act_check(). */
struct stage *act_start(const struct act *act, struct stage_def def);

/* Does one tick's share of the work on the poster. False if it was finished already. */
bool act_paint_poster(struct act *act, const struct venue *venue, uint32_t serial);
/* NULL until it is finished. */
const struct view_box *act_poster(const struct act *act);
