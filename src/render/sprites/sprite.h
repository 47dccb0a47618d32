/* What the compositor's parts share. Below compositor.h, every coordinate is the panel's own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

enum {
	BAND_ROWS = 32,   /* drawn and sent together, so that they stay in the cache */
	LINE_PIXELS = 16, /* one cache line of the picture in RAM */
	SUBPIXEL_BITS = 4,
	SUBPIXELS = 1 << SUBPIXEL_BITS,
	OPAQUE = 256,
	/* Vectors run past the end of a row by up to this many pixels, and leave them unchanged. */
	ROW_SLACK = 8,
};

/* Up to, but not including, `right` and `bottom`. */
struct bounds {
	int16_t left, top, right, bottom;
};

enum sprite_kind {
	SPRITE_DISC,   /* small and unclipped; its detail is the radius in subpixels */
	SPRITE_RING,   /* likewise */
	SPRITE_DIGIT,  /* its detail is the digit; clipped as it is drawn */
	SPRITE_FIGURE, /* anything else; `look` is its place among the frame's figures */
};

/* Two sprites with the same bytes draw the same pixels, unless they are figures. */
struct sprite {
	struct bounds bounds;
	uint32_t look; /* colour, then how many subpixels right and down it lies from its bounds */
	uint32_t tag;  /* detail, kind, then a rank that rises through a frame's list */
};

enum {
	LOOK_X_SHIFT = 24,
	LOOK_Y_SHIFT = 28,
	TAG_KIND_SHIFT = 10,
	TAG_RANK_SHIFT = 12,
	RANK_MARKS = 1 << 19,        /* discs come before */
	RANK_COVERS = (1 << 20) - 8, /* layers and the fade, which the clip does not hold */
};

/* Macros, as they serve vectors too. Of a position in subpixels, only the fraction is kept. */
#define SPRITE_LOOK(colour, x, y)                                                                  \
	(((colour)&0xffffff) | (x) % SUBPIXELS << LOOK_X_SHIFT | (y) << LOOK_Y_SHIFT)
#define SPRITE_TAG(rank, kind, detail)                                                             \
	((rank) << TAG_RANK_SHIFT | (kind) << TAG_KIND_SHIFT | (detail))

static inline uint32_t sprite_rank(const struct sprite *sprite)
{
	return sprite->tag >> TAG_RANK_SHIFT;
}

static inline enum sprite_kind sprite_kind(const struct sprite *sprite)
{
	return (sprite->tag >> TAG_KIND_SHIFT) & 3;
}

static inline int sprite_detail(const struct sprite *sprite)
{
	return (int)(sprite->tag & ((1 << TAG_KIND_SHIFT) - 1));
}

static inline int look_x(uint32_t look)
{
	return (int)(look >> LOOK_X_SHIFT) & (SUBPIXELS - 1);
}

static inline int look_y(uint32_t look)
{
	return (int)(look >> LOOK_Y_SHIFT);
}

static inline struct bounds bounds_meet(struct bounds a, struct bounds b)
{
	return (struct bounds){max_int(a.left, b.left), max_int(a.top, b.top),
			       min_int(a.right, b.right), min_int(a.bottom, b.bottom)};
}

static inline struct bounds bounds_join(struct bounds a, struct bounds b)
{
	return (struct bounds){min_int(a.left, b.left), min_int(a.top, b.top),
			       max_int(a.right, b.right), max_int(a.bottom, b.bottom)};
}

static inline bool bounds_empty(struct bounds bounds)
{
	return bounds.left >= bounds.right || bounds.top >= bounds.bottom;
}

/* For a walk through a long array that has gone cold. It may look past the end. */
static inline __attribute__((always_inline)) void prefetch_ahead(const void *at)
{
	__builtin_prefetch((const void *)((uintptr_t)at + 1024));
}

/* The rows of one band, wherever they are being drawn. There are always BAND_ROWS in memory. */
struct canvas {
	uint32_t *pixels;
	ptrdiff_t stride; /* in pixels */
	struct bounds bounds;
};

static inline uint32_t *canvas_at(const struct canvas *canvas, int x, int y)
{
	return canvas->pixels + (y - canvas->bounds.top) * canvas->stride + x;
}
