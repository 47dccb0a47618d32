/*
 * A scene is a constant descriptor. It never draws, reads a clock or sees a key code: it lays out
 * a stage, changes it tick by tick, and says what there is to show.
 */
#pragma once

#include "base/error.h"
#include "base/event.h"
#include "settings/section.h"
#include "settings/words.h"

struct ball;
struct stage;
struct gauges;
struct shapes;

/* Keys that do something in the scene. */
struct control {
	enum action actions[2]; /* the second may be ACTION_NONE */
	const char *word;       /* the key of what it does; NULL ends a table */
};

/* Why a set of values cannot work, though each is in range. */
struct objection {
	const char *key;  /* the setting most to blame; NULL if there is no objection */
	const char *word; /* the key of the explanation */
};

struct scene {
	const char *name;
	/* In English. "title" and "caption" are required; "rules" is shown above the form. */
	const struct word *words;
	const struct setting *settings;
	const struct control *controls; /* or NULL */
	struct control play_again;      /* a game: the one key that works once it is over */
	size_t state_size;              /* the stage zeroes this much for stage->state */

	bool unlisted;         /* left out of the default playlist */
	bool opens_on_form;    /* for a player; Esc leads back to the form */
	bool shows_rates;      /* frames and updates a second are always on screen */
	bool restarts_to_play; /* a game: taking it over from attract starts a fresh round */
	bool is_testcard;      /* the show fills the screen for it */
	double repeat_seconds; /* a held arrow repeats this often; 0 for never */
	double poster_seconds; /* how long it runs for its picture in the gallery */

	/* All but setup may be NULL. */
	struct objection (*object)(const struct section *settings);
	/* May fail only over settings that repeat, with an error that names the line. */
	bool (*setup)(struct stage *stage, struct error *error);
	/* Frees what setup allocated; also called if it failed. */
	void (*finish)(struct stage *stage);
	/* An arrow, Enter or a click in the box was pressed, or repeats. Never in a pause. */
	void (*press)(struct stage *stage, enum action action);
	/* Each tick of attract, before tick(): plays the visitor's part. */
	void (*attract)(struct stage *stage);
	/* Each tick that is neither paused nor over, before the world steps. */
	void (*tick)(struct stage *stage);
	/* Each frame: adds marks, and may recolour discs. It must not change what happens next. */
	void (*describe)(struct stage *stage, struct shapes *marks);
	/* For a scene that moves things without a world: the nth, or false after the last. */
	bool (*body)(const struct stage *stage, size_t index, struct ball *ball);
	/* Ten times a second, after a key, and for the report. */
	void (*measure)(const struct stage *stage, struct gauges *gauges);
};

/* Every scene, in the order of the default playlist, ending with NULL. */
extern const struct scene *const scenes[];
/* The settings that every scene has: title and caption. */
extern const struct setting scene_common_settings[];

/* NULL if there is none. */
const struct scene *scene_find(const char *name);
