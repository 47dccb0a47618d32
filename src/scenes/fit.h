/* The straight line nearest to some points, by least squares. A zeroed fit has none. */
#pragma once

#include "base/vec.h"

struct fit {
	int count;
	struct vec mean;
	double xx, xy; /* sums of products about the mean */
};

static inline void fit_add(struct fit *fit, struct vec point)
{
	struct vec before = vec_sub(point, fit->mean);
	fit->mean = vec_step(fit->mean, before, 1.0 / ++fit->count);
	fit->xx += before.x * (point.x - fit->mean.x);
	fit->xy += before.x * (point.y - fit->mean.y);
}

/* It needs two points at different x. */
static inline double fit_slope(const struct fit *fit)
{
	return fit->xy / fit->xx;
}
