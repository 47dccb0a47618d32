/* A histogram of the speeds of equal balls, against Maxwell's law. */
#pragma once

#include "scenes/stage.h"

enum {
	SPEED_BINS = 20
};

struct speeds {
	double fastest; /* the end of the axis; set it before the first sample */
	double shares[SPEED_BINS];
	double mean, mean_square, mean_fourth;
};

/* Counts the balls now. `weight`, up to 1, is how far this count replaces the earlier ones. */
void speeds_sample(struct speeds *speeds, const struct world *world, double weight);
/* Two ratios of the moments, which Maxwell's law fixes at any temperature, for the report. */
void speeds_record(const struct speeds *speeds, struct gauges *gauges);
void speeds_chart(const struct speeds *speeds, const struct theme *theme, struct gauges *gauges);
