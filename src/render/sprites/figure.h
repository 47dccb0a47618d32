/* Whatever is too large, too rare or too clipped for a sprite: drawn a row at a time. */
#pragma once

#include "render/sprites/lines.h"
#include "render/sprites/paint.h"

enum figure_kind {
	FIGURE_ROUND, /* about (x1, y1), from `hole` out to `radius` */
	FIGURE_LINE,  /* within `radius` of the segment */
	FIGURE_RECT,  /* with corners of `radius` */
	FIGURE_IMAGE, /* with its top left corner at (x1, y1), a whole number of subpixels */
};

/* Premultiplied, and already turned. */
struct image {
	const uint32_t *pixels;
	ptrdiff_t stride;
	uint64_t stamp; /* differs between any two that look different */
};

struct figure {
	enum figure_kind kind;
	struct bounds bounds; /* clipped */
	float x1, y1, x2, y2, radius, hole;
	uint32_t colour;
	int opacity;
	struct image image; /* its pixels are valid only in the frame that made it */
};

struct outliner;

bool figure_equal(const struct figure *a, const struct figure *b);
/* Adds the lines of one band that the figure touches. */
void figure_add_lines(const struct figure *figure, struct bounds band, struct lines *lines,
		      const struct outliner *outliner);
/* Adds those in which the two may differ. Where both are solid in one colour, they do not. */
void figure_add_changes(const struct figure *a, const struct figure *b, struct bounds band,
			struct lines *lines, const struct outliner *outliner);
/* Only the given lines are sure to be painted. */
void figure_paint_image(const struct figure *figure, const struct canvas *canvas,
			const struct line_rows *rows, const struct painter *painter);
