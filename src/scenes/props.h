/* Things that the exhibits draw in the box, and that no ball can hit. */
#pragma once

#include "view/shape.h"
#include "view/theme.h"

/* A range across a box of this size. Its summit is at this share of the height. */
void props_mountain(struct shapes *shapes, const struct theme *theme, struct vec size,
		    double summit);
/* Upright, with a tick at its middle. `level` runs from 0 to 1. */
void props_thermometer(struct shapes *shapes, const struct theme *theme, struct vec middle,
		       double level, uint32_t colour);
void props_demon(struct shapes *shapes, const struct theme *theme, struct vec centre);
