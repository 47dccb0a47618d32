#include "render/sprites/figure.h"

#include <math.h>

enum {
	CUTS = 8,
	SMALL_WIDTH = 2 * LINE_PIXELS /* so narrow that its bounds are as good as its outline */
};

/*
 * One row of a figure, cut from left to right into: edge, solid, edge, hole, edge, solid, edge.
 * Only an edge has to be worked out pixel by pixel. With no hole, all the solid is in the first.
 */
struct row {
	int cuts[CUTS];
};

static int cut_at(const struct figure *figure, double x)
{
	return (int)clamp(x + 0.5, figure->bounds.left, figure->bounds.right);
}

static struct row row_without_hole(int left, int solid_left, int solid_right, int right)
{
	return (struct row){{left, solid_left, solid_right, right, right, right, right, right}};
}

static double root(double square)
{
	return square > 0 ? sqrt(square) : 0;
}

static struct row round_row(const struct figure *figure, double y)
{
	double x = figure->x1, radius = figure->radius, hole = figure->hole;
	double rise = (y - figure->y1) * (y - figure->y1);
	double outer = root(radius * radius + radius - rise);
	double solid = root(radius * radius - radius - rise);
	if (hole == 0)
		return row_without_hole(cut_at(figure, x - outer), cut_at(figure, x - solid),
					cut_at(figure, x + solid), cut_at(figure, x + outer));
	double lip = root(hole * hole + hole - rise);
	double halves[] = {outer, greater(solid, lip), lip, root(hole * hole - hole - rise)};
	struct row row;
	for (int i = 0; i < CUTS / 2; i++) {
		row.cuts[i] = cut_at(figure, x - halves[i]);
		row.cuts[CUTS - 1 - i] = cut_at(figure, x + halves[i]);
	}
	return row;
}

static struct row line_row(const struct figure *figure, double y)
{
	double reach = figure->radius + 0.5, rise = figure->y2 - figure->y1;
	double from = figure->x1, to = figure->x2;
	if (rise != 0) {
		from = lerp(figure->x1, figure->x2, clamp((y - reach - figure->y1) / rise, 0, 1));
		to = lerp(figure->x1, figure->x2, clamp((y + reach - figure->y1) / rise, 0, 1));
	}
	int right = cut_at(figure, greater(from, to) + reach);
	return row_without_hole(cut_at(figure, lesser(from, to) - reach), right, right, right);
}

/* How much of the pixel centred on `at` lies between the two. */
static double overlap(double at, double low, double high)
{
	return greater(0, lesser(at + 0.5, high) - greater(at - 0.5, low));
}

/* How far beyond the straight part of a side, which is 0 except in a corner. */
static double beyond(double at, double low, double high, double radius)
{
	return greater(0, greater(low + radius - at, at - (high - radius)));
}

static struct row rect_row(const struct figure *figure, double y)
{
	bool corner = beyond(y, figure->y1, figure->y2, figure->radius) > 0;
	double inset = corner ? greater(figure->radius, 0.5) : 0.5;
	int solid_left = cut_at(figure, figure->x1 + inset);
	int solid_right = max_int(solid_left, cut_at(figure, figure->x2 - inset));
	return row_without_hole(figure->bounds.left, solid_left, solid_right, figure->bounds.right);
}

static struct row figure_row(const struct figure *figure, int y)
{
	int left = figure->bounds.left, right = figure->bounds.right;
	switch (figure->kind) {
	case FIGURE_ROUND:
		return round_row(figure, y + 0.5);
	case FIGURE_LINE:
		return line_row(figure, y + 0.5);
	case FIGURE_RECT:
		return rect_row(figure, y + 0.5);
	default:
		return row_without_hole(left, left, right, right);
	}
}

/* Linear in the squared distance, as for the sprites, which makes the total exactly the area. */
static double disc_cover(double radius, double square)
{
	if (radius < 1)
		return greater(0, radius * radius * (1 - square / 2));
	return clamp(0.5 + (radius * radius - square) / (2 * radius), 0, 1);
}

static double line_cover(const struct figure *figure, double x, double y)
{
	double run = figure->x2 - figure->x1, rise = figure->y2 - figure->y1;
	double length = run * run + rise * rise;
	double along = length > 0 ? clamp((x * run + y * rise) / length, 0, 1) : 0;
	x -= along * run;
	y -= along * rise;
	return clamp(figure->radius + 0.5 - sqrt(x * x + y * y), 0, 1);
}

static double rect_cover(const struct figure *figure, double x, double y)
{
	double cover = overlap(x, figure->x1, figure->x2) * overlap(y, figure->y1, figure->y2);
	double dx = beyond(x, figure->x1, figure->x2, figure->radius);
	double dy = beyond(y, figure->y1, figure->y2, figure->radius);
	if (dx == 0 || dy == 0 || figure->radius < 0.5)
		return cover;
	return clamp(figure->radius + 0.5 - sqrt(dx * dx + dy * dy), 0, cover);
}

static double figure_cover(const struct figure *figure, double x, double y)
{
	if (figure->kind == FIGURE_RECT)
		return rect_cover(figure, x, y);
	x -= figure->x1;
	y -= figure->y1;
	if (figure->kind == FIGURE_LINE)
		return line_cover(figure, x, y);
	double square = x * x + y * y;
	return greater(0, disc_cover(figure->radius, square) - disc_cover(figure->hole, square));
}

