/* A chart: its title, a key to its series, the plot, and the words under the axis. */
#include "base/hash.h"
#include "render/overlay/image.h"
#include "render/overlay/parts.h"

/* Where a point lies on the screen. Values out of range, or not numbers, stop at the edge. */
static struct vec plot_point(const struct chart *chart, struct rect plot, struct point point)
{
	double across = (point.x - chart->x_min) / (double)(chart->x_max - chart->x_min);
	double up = (point.y - chart->y_min) / (double)(chart->y_max - chart->y_min);
	return vec(plot.x + plot.width * (across > 0 ? lesser(across, 1) : 0),
		   area_bottom(plot) - plot.height * (up > 0 ? lesser(up, 1) : 0));
}

static uint32_t series_colour(const struct pen *pen, const struct series *series, double share)
{
	if (series->ramped)
		return theme_ramp(pen->look->theme, share);
	/* Theory is drawn in the theme's ink, which the venue's ground may have replaced. */
	return series->colour == pen->look->theme->ink ? pen->inks.ink : series->colour;
}

/* On whole pixels, so that every bar is sharp, and only those that change are painted. */
static void add_bars(const struct pen *pen, const struct chart *chart, const struct series *series,
		     struct rect plot)
{
	const struct point *points = series->points;
	double span = plot_point(chart, plot, points[series->count - 1]).x -
		      plot_point(chart, plot, points[0]).x;
	double pitch = series->count > 1 ? span / (double)(series->count - 1) : plot.width / 4.0;
	int gap = pitch >= 4 ? max_int(1, (int)(pitch / 6)) : 0;
	for (size_t i = 0; i < series->count; i++) {
		struct vec top = plot_point(chart, plot, points[i]);
		/* Neighbours work out the edge that they share alike, or rounding would part them.
		 */
		double next = i + 1 < series->count ? plot_point(chart, plot, points[i + 1]).x
						    : top.x + pitch;
		double back = (pitch - gap) / 2;
		struct rect bar = area_between((int)lround(top.x - back), (int)lround(top.y),
					       (int)lround(next - back) - gap, area_bottom(plot));
		pen_fill(pen, area_common(bar, plot),
			 series_colour(pen, series, (top.x - plot.x) / plot.width));
	}
}

static double curve_width(const struct pen *pen)
{
	return greater(1.25, 2.6 * pen->sizes.unit);
}

/* The mask has a border round the plot, so that ink at its edge is whole. */
static cairo_surface_t *curve_mask_create(const struct chart *chart, const struct series *series,
					  struct rect area, int border, double width)
{
	struct rect plot =
		area_grown((struct rect){0, 0, area.width, area.height}, -border, -border);
	cairo_surface_t *mask = image_create(CAIRO_FORMAT_A8, area.width, area.height);
	cairo_t *cairo = cairo_create(mask);
	for (size_t i = 0; i < series->count; i++) {
		struct vec at = plot_point(chart, plot, series->points[i]);
		cairo_line_to(cairo, at.x, at.y);
	}
	cairo_set_line_width(cairo, width);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_stroke(cairo);
	cairo_destroy(cairo);
	return mask;
}

static void paint_mask(cairo_t *cairo, const struct item *item)
{
	paint_colour(cairo, item->look.colour, 0);
	cairo_mask_surface(cairo, (cairo_surface_t *)item->subject, item->area.x, item->area.y);
}

/* Stroking is slow, so it is done once, however often the bars under the curve are repainted. */
static void add_curve(const struct pen *pen, const struct chart *chart, const struct series *series,
		      struct rect plot)
{
	int border = (int)ceil(curve_width(pen));
	struct rect area = area_grown(plot, border, border);
	double frame[] = {chart->x_min, chart->x_max, chart->y_min,
			  chart->y_max, area.width,   area.height};
	uint64_t key = hash_bytes(hash_text(HASH_START, "curve"), series->points,
				  series->count * sizeof(struct point));
	for (size_t i = 0; i < LENGTH(frame); i++)
		key = hash_number(key, frame[i]);
	cairo_surface_t *mask = cache_find(pen->cache, key);
	if (!mask)
		mask = image_keep(pen->cache, key,
				  curve_mask_create(chart, series, area, border, curve_width(pen)));
	sheet_add(pen->sheet, &(struct item){.paint = paint_mask,
					     .subject = mask,
					     .content = key,
					     .area = area,
					     .look.colour = series_colour(pen, series, 0.5),
					     .whole_pixels = true});
}

static void add_dot(const struct pen *pen, struct vec at, uint32_t colour)
{
	int radius = pen_scale(pen, 4, 2);
	struct rect centre = {(int)lround(at.x), (int)lround(at.y), 0, 0};
	pen_plate(pen, area_grown(centre, radius, radius),
		  (struct item_look){.colour = colour, .radius = radius});
}

