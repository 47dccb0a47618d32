/* Sorts a view into sheets: one under the balls, and the rest over them. */
#pragma once

#include "render/overlay/layout.h"

/* From the bottom. */
enum {
	SHEET_BACKDROP,
	SHEET_BANNER,
	SHEET_PANEL,
	SHEET_RATES,
	SHEET_NOTICE,
	SHEET_POINTER,
	SHEET_COUNT
};

/* Writes the sheets afresh, and returns where the box is: an empty area if there is none. */
struct placement screen_write(struct pen pen, struct sheet sheets[SHEET_COUNT],
			      const struct view *view, struct rect screen);
