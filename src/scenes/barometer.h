/* Pressure, from the blows that the balls give the floor and the ceiling. */
#pragma once

#include "scenes/stage.h"

/* A zeroed one is ready for use. */
struct barometer {
	double impulse, time; /* the world's totals at the latest sample */
	double latest;        /* force on a unit of length, since the sample before */
	double pressure;      /* the same, smoothed */
};

/* `width` is that of the gas. `weight`, up to 1, is how far this replaces earlier samples. */
void barometer_sample(struct barometer *barometer, const struct world *world, double width,
		      double weight);
