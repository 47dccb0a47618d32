/* Pressure against cover: a dot for each cover that a gas has been at, and the published curve. */
#pragma once

#include "scenes/stage.h"

enum {
	ISOTHERM_DOTS = 51 /* one for each 2% of cover */
};

/* A zeroed one is empty. */
struct isotherm {
	struct isotherm_dot {
		double samples, cover, z;
	} dots[ISOTHERM_DOTS];
	int latest;
};

/* `z` is the measured pressure over that of as many points. */
void isotherm_add(struct isotherm *isotherm, double cover, double z);
/* Draws the chart between two covers, and records the latest dot's Z with theory's. */
void isotherm_chart(const struct isotherm *isotherm, double loosest, double tightest,
		    const struct theme *theme, struct gauges *gauges);
