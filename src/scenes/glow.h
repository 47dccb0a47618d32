/* Colours each moving ball by how much energy there is around it, which shows shock waves. */
#pragma once

#include "scenes/colouring.h"

struct glow {
	struct shades shades;
	uint32_t resting; /* the colour of a ball at rest */
	size_t columns, rows;
	double cells_per_unit;
	float *cells, *scratch;
};

/* For the stage's box and balls, which must have a mass of 1. */
void glow_init(struct glow *glow, const struct stage *stage);
void glow_finish(struct glow *glow);
/* `energy`, shared evenly among the balls that move, would be a cool shade. It suits describe(). */
void glow_colour(struct glow *glow, struct stage *stage, double energy);
