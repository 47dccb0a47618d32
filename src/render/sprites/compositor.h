/*
 * Puts sprites over a backdrop kept in RAM, and streams the result to a page.
 *
 * Every coordinate here is in pixels of the upright screen, as the viewer sees it; the compositor
 * alone knows that the panel may be turned.
 */
#pragma once

#include "base/page.h"
#include "base/simd.h"
#include "view/view.h"

struct compositor;

struct rect {
	int x, y, width, height;
};

/* Premultiplied 0xAARRGGBB over everything else: a dialogue, a banner, the pointer. */
struct layer {
	struct rect area;
	const uint32_t *pixels; /* in rows of area.width */
	uint64_t version;       /* changes whenever the pixels do */
};

/* The figures 0 to 9, side by side in cells of one size, as 8-bit coverage. */
struct numerals {
	const uint8_t *coverage;
	size_t stride;
	int cell_width, height;
	float advance; /* from one figure to the next; a cell has a margin round its figure */
	uint64_t version;
};

enum {
	MAX_LAYERS = 6
};

/* From the bottom: backdrop, discs with their numbers, marks, layers. */
struct composition {
	const struct view_box *box; /* its discs and marks; or NULL */
	struct vec origin;          /* pixel = origin + box units * scale */
	double scale;
	struct rect clip; /* for discs and marks */
	/* If set, each disc's number is centred on it, dark on a light disc and light on a dark. */
	const struct numerals *numerals;
	size_t layer_count;
	struct layer layers[MAX_LAYERS];
	float fade; /* 0 to 1: how far the whole is mixed towards fade_colour */
	uint32_t fade_colour;
};

/* The size is the panel's, and `rotation` is clockwise degrees. */
struct compositor *compositor_create(int width, int height, int rotation, enum simd simd);
void compositor_destroy(struct compositor *compositor);

/* Replaces part of the backdrop with 0x..RRGGBB pixels. `stride` counts pixels. */
void compositor_set_backdrop(struct compositor *compositor, struct rect area,
			     const uint32_t *pixels, size_t stride);

/* Writes the lines that the page lacks, and never reads it. Any page format may be given. */
struct damage compositor_draw(struct compositor *compositor, const struct composition *composition,
			      const struct page *page);
