/* Small drawings that several scenes make out of shapes. */
#pragma once

#include "view/shape.h"
#include "view/theme.h"

struct shape *sketch_dot(struct shapes *shapes, struct vec centre, double radius, uint32_t colour);
/* Its head shrinks with it, so that a very short arrow is no more than a dot. */
void sketch_arrow(struct shapes *shapes, struct vec from, struct vec to, double width,
		  uint32_t colour);
/* Faint graph paper over a box of this size. */
void sketch_grid(struct shapes *shapes, struct vec size, int spacing, const struct theme *theme);
