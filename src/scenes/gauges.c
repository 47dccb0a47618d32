#include "scenes/gauges.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const char *required_word(const struct gauges *gauges, const char *key)
{
	const char *text = words_find(gauges->words, gauges->scope, key);
	assert(text);
	return text;
}

static const char *word_or_nothing(const struct gauges *gauges, const char *key)
{
	return key ? required_word(gauges, key) : "";
}

void gauges_init(struct gauges *gauges, const struct words *words, const char *scope)
{
	memset(gauges, 0, sizeof(*gauges));
	gauges->words = words;
	gauges->scope = scope;
}

void gauges_record(struct gauges *gauges, const char *name, double value)
{
	assert(gauges->figure_count < MAX_FIGURES);
	gauges->figures[gauges->figure_count++] = (struct figure){name, value};
}

static void add_reading(struct gauges *gauges, const char *name, const char *usual_format,
			const double numbers[2], int decimals)
{
	assert(gauges->view.reading_count < MAX_READINGS);
	struct reading *reading = &gauges->view.readings[gauges->view.reading_count++];
	char key[SHORT_TEXT], first[SHORT_TEXT], second[SHORT_TEXT];
	snprintf(key, sizeof(key), "reading.%s", name);
	reading->label = required_word(gauges, key);
	snprintf(key, sizeof(key), "format.%s", name);
	const char *format = words_find(gauges->words, gauges->scope, key);
	words_fill(reading->value, sizeof(reading->value), format ? format : usual_format,
		   words_number(gauges->words, first, sizeof(first), numbers[0], decimals),
		   words_number(gauges->words, second, sizeof(second), numbers[1], decimals));
}

void gauges_show(struct gauges *gauges, const char *name, double value, int decimals)
{
	gauges_record(gauges, name, value);
	add_reading(gauges, name, "{1}", (double[]){value, 0}, decimals);
}

void gauges_show_pair(struct gauges *gauges, const char *name, double first, double second,
		      int decimals)
{
	add_reading(gauges, name, required_word(gauges, "format.pair"), (double[]){first, second},
		    decimals);
}

void gauges_chart(struct gauges *gauges, const struct chart_def *def)
{
	struct chart *chart = &gauges->view.chart;
	chart->title = required_word(gauges, def->title);
	text_copy(chart->x_low, sizeof(chart->x_low), word_or_nothing(gauges, def->x_low));
	text_copy(chart->x_high, sizeof(chart->x_high), word_or_nothing(gauges, def->x_high));
	chart->x_min = (float)def->x_min;
	chart->x_max = (float)def->x_max;
	chart->y_min = (float)def->y_min;
	chart->y_max = (float)def->y_max;
}

struct series *gauges_series(struct gauges *gauges, enum series_style style, const char *label,
			     uint32_t colour)
{
	struct chart *chart = &gauges->view.chart;
	assert(chart->series_count < MAX_SERIES);
	struct series *series = &chart->series[chart->series_count++];
	series->style = style;
	series->label = word_or_nothing(gauges, label);
	series->colour = colour;
	return series;
}

void series_add(struct series *series, double x, double y)
{
	assert(series->count < MAX_POINTS);
	series->points[series->count++] = (struct point){(float)x, (float)y};
}
