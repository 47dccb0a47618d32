/* The vector loops that work out where a figure lies, and shade it. */
#pragma once

#include "base/simd.h"
#include "render/sprites/figure.h"

/* From `left` to `right` in each row of a band, and evenly covered between the inner two. */
struct spans {
	int32_t left[BAND_ROWS], solid_left[BAND_ROWS], solid_right[BAND_ROWS], right[BAND_ROWS];
};

/* A figure touches nothing outside its spans. A ring has two, one on each side of its hole. */
struct outline {
	int count;
	struct spans spans[2];
};

struct outliner {
	/* For the band that starts at row `top`. Rows that the figure does not reach are empty. */
	void (*trace)(const struct figure *figure, int top, struct outline *outline);
	/* Paints any figure but an image, in the given lines. */
	void (*shade)(const struct figure *figure, const struct canvas *canvas,
		      const struct line_rows *rows);
};

SIMD_DECLARE(const struct outliner, outliner);
