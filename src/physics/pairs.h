/* Which of some falling balls another meets first. Gravity cancels out between them. */
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

#include "base/simd.h"
#include "base/vec.h"

/* What every event needs of a ball, in one cache line. */
struct body {
	/* Its present flight, carried back to time 0, so that only a hit changes it. */
	alignas(64) struct vec origin;
	struct vec velocity;
	double radius;

	double hit_time; /* of the first hit that was foreseen; INFINITY for none */
	uint32_t partner, partner_version;
	uint32_t version; /* counts changes of course: a hit foreseen with an older one is off */

	uint32_t column : 15, row : 15; /* 0 if it has a zone instead of a cell */
	uint32_t exit : 2;              /* the enum side by which it will leave its cell or leash */
};

enum {
	PAIRS_PADDING = 8
};

struct meeting {
	double delay; /* INFINITY for never */
	uint32_t ball;
};

struct pair_test {
	/*
	 * Of equal delays, the first listed wins. The list may include `self`, and the
	 * PAIRS_PADDING items after its end are overwritten.
	 */
	struct meeting (*first)(const struct body *bodies, uint32_t self, uint32_t *others,
				size_t count, double now);
};

SIMD_DECLARE(const struct pair_test, pair_test);
