/* The vector loops that blend into the picture in RAM. Each may touch ROW_SLACK more pixels. */
#pragma once

#include "base/simd.h"
#include "render/sprites/sprite.h"

enum {
	/* In subpixels. A larger disc overflows 16 bits, and is mostly solid: it is a figure. */
	SMALL_RADIUS = 48 * SUBPIXELS,
	LEAST_RADIUS = 5, /* so that no ball vanishes */
	HOLE_SIXTEENTHS = 9,
};

/*
 * At d subpixels from a disc's centre, coverage is peak - (d * slope)^2 / 65536, held between 0 and
 * OPAQUE. That splits into a term for the column and one for the row, so it costs less than
 * reading a mask, and nothing need be kept for each radius, colour or position.
 */
struct profile {
	uint16_t slope, peak;
	int16_t corner; /* from the centre to the middle of the first pixel, at most */
	int16_t width;  /* the most pixels across */
};

/* Pixels to be drawn a fraction of a pixel right and down. The row above and the column to the
 * left are read too, unless both fractions are 0. */
struct source {
	const uint32_t *pixels;
	ptrdiff_t stride;
	int x, y; /* in subpixels */
};

struct painter {
	/* Draws sprites up to the first that is not a disc or a ring, and returns that one. */
	const struct sprite *(*discs)(const struct canvas *canvas, const struct sprite *sprite,
				      const struct sprite *end, const struct profile *profiles);
	/* The source is coverage up to 255, in both halves of each pixel. */
	void (*stencil)(const struct canvas *canvas, struct bounds area,
			const struct source *source, uint32_t colour);
	/* The source is premultiplied. Nothing past its `count` pixels is read. */
	void (*image)(uint32_t *row, int count, const struct source *source, int opacity);
	/* Copies what is under each sprite to `store`, and returns the end of it. */
	uint32_t *(*save)(const struct canvas *canvas, const struct sprite *sprites, size_t count,
			  uint32_t *store);
	/* Puts it back, last first, from the end of the store. */
	void (*restore)(const struct canvas *canvas, const struct sprite *sprites, size_t count,
			uint32_t *store_end);
};

SIMD_DECLARE(const struct painter, painter);
