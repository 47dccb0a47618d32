/* How the balls of one gas are spread over the height of the box, against the barometric law. */
#pragma once

#include "scenes/stage.h"

enum {
	AIR_LAYERS = 12
};

/* Set the first three, and zero the rest. */
struct air {
	size_t first, count; /* its balls */
	double mass;
	/* Means over the samples. The layers rise from the ground. */
	double shares[AIR_LAYERS];
	double energies[AIR_LAYERS]; /* kinetic, in the layer, over the count of the whole gas */
	double height;               /* as a share of the box's */
};

/* Counts the balls now. `weight`, up to 1, is how far this count replaces the earlier ones. */
void air_sample(struct air *air, const struct stage *stage, double weight);
/* kT in the layers from `low` up to, but not including, `high`. */
double air_temperature(const struct air *air, int low, int high);

/* Of its middle, as a share of the box's. */
double air_layer_height(int layer);
/* The light gas and the heavy. `potential` is gravity times the height of the box. */
void air_chart(const struct air gases[2], double potential, const struct theme *theme,
	       struct gauges *gauges);

/* The law, for a thin gas of this one's mass and temperature. Heights are shares of the box's. */

/* As a multiple of the mean density. */
double barometric_density(const struct air *air, double potential, double height);
double barometric_mean_height(const struct air *air, double potential);
