/* From the upright screen to the panel. */
#pragma once

#include "base/vec.h"
#include "render/sprites/compositor.h"
#include "render/sprites/sprite.h"

/* The axes are swapped first, and then flipped within the panel. */
struct turn {
	int width, height; /* the panel's */
	bool swap, flip_x, flip_y;
};

/* How to step through upright pixels so as to meet them in the panel's order. */
struct walk {
	ptrdiff_t start, across, down;
	int width, height; /* once turned */
};

struct turn turn_by(int rotation, int width, int height);
struct vec turn_point(const struct turn *turn, struct vec point);
struct rect turn_rect(const struct turn *turn, struct rect area);
/* The part of an upright area that is on the panel; all zero if none is. */
struct bounds turn_visible(const struct turn *turn, struct rect area);
struct walk turn_walk(const struct turn *turn, int width, int height, size_t stride);
void walk_copy(const struct walk *walk, const uint32_t *from, uint32_t *to, size_t stride);