static void paint_edge(const struct figure *figure, uint32_t *pixels, int left, int right, int y)
{
	const uint32_t ends = figure->colour & 0xff00ff, middle = figure->colour & 0xff00;
	for (int x = left; x < right; x++) {
		uint32_t share =
			(int)(figure_cover(figure, x + 0.5, y + 0.5) * figure->opacity + 0.5);
		uint32_t rest = OPAQUE - share, pixel = pixels[x];
		pixels[x] = (((pixel & 0xff00ff) * rest + ends * share) >> 8 & 0xff00ff) |
			    (((pixel & 0xff00) * rest + middle * share) >> 8 & 0xff00);
	}
}

static void paint_solid(const struct figure *figure, uint32_t *pixels, struct run run, int y,
			const struct painter *painter)
{
	int count = run.right - run.left, opacity = figure->opacity;
	if (figure->kind == FIGURE_IMAGE) {
		int left = (int)(figure->x1 * SUBPIXELS), top = (int)(figure->y1 * SUBPIXELS);
		const struct image *image = &figure->image;
		struct source source = {
			.pixels = image->pixels + (y - (top >> SUBPIXEL_BITS)) * image->stride +
				  (run.left - (left >> SUBPIXEL_BITS)),
			.stride = image->stride,
			.x = left & (SUBPIXELS - 1),
			.y = top & (SUBPIXELS - 1),
		};
		painter->image(pixels + run.left, count, &source, opacity);
		return;
	}
	if (figure->kind == FIGURE_RECT)
		opacity = (int)(overlap(y + 0.5, figure->y1, figure->y2) * opacity + 0.5);
	painter->fill(pixels + run.left, count, figure->colour, opacity);
}

void figure_paint(const struct figure *figure, const struct canvas *canvas,
		  const struct lines *lines, const struct painter *painter)
{
	struct bounds area = bounds_meet(figure->bounds, canvas->bounds);
	for (int y = area.top; y < area.bottom; y++) {
		struct row row = figure_row(figure, y);
		uint32_t *pixels = canvas_at(canvas, 0, y);
		for (const int *cuts = row.cuts; cuts < row.cuts + CUTS; cuts += CUTS / 2) {
			if (cuts[0] == cuts[3])
				continue;
			struct run run = {.right = cuts[1]};
			while (run.right < cuts[2] && lines_next_run(lines, y, cuts[2], &run))
				paint_solid(figure, pixels, run, y, painter);
			paint_edge(figure, pixels, cuts[0], cuts[1], y);
			paint_edge(figure, pixels, cuts[2], cuts[3], y);
		}
	}
}

bool figure_equal(const struct figure *a, const struct figure *b)
{
	return a->kind == b->kind && a->x1 == b->x1 && a->y1 == b->y1 && a->x2 == b->x2 &&
	       a->y2 == b->y2 && a->radius == b->radius && a->hole == b->hole &&
	       a->colour == b->colour && a->opacity == b->opacity &&
	       a->image.stamp == b->image.stamp;
}

static void add_span(struct lines *lines, int left, int right, int y)
{
	if (left < right)
		lines_add(lines, (struct bounds){left, y, right, y + 1});
}

void figure_add_lines(const struct figure *figure, struct bounds band, struct lines *lines)
{
	struct bounds area = bounds_meet(figure->bounds, band);
	if (area.right - area.left <= SMALL_WIDTH || figure->kind == FIGURE_RECT ||
	    figure->kind == FIGURE_IMAGE) {
		lines_add(lines, area);
		return;
	}
	for (int y = area.top; y < area.bottom; y++) {
		struct row row = figure_row(figure, y);
		add_span(lines, row.cuts[0], row.cuts[3], y);
		add_span(lines, row.cuts[4], row.cuts[7], y);
	}
}

static bool is_solid_disc(const struct figure *figure)
{
	return figure->kind == FIGURE_ROUND && figure->hole == 0;
}

/* Rows that a figure does not reach are empty. */
static struct row row_within(const struct figure *figure, int y)
{
	bool reached = y >= figure->bounds.top && y < figure->bounds.bottom;
	return reached ? round_row(figure, y + 0.5) : (struct row){0};
}

void figure_add_changes(const struct figure *a, const struct figure *b, struct bounds band,
			struct lines *lines)
{
	if (!is_solid_disc(a) || !is_solid_disc(b) || a->colour != b->colour ||
	    a->opacity != b->opacity) {
		figure_add_lines(a, band, lines);
		figure_add_lines(b, band, lines);
		return;
	}
	int top = max_int(min_int(a->bounds.top, b->bounds.top), band.top);
	int bottom = min_int(max_int(a->bounds.bottom, b->bounds.bottom), band.bottom);
	for (int y = top; y < bottom; y++) {
		struct row one = row_within(a, y), other = row_within(b, y);
		int shared_left = max_int(one.cuts[1], other.cuts[1]);
		int shared_right = min_int(one.cuts[2], other.cuts[2]);
		if (shared_left < shared_right) {
			add_span(lines, min_int(one.cuts[0], other.cuts[0]), shared_left, y);
			add_span(lines, shared_right, max_int(one.cuts[3], other.cuts[3]), y);
		} else {
			add_span(lines, one.cuts[0], one.cuts[3], y);
			add_span(lines, other.cuts[0], other.cuts[3], y);
		}
	}
}