static void add_plot(const struct pen *pen, const struct chart *chart, struct rect plot)
{
	pen_fill(pen, area_cut_bottom(&plot, pen->sizes.hairline), pen->inks.line);
	/* Theory stays in sight over the bars, and measured dots over theory. */
	for (unsigned style = SERIES_BARS; style <= SERIES_DOTS; style++) {
		for (size_t i = 0; i < chart->series_count; i++) {
			const struct series *series = &chart->series[i];
			if (series->style != style || !series->count)
				continue;
			if (style == SERIES_BARS)
				add_bars(pen, chart, series, plot);
			else if (style == SERIES_LINE)
				add_curve(pen, chart, series, plot);
			for (size_t j = 0; style == SERIES_DOTS && j < series->count; j++) {
				struct vec at = plot_point(chart, plot, series->points[j]);
				add_dot(pen, at,
					series_colour(pen, series, (at.x - plot.x) / plot.width));
			}
		}
	}
}

static void add_swatch(const struct pen *pen, const struct series *series, struct rect area)
{
	uint32_t colour = series_colour(pen, series, 0.25);
	int side = area.width * 2 / 3;
	if (series->style == SERIES_DOTS)
		add_dot(pen, vec(area.x + area.width / 2.0, area.y + area.height / 2.0), colour);
	else if (series->style == SERIES_BARS)
		pen_fill(pen, area_centred(area, side, side), colour);
	else
		pen_fill(pen, area_centred(area, area.width, (int)lround(curve_width(pen))),
			 colour);
}

/*
 * The series' names stand over the plot, where no data can reach them and they need never move.
 * Returns their height, and only measures unless `writing`.
 */
static int add_key(const struct pen *pen, const struct chart *chart, struct rect area, bool writing)
{
	struct type type = pen->sizes.label;
	type.size = pen_scale(pen, 23, type.least);
	int line = line_height(type.size), swatch = type.size * 5 / 6, gap = type.size / 3;
	int height = 0;
	struct rect row = {0};
	for (size_t i = 0; i < chart->series_count; i++) {
		const struct text *text = typesetter_fit(pen->typesetter, chart->series[i].label,
							 type, area.width - swatch - gap, 2 * line);
		if (!text->line_count)
			continue;
		if (swatch + gap + text->width > row.width || text->line_count > 1) {
			row = (struct rect){area.x, area.y + height, area.width, text->height};
			height += text->height;
		}
		struct rect mark = pen_cut_start(pen, &row, swatch);
		pen_cut_start(pen, &row, gap);
		struct rect room = pen_cut_start(pen, &row, text->width);
		pen_cut_start(pen, &row, type.size * 3 / 4);
		if (writing) {
			add_swatch(pen, &chart->series[i], area_cut_top(&mark, text->pitch));
			pen_place(pen, text, room, ALIGN_START | ALIGN_TOP, pen->inks.soft);
		}
	}
	return height;
}

static const struct text *title_of(const struct pen *pen, const struct chart *chart, int width)
{
	struct type type = pen->sizes.heading;
	const struct text *text =
		typesetter_fit(pen->typesetter, chart->title, type, width, line_height(type.size));
	if (!text->clipped && text->size >= pen->sizes.label.size * 7 / 8)
		return text;
	type.size = pen->sizes.label.size;
	return typesetter_fit(pen->typesetter, chart->title, type, width,
			      2 * line_height(type.size));
}

static int axis_height(const struct pen *pen, const struct chart *chart)
{
	bool worded = is_worded(chart->x_low) || is_worded(chart->x_high);
	return worded ? line_height(pen->sizes.label.size) + pen_scale(pen, 8, 1) : 0;
}

static void add_axis_words(const struct pen *pen, const struct chart *chart, struct rect area)
{
	struct type type = pen->sizes.label;
	area = area_cut_bottom(&area, line_height(type.size));
	int low = typesetter_line(pen->typesetter, chart->x_low, type)->width;
	int high = typesetter_line(pen->typesetter, chart->x_high, type)->width;
	int room = area.width - type.size / 2;
	if (low + high > room) {
		type.size = type.least;
		low = typesetter_line(pen->typesetter, chart->x_low, type)->width;
		high = typesetter_line(pen->typesetter, chart->x_high, type)->width;
	}
	if (low + high > room)
		return;
	pen_place(pen, typesetter_line(pen->typesetter, chart->x_low, type), area, ALIGN_LEFT,
		  pen->inks.faint);
	pen_place(pen, typesetter_line(pen->typesetter, chart->x_high, type), area, ALIGN_RIGHT,
		  pen->inks.faint);
}

int chart_least_height(const struct pen *pen, const struct chart *chart, int width)
{
	return title_of(pen, chart, width)->height +
	       add_key(pen, chart, (struct rect){0, 0, width, 0}, false) + pen_scale(pen, 130, 40) +
	       axis_height(pen, chart);
}

void chart_add(const struct pen *pen, const struct chart *chart, struct rect area)
{
	const struct text *title = title_of(pen, chart, area.width);
	pen_place(pen, title, area_cut_top(&area, title->height), ALIGN_START, pen->inks.ink);
	area_cut_top(&area, pen_scale(pen, 6, 1));
	area_cut_top(&area, add_key(pen, chart, area, true) + pen_scale(pen, 12, 3));
	add_axis_words(pen, chart, area_cut_bottom(&area, axis_height(pen, chart)));
	if (!area_is_empty(area))
		add_plot(pen, chart, area);
}
