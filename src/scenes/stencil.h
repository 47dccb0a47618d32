/*
 * A picture as paint for balls: trimmed, fitted to the box, and recoloured where it would not
 * stand out from the theme.
 */
#pragma once

#include <stdbool.h>

#include "base/picture.h"
#include "base/vec.h"
#include "view/theme.h"

struct stencil {
	uint32_t blank;    /* the colour outside the picture */
	struct vec corner; /* in box units */
	double cells_per_unit;
	int columns, rows;
	uint32_t *cells;
};

struct stencil_def {
	const struct picture *picture; /* or NULL, for a blank stencil */
	const struct theme *theme;
	struct vec box;
	double grain;   /* the finest detail worth keeping, in box units */
	bool lettering; /* only the picture's shape counts, and the theme gives the colour */
};

/* Its cost does not grow with the picture. */
void stencil_init(struct stencil *stencil, const struct stencil_def *def);
void stencil_finish(struct stencil *stencil);
uint32_t stencil_colour(const struct stencil *stencil, struct vec position);
