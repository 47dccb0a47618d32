/*
 * Where each part goes. It depends on the screen and on the box's proportions, and on nothing that
 * changes within a scene, so the box holds still.
 */
#pragma once

#include "render/overlay/pen.h"

/* pixel = origin + box units * scale */
struct placement {
	struct vec origin;
	double scale;
	struct rect area;
};

struct layout {
	struct rect frame; /* the screen within its margins */
	struct rect stage; /* the room for the box or the gallery, which no other part enters */
	struct placement box;
	struct rect words, gauges, hints;
	bool hints_listed; /* one under another, rather than side by side */
};

struct layout layout_screen(const struct pen *pen, const struct view *view, struct rect screen);
/* As large as fits, centred to a fraction of a pixel. */
struct placement placement_within(const struct view_box *box, struct rect room);
