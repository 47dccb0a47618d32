/* What a scene measures: figures for the report, and the readings and chart on screen. */
#pragma once

#include "settings/words.h"
#include "view/view.h"

enum {
	MAX_FIGURES = 32
};

struct figure {
	const char *name;
	double value;
};

struct gauges {
	struct view_gauges view;
	size_t figure_count;
	struct figure figures[MAX_FIGURES];
	const struct words *words;
	const char *scope;
};

struct chart_def {
	const char *title, *x_low, *x_high; /* keys of words; the last two may be NULL */
	double x_min, x_max, y_min, y_max;
};

void gauges_init(struct gauges *gauges, const struct words *words, const char *scope);

/* For the report alone. `name` must outlive the gauges. */
void gauges_record(struct gauges *gauges, const char *name, double value);
/*
 * For the report and the screen. Its label is the word "reading.NAME", and if there is a word
 * "format.NAME", such as "{1}%", the number is put into it.
 */
void gauges_show(struct gauges *gauges, const char *name, double value, int decimals);
/* Two numbers on screen under one label, through "format.NAME" or else "format.pair". */
void gauges_show_pair(struct gauges *gauges, const char *name, double first, double second,
		      int decimals);

void gauges_chart(struct gauges *gauges, const struct chart_def *def);
/* Adds a series to the chart. `label` is the key of a word, or NULL. */
struct series *gauges_series(struct gauges *gauges, enum series_style style, const char *label,
			     uint32_t colour);
void series_add(struct series *series, double x, double y);
