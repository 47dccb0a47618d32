/* Plain text in any script, shaped and wrapped to fit a space. */
#pragma once

#include <pango/pangocairo.h>

#include "render/overlay/area.h"
#include "render/overlay/cache.h"

/* Zeroed, with a cache, it is ready; it loads no font until it is given a text. */
struct typesetter {
	struct cache *cache;
	const char *language;
	bool right_to_left;
	PangoContext *context;
};

struct type {
	int size, least; /* in pixels: it shrinks from the one towards the other if it must */
	PangoWeight weight;
	int tabular; /* figures of one width, so that a changing number holds still */
	int usual;   /* the most characters that must fit; a longer text may end in an ellipsis */
};

struct text_line {
	PangoLayoutLine *glyphs;
	int width;
	struct rect ink; /* from the left end of the baseline */
};

struct text {
	uint64_t hash;
	int size, width, height;
	int pitch, ascent; /* from one line to the next, and from a line's top to its baseline */
	bool clipped;      /* it lost its end, though it is of a usual length */
	PangoLayout *layout;
	int line_count;
	struct text_line lines[];
};

enum {
	UNBOUNDED = 1 << 16
};

static inline bool is_worded(const char *words)
{
	return words && words[0];
}

/* The height of a line at this size. */
static inline int line_height(int size)
{
	return (size * 5 + 2) / 4;
}

void typesetter_finish(struct typesetter *typesetter);

/* Wraps, then shrinks, then ellipsises. The result is the cache's. Absent words have no lines. */
const struct text *typesetter_fit(struct typesetter *typesetter, const char *words,
				  struct type type, int width, int height);
/* On one line, at its full size. */
const struct text *typesetter_line(struct typesetter *typesetter, const char *words,
				   struct type type);
/* Draws a line with the left end of its baseline at (x, y). */
void text_line_show(cairo_t *cairo, const struct text_line *line, int x, int y);
