/* A field that wraps at its edges, the boxes on it, and the worm that crawls between them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/random.h"

enum {
	FIELD_WIDTH = 500,
	FIELD_HEIGHT = 400,
	FIELD_BOX_SIDE = 16,
	FIELD_BOXES_KEPT = 256, /* one more takes the oldest away */
	WORM_HEAD_RADIUS = 13,
	WORM_SEGMENTS = 20, /* the first is the head */
	WORM_SPEED = 60,    /* units a second */
	WORM_STEPS_PER_SEGMENT = 44,
};

struct field {
	struct vec boxes[FIELD_BOXES_KEPT]; /* their centres */
	uint64_t boxes_dropped;

	struct vec path[WORM_SEGMENTS * WORM_STEPS_PER_SEGMENT]; /* a ring of the head's places */
	uint64_t steps;
	double course;      /* in turns from the x axis; the head sways about it */
	double whim, bend;  /* turns a second: what it feels like, and what it has eased into */
	int whim_ticks;     /* until it changes its mind */
	int swerve;         /* 1 or -1 while it turns away from a box, and otherwise 0 */
	struct vec heading; /* a unit vector */
	bool stuck;
};

struct segment_place {
	struct vec centre, velocity;
	double radius;
};

/* The field must be zeroed. The worm starts at its full length, well away from the middle. */
void field_init(struct field *field, struct random *random);
void field_tick(struct field *field, struct random *random);
void field_drop_box(struct field *field, struct vec centre);
size_t field_box_count(const struct field *field);
struct segment_place field_segment(const struct field *field, size_t index);
/* The shortest way between two points, which may be across an edge. */
struct vec field_way(struct vec from, struct vec to);
