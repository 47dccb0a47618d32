#include "scenes/speeds.h"

#include "base/exact.h"

enum {
	CURVE_POINTS = 80
};

void speeds_sample(struct speeds *speeds, const struct world *world, double weight)
{
	size_t count = world_ball_count(world);
	double each = count ? weight / (double)count : 0;
	for (int bin = 0; bin < SPEED_BINS; bin++)
		speeds->shares[bin] *= 1 - weight;
	speeds->mean *= 1 - weight;
	speeds->mean_square *= 1 - weight;
	speeds->mean_fourth *= 1 - weight;
	for (size_t i = 0; i < count; i++) {
		double speed = vec_length(world_ball(world, i).velocity);
		double bin = speed / speeds->fastest * SPEED_BINS;
		if (bin < SPEED_BINS)
			speeds->shares[(int)bin] += each;
		speeds->mean += each * speed;
		speeds->mean_square += each * speed * speed;
		speeds->mean_fourth += each * speed * speed * speed * speed;
	}
}

void speeds_record(const struct speeds *speeds, struct gauges *gauges)
{
	double square = speeds->mean_square;
	gauges_record(gauges, "mean_speed_ratio", speeds->mean * speeds->mean / square);
	gauges_record(gauges, "mean_speed_ratio_theory", M_PI / 4);
	gauges_record(gauges, "fourth_moment_ratio", speeds->mean_fourth / (square * square));
	gauges_record(gauges, "fourth_moment_ratio_theory", 2);
}

/* The share of the balls that the law puts in one bin's width at this speed. */
static double maxwell_share(const struct speeds *speeds, double speed)
{
	if (speeds->mean_square <= 0)
		return 0;
	double density =
		2 * speed / speeds->mean_square * exact_exp(-speed * speed / speeds->mean_square);
	return density * speeds->fastest / SPEED_BINS;
}

void speeds_chart(const struct speeds *speeds, const struct theme *theme, struct gauges *gauges)
{
	double peak = maxwell_share(speeds, sqrt(speeds->mean_square / 2));
	double top = clamp(1.3 * peak, 0.01, 1);
	gauges_chart(gauges, &(struct chart_def){"chart.speeds", "chart.slow", "chart.fast",
						 .x_max = 1, .y_max = top});
	struct series *bars = gauges_series(gauges, SERIES_BARS, NULL, theme->species[0]);
	bars->ramped = true;
	for (int bin = 0; bin < SPEED_BINS; bin++)
		series_add(bars, (bin + 0.5) / SPEED_BINS, lesser(speeds->shares[bin], top));
	struct series *law = gauges_series(gauges, SERIES_LINE, "chart.maxwell", theme->ink);
	for (int i = 0; i <= CURVE_POINTS; i++) {
		double x = (double)i / CURVE_POINTS;
		series_add(law, x, lesser(maxwell_share(speeds, x * speeds->fastest), top));
	}
}
