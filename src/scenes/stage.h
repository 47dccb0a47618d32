/* One run of one scene: its memory, world, random stream and default drawing. */
#pragma once

#include "base/random.h"
#include "base/util.h"
#include "physics/world.h"
#include "scenes/gauges.h"
#include "scenes/scene.h"
#include "view/view.h"

/* What a scene may know of its surroundings. */
struct venue {
	const struct words *words;
	const struct theme *theme;
	const struct picture *logo; /* or NULL */
	int width, height;          /* of the upright screen */
	double allowance;           /* 0 to 1: see stage_ball_count() */
	bool gauges_shown;
};

struct stage_def {
	const struct section *settings; /* copied */
	struct venue venue;
	uint64_t seed;
	uint32_t serial; /* tells this stage from all others of the show */
	bool attract;
	bool poster; /* it runs only for its picture in the gallery */
};

struct stage {
	/* For the scene to read. */
	const struct scene *scene;
	struct section *settings;
	struct venue venue;
	bool attract, poster;
	uint64_t ticks;          /* run so far */
	bool held[ACTION_COUNT]; /* the keys that are down */
	struct vec click;        /* where the latest ACTION_CLICK was, in box units */
	struct world *world;     /* NULL until stage_make_world() */

	/* For the scene to change. */
	void *state;
	struct random random;
	struct view_box box;
	struct disc *discs;      /* one for each ball, then any of the scene's own */
	struct vec origin;       /* where the world's corner is in the box */
	size_t side_walls;       /* so many of the first walls count as sides of the box */
	const char *caption;     /* the key of a word; a story changes it */
	char banner[SHORT_TEXT]; /* shown large over the box */
	bool frozen;             /* the world does not step, though the scene ticks */
	bool over;               /* a game has ended, and time stands still */
	bool wants_restart;      /* to play again, or to tell a story again */

	/* The stage's own. */
	uint32_t serial;
	bool counts_automatically;
	bool chartless; /* its first gauges had no chart */
	size_t disc_capacity;
	struct gauges gauges;
};

/* For the show */

struct stage *stage_create(const struct stage_def *def, struct error *error);
void stage_destroy(struct stage *stage);
void stage_press(struct stage *stage, enum action action);
void stage_tick(struct stage *stage);
/* Brings the gauges up to date, ahead of their time. */
void stage_refresh(struct stage *stage);
/* Brings the box's discs and marks up to the latest tick. */
const struct view_box *stage_describe(struct stage *stage);
/* The venue's title for a scene's section, or else the scene's own. */
const char *scene_title(const struct section *settings, const struct words *words);
/* The venue's caption, or else this word of the scene's. */
const char *scene_caption(const struct section *settings, const struct words *words,
			  const char *word);

/* For the trace and the report */

/* Simulated seconds. */
double stage_time(const struct stage *stage);
/* The nth ball or picture, in box units. False after the last. */
bool stage_body(const struct stage *stage, size_t index, struct ball *ball);
size_t stage_body_count(const struct stage *stage);
uint64_t stage_hash(const struct stage *stage);
void stage_measure(const struct stage *stage, struct gauges *gauges);

/* For scenes */

/* The scene's word of this key, or else the show's. It must exist. */
const char *stage_word(const struct stage *stage, const char *key);
double stage_number(const struct stage *stage, const char *key);
int stage_integer(const struct stage *stage, const char *key);
/* Seconds of the scene's ticks, which run on while the world is frozen or slowed. */
double stage_seconds(const struct stage *stage);
/* False under theme.overlay = off, which asks for the bare scene: no grid, trail or ornament. */
bool stage_is_dressed(const struct stage *stage);
/* Time stops, and the scene's word "game_over" is shown with the score in it. */
void stage_end_game(struct stage *stage, double score);
/* True for one tick in each period. */
bool stage_every(const struct stage *stage, double seconds);
/*
 * The `count` setting. If that is auto: `at_1080p`, scaled to the screen's area and to the
 * machine's allowance, and never under `fewest`.
 */
size_t stage_ball_count(struct stage *stage, size_t at_1080p, size_t fewest);

/* Also gives the box the world's size. The seed is drawn from the stage's stream. */
void stage_make_world(struct stage *stage, struct world_def def);
/* Adds a ball to the world, and its disc. `obstacle` may be NULL. */
bool stage_add_ball(struct stage *stage, const struct ball *ball, uint32_t colour,
		    struct obstacle *obstacle);
bool stage_fill(struct stage *stage, const struct fill_def *fill, uint32_t colour);
/* The last ball takes the removed one's number. */
void stage_remove_ball(struct stage *stage, size_t index);
/* A disc with no ball in the world. It follows the scene's body of the same number, if any. */
struct disc *stage_add_disc(struct stage *stage, double radius, uint32_t colour);
/* Empties the scenery for the scene to lay anew. It repaints the box, so use marks for motion. */
struct shapes *stage_new_scenery(struct stage *stage);
