/* Whatever is drawn in the box besides the balls, in box units. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/picture.h"
#include "base/vec.h"

enum shape_kind {
	SHAPE_LINE, /* with round ends, `width` thick and never under a pixel; a dot if no length */
	SHAPE_RECT, /* filled, between two corners, which `width` rounds as a radius */
	SHAPE_RING, /* the circle about (x1, y1) through (x2, y2), `width` thick */
	SHAPE_PICTURE, /* scaled to lie between two corners */
};

struct shape {
	enum shape_kind kind;
	float x1, y1, x2, y2, width;
	uint32_t colour;    /* 0xRRGGBB */
	float transparency; /* 0 is opaque */
	const struct picture *picture;
};

struct shapes {
	struct shape *items;
	size_t count, capacity;
};

/* Each returns the new shape, which is valid until the next is added. */
struct shape *shapes_line(struct shapes *shapes, struct vec from, struct vec to, double width,
			  uint32_t colour);
struct shape *shapes_rect(struct shapes *shapes, struct vec from, struct vec to, double rounding,
			  uint32_t colour);
struct shape *shapes_ring(struct shapes *shapes, struct vec centre, double radius, double width,
			  uint32_t colour);
struct shape *shapes_picture(struct shapes *shapes, struct vec corner, struct vec size,
			     const struct picture *picture);
void shapes_finish(struct shapes *shapes);
