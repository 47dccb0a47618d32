/* Colours that mean something: how fast a ball goes, or how crystalline its surroundings are. */
#pragma once

#include "scenes/stage.h"

enum {
	SHADES = 64,
	MOST_NEIGHBOURS = 7
};

/* The theme's ramp as a table. */
struct shades {
	uint32_t colours[SHADES];
};

void shades_init(struct shades *shades, const struct theme *theme);
/* Mixes `share` of a colour into every shade. */
void shades_wash(struct shades *shades, uint32_t colour, double share);

/* `share` runs from 0 to 1, and is clamped. */
static inline uint32_t shades_pick(const struct shades *shades, double share)
{
	return shades->colours[(int)clamp(share * SHADES, 0, SHADES - 1)];
}

/*
 * Each ball's speed over the last fifteenth of a second. A hot ball's speed changes in nearly every
 * frame, and a colour that jumped with it would twinkle. A zeroed one is ready for use.
 */
struct paces {
	size_t count, capacity;
	float *speeds;
};

/* Call it in each tick. */
void paces_follow(struct paces *paces, const struct stage *stage);
void paces_finish(struct paces *paces);
/* Shades each ball's disc, up to `fastest`, and keeps its flags. It suits describe(). */
void colour_by_speed(struct stage *stage, const struct shades *shades, const struct paces *paces,
		     double fastest);

/*
 * The sixfold order round each of a fixed set of equal balls: 1 in a perfect crystal, and near 0
 * in a gas. A zeroed one is ready for use.
 */
struct order {
	double crystalline; /* the share of the balls whose order is a crystal's */
	size_t count;
	struct order_site *sites;
};

/* Measures now. `weight`, up to 1, is how far this replaces earlier samples. It suits tick(). */
void order_sample(struct order *order, const struct stage *stage, double weight);
void order_finish(struct order *order);
/* `weight`, up to 1, is how far this replaces each disc's present colour. */
void colour_by_order(struct stage *stage, const struct shades *shades, const struct order *order,
		     double weight);
