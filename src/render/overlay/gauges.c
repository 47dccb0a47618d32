/* The readings, and the sharing of their room with the chart. */
#include "render/overlay/parts.h"

int reading_height(const struct pen *pen)
{
	return line_height(pen->sizes.label.size) + line_height(pen->sizes.value.size);
}

/* With the figures a size smaller. */
static int tight_reading_height(const struct pen *pen)
{
	return line_height(pen->sizes.label.size) + line_height(pen->sizes.value.size * 7 / 8);
}

static int reading_gap(const struct pen *pen)
{
	return pen_scale(pen, 14, 3);
}

static void add_reading(const struct pen *pen, const struct reading *reading, struct rect cell)
{
	const struct sizes *sizes = &pen->sizes;
	int figures =
		cell.height >= reading_height(pen) ? sizes->value.size : sizes->value.size * 7 / 8;
	int line = line_height(sizes->label.size);
	/* A long label takes a second line: from spare room if there is any, else from the value.
	 */
	const struct text *label =
		typesetter_fit(pen->typesetter, reading->label, sizes->label, cell.width, line);
	if (label->clipped || label->size < sizes->label.size * 3 / 4) {
		line = clamp_int(cell.height - line_height(figures),
				 2 * line_height(sizes->label.least), 2 * line);
		label = typesetter_fit(pen->typesetter, reading->label, sizes->label, cell.width,
				       line);
	}
	pen_place(pen, label, area_cut_top(&cell, line), ALIGN_START, pen->inks.faint);
	struct type type = sizes->value;
	type.size = figures;
	pen_write(pen, reading->value, type, area_cut_top(&cell, line_height(figures)), ALIGN_START,
		  pen->inks.ink);
}

/* The least room in which any reading can be shown. */
static int least_cell_height(const struct pen *pen)
{
	return max_int(tight_reading_height(pen), 3 * line_height(pen->sizes.label.least));
}

/* As many as fit, in a grid. */
static void add_readings(const struct pen *pen, const struct view_gauges *gauges, struct rect area,
			 int columns)
{
	int count = (int)gauges->reading_count;
	int rows = min_int((count + columns - 1) / columns, area.height / least_cell_height(pen));
	if (rows == 0)
		return;
	int pitch =
		min_int(area.height / rows, max_int(reading_height(pen), least_cell_height(pen)) +
						    2 * reading_gap(pen));
	for (int i = 0; i < min_int(count, rows * columns); i++) {
		struct rect row = {area.x, area.y + i / columns * pitch, area.width, pitch};
		add_reading(pen, &gauges->readings[i],
			    pen_column(pen, row, columns, pen_scale(pen, 24, 6), i % columns));
	}
}

/* The chart over the readings, of which the last give way to it, though never the first two. */
static void add_stacked(const struct pen *pen, const struct view_gauges *gauges, struct rect area,
			int columns)
{
	int rows = ((int)gauges->reading_count + columns - 1) / columns,
	    gap = pen_scale(pen, 26, 3);
	if (gauges->chart.series_count) {
		int least = chart_least_height(pen, &gauges->chart, area.width) + gap;
		int tight = least_cell_height(pen);
		int shown = min_int(rows, (area.height - least) / tight);
		if (area.height >= least && shown >= min_int(rows, columns > 1 ? 1 : 2)) {
			int loose = max_int(reading_height(pen) + reading_gap(pen), tight);
			int wanted = clamp_int(area.height - shown * loose, least * 9 / 8,
					       max_int(least, area.width));
			struct rect chart =
				area_cut_top(&area, min_int(wanted, area.height - shown * tight));
			area_cut_bottom(&chart, gap);
			chart_add(pen, &gauges->chart, chart);
		}
	}
	add_readings(pen, gauges, area, columns);
}

void gauges_add(const struct pen *pen, const struct view_gauges *gauges, struct rect area)
{
	int widest = pen_scale(pen, 230, 74), gutter = pen_scale(pen, 54, 10);
	struct rect beside = area, chart = pen_cut_start(pen, &beside, (area.width - gutter) / 2);
	pen_cut_start(pen, &beside, gutter);
	if (area.width < 3 * area.height / 2) {
		add_stacked(pen, gauges, area, 1);
	} else if (gauges->chart.series_count &&
		   area.height >= chart_least_height(pen, &gauges->chart, chart.width)) {
		chart_add(pen, &gauges->chart, gauges->reading_count ? chart : area);
		bool fits = (int)gauges->reading_count * least_cell_height(pen) <= area.height;
		add_readings(pen, gauges, beside, fits || pen->sizes.compact ? 1 : 2);
	} else {
		int columns = area.height >= 2 * least_cell_height(pen) ? 2 : area.width / widest;
		add_readings(pen, gauges, area,
			     clamp_int(columns, 1, max_int(2, (int)gauges->reading_count)));
	}
}
