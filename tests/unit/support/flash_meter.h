/*
 * Judges frames by WCAG 2.3.1. A flash is a pair of opposite changes, of a tenth in relative
 * luminance or into and out of saturated red, over more than a quarter of any 10 degree field,
 * which is a third of the screen each way.
 *
 * The area must change concurrently. Moving balls darken as many patches as they lighten, so
 * patches that change in opposite directions cancel. The meter is therefore blind to a pattern,
 * smaller than a field, that swaps its light and dark parts.
 */
#pragma once

#include "base/page.h"

struct flash_meter;

enum {
	MOST_FLASHES = 3 /* in any second */
};

/* The size must be a multiple of 48 each way. */
struct flash_meter *flash_meter_create(int width, int height, int frames_per_second);
void flash_meter_destroy(struct flash_meter *meter);
/* Returns the most flashes in any field in the second up to now. A lone change is half of one. */
double flash_meter_add(struct flash_meter *meter, const struct page *page);
