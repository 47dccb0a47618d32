#include "scenes/air.h"

#include "base/exact.h"

enum {
	CURVE_POINTS = 40
};

void air_sample(struct air *air, const struct stage *stage, double weight)
{
	for (int layer = 0; layer < AIR_LAYERS; layer++) {
		air->shares[layer] *= 1 - weight;
		air->energies[layer] *= 1 - weight;
	}
	air->height *= 1 - weight;
	double each = weight / (double)air->count;
	for (size_t i = air->first; i < air->first + air->count; i++) {
		struct ball ball = world_ball(stage->world, i);
		/* A ball that touches the ground is as low as it can go. */
		double height =
			1 - (ball.position.y - ball.radius) / (stage->box.height - 2 * ball.radius);
		int layer = clamp_int((int)(height * AIR_LAYERS), 0, AIR_LAYERS - 1);
		air->shares[layer] += each;
		air->energies[layer] +=
			each * ball.mass / 2 * vec_dot(ball.velocity, ball.velocity);
		air->height += each * height;
	}
}

double air_temperature(const struct air *air, int low, int high)
{
	double share = 0, energy = 0;
	for (int layer = low; layer < high; layer++) {
		share += air->shares[layer];
		energy += air->energies[layer];
	}
	return energy / share;
}

double air_layer_height(int layer)
{
	return (layer + 0.5) / AIR_LAYERS;
}

/* mgH/kT */
static double steepness(const struct air *air, double potential)
{
	return air->mass * potential / air_temperature(air, 0, AIR_LAYERS);
}

double barometric_density(const struct air *air, double potential, double height)
{
	double x = steepness(air, potential);
	return x == 0 ? 1 : x * exact_exp(-x * height) / (1 - exact_exp(-x));
}

double barometric_mean_height(const struct air *air, double potential)
{
	double x = steepness(air, potential);
	return x == 0 ? 0.5 : 1 / x - 1 / (exact_exp(x) - 1);
}

void air_chart(const struct air gases[2], double potential, const struct theme *theme,
	       struct gauges *gauges)
{
	double top = greater(5, barometric_density(&gases[1], potential, 0));
	gauges_chart(gauges, &(struct chart_def){"chart.density", "chart.low", "chart.high",
						 .x_max = 1, .y_max = top});
	for (int gas = 0; gas < 2; gas++) {
		struct series *dots =
			gauges_series(gauges, SERIES_DOTS, gas ? "chart.heavy" : "chart.light",
				      theme->species[gas]);
		for (int layer = 0; layer < AIR_LAYERS; layer++)
			series_add(dots, air_layer_height(layer),
				   AIR_LAYERS * gases[gas].shares[layer]);
	}
	/* One stroke draws both curves, and between them the upright axis. */
	struct series *law = gauges_series(gauges, SERIES_LINE, "chart.theory", theme->soft_ink);
	for (int i = -CURVE_POINTS; i <= CURVE_POINTS; i++) {
		double height = fabs((double)i / CURVE_POINTS);
		series_add(law, height, barometric_density(&gases[i > 0], potential, height));
		if (i == 0) {
			series_add(law, 0, 0);
			series_add(law, 0, barometric_density(&gases[1], potential, 0));
		}
	}
}
