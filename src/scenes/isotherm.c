#include "scenes/isotherm.h"

#include "scenes/hard_discs.h"

enum {
	MEMORY = 300, /* samples */
	CURVE_POINTS = 60
};

void isotherm_add(struct isotherm *isotherm, double cover, double z)
{
	int place = (int)(cover * (ISOTHERM_DOTS - 1) + 0.5);
	struct isotherm_dot *dot = &isotherm->dots[place];
	/* On a second visit a dot moves at once to show what is found now. */
	if (place != isotherm->latest)
		dot->samples = lesser(dot->samples, 3);
	isotherm->latest = place;
	dot->samples = lesser(dot->samples + 1, MEMORY);
	dot->cover = lerp(dot->cover, cover, 1 / dot->samples);
	dot->z = lerp(dot->z, z, 1 / dot->samples);
}

void isotherm_chart(const struct isotherm *isotherm, double loosest, double tightest,
		    const struct theme *theme, struct gauges *gauges)
{
	/* At one temperature the pressure goes as cover times Z. */
	gauges_chart(gauges, &(struct chart_def){"chart.pressure", "chart.loose", "chart.tight",
						 loosest - 0.01, tightest + 0.01, .y_max = 12});
	struct series *dots = gauges_series(gauges, SERIES_DOTS, "chart.measured", theme->accent);
	for (const struct isotherm_dot *dot = isotherm->dots; dot < isotherm->dots + ISOTHERM_DOTS;
	     dot++) {
		if (dot->samples > 0)
			series_add(dots, dot->cover, dot->cover * dot->z);
	}
	struct series *curve = gauges_series(gauges, SERIES_LINE, "chart.fluid", theme->ink);
	for (int i = 0; i <= CURVE_POINTS; i++) {
		double cover = lerp(loosest, FLUID_COVER, (double)i / CURVE_POINTS);
		series_add(curve, cover, cover * hard_disc_z(cover));
	}
	const struct isotherm_dot *latest = &isotherm->dots[isotherm->latest];
	gauges_record(gauges, "z", latest->z);
	gauges_record(gauges, "z_theory",
		      latest->cover <= FLUID_COVER ? hard_disc_z(latest->cover) : NAN);
}
