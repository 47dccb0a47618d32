/* What the exhibits have in common: a box that fits the screen, a ball count, and a story. */
#pragma once

#include "scenes/stage.h"

/* The row of the setting that stage_ball_count() reads. */
#define EXHIBIT_COUNT_SETTING(fewest, most, stride)                                                \
	{                                                                                          \
		"count", SETTING_INTEGER, SETTING_AUTO,                                            \
			.fallback = "auto", .min = (fewest), .max = (most), .step = (stride),      \
			.label = "Balls",                                                          \
			.help = "How many balls; auto suits the screen and the machine."           \
	}

/* One step of a story. The last has no caption: there the story starts again. */
struct beat {
	double at;                        /* seconds from the start, rising from 0 */
	const char *caption;              /* the key of a word */
	void (*cue)(struct stage *stage); /* called once, as the beat begins; may be NULL */
};

/*
 * Call it at the end of setup and in each tick. In attract it gives the captions and the cues;
 * once a visitor has taken over, the scene's word "invitation", which says what to try.
 */
void exhibit_tell(struct stage *stage, const struct beat *story);

/* 1600 by 900, or on an upright screen 1200 by 1200: the same area, so the same physics. */
struct vec exhibit_box(const struct stage *stage);
/* Makes a world of that size, with no gravity, and returns the size. */
struct vec exhibit_make_world(struct stage *stage);
/* Of `count` equal balls that cover this share of an area. */
double exhibit_radius(double area, size_t count, double cover);
/* Fills a region, which must have room, with a settled gas. Returns its first ball's number. */
size_t exhibit_fill_gas(struct stage *stage, const struct fill_def *fill, double temperature,
			uint32_t colour);
/* The mean kinetic energy of the balls, which in two dimensions is kT. */
double exhibit_temperature(const struct world *world);
/* gauges_show(), or else gauges_record(): the report has every figure, whichever is on screen. */
void exhibit_show_if(struct gauges *gauges, bool shown, const char *name, double value,
		     int decimals);

/* Something that a key or a cue works for a while, one way or the other: a stove, a piston. */
struct lever {
	int direction;
	uint64_t until; /* a tick */
};

void lever_work(struct lever *lever, const struct stage *stage, int direction, double seconds);
/* The direction, or 0 once the time is up. */
int lever_direction(const struct lever *lever, const struct stage *stage);

/* Moves a blend from 0 to 1 or back in a second: too slowly for a mashed key to make a flash. */
double exhibit_blend(double blend, bool rising);
/* 1 while only the first key is down, -1 while only the second is, and otherwise 0. */
int exhibit_held(const struct stage *stage, enum action more, enum action less);
/* 1 for the first action, -1 for the second, and 0 for any other. */
int exhibit_pressed(enum action action, enum action more, enum action less);
