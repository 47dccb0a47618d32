/* How far one ball gets in a given time, on average. A zeroed wander is empty. */
#pragma once

#include <stdint.h>

#include "base/vec.h"

enum {
	WANDER_LAGS = 11, /* of 1, 2, 4 and so on ticks */
	WANDER_MEMORY = 1 << (WANDER_LAGS - 1),
};

struct wander {
	uint64_t ticks;
	struct vec positions[WANDER_MEMORY];
	double squares[WANDER_LAGS];
};

/* Call it once in each tick. */
void wander_follow(struct wander *wander, struct vec position);
double wander_seconds(int lag);
/* The mean square of the distance gone in that time; NAN until as long again has been watched. */
double wander_square(const struct wander *wander, int lag);
/* The power of the time that it grows as, over the two doublings from this lag. */
double wander_exponent(const struct wander *wander, int lag);
