/* The path that one ball has lately taken, as a line that fades with age. */
#pragma once

#include "physics/world.h"
#include "view/shape.h"

enum {
	TRAIL_CORNERS = 600
};

struct trail_def {
	double seconds; /* after which it has faded away */
	double width;   /* box units */
	uint32_t colour;
};

struct trail {
	struct trail_def def;
	uint64_t ticks, added;
	struct vec heading; /* the velocity at the latest corner */
	struct trail_corner {
		struct vec position;
		uint64_t tick;
	} corners[TRAIL_CORNERS];
};

/* Also empties a trail that is in use. */
void trail_init(struct trail *trail, struct trail_def def);
/* Call it once in each tick. */
void trail_follow(struct trail *trail, const struct ball *ball);
/* Draws the trail up to `head`, which is where the ball is now. */
void trail_describe(const struct trail *trail, struct vec head, struct shapes *marks);
