#include "render/sprites/figure.h"

#include "render/sprites/outline.h"

enum {
	SMALL_WIDTH = 2 * LINE_PIXELS /* so narrow that its bounds are as good as its outline */
};

void figure_paint_image(const struct figure *figure, const struct canvas *canvas,
			const struct line_rows *rows, const struct painter *painter)
{
	const struct bounds area = bounds_meet(figure->bounds, canvas->bounds);
	const struct image *image = &figure->image;
	const int left = (int)(figure->x1 * SUBPIXELS), top = (int)(figure->y1 * SUBPIXELS);
	for (int y = area.top; y < area.bottom; y++) {
		for (struct run run = {.right = area.left};
		     line_rows_next_run(rows, y, area.right, &run);) {
			struct source source = {
				.pixels = image->pixels +
					  (y - (top >> SUBPIXEL_BITS)) * image->stride +
					  (run.left - (left >> SUBPIXEL_BITS)),
				.stride = image->stride,
				.x = left & (SUBPIXELS - 1),
				.y = top & (SUBPIXELS - 1),
			};
			painter->image(canvas_at(canvas, run.left, y), run.right - run.left,
				       &source, figure->opacity);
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

static inline void add_span(struct lines *lines, int left, int right, int row)
{
	if (left < right)
		lines_add_span(lines, left, right, UINT32_C(1) << row);
}

void figure_add_lines(const struct figure *figure, struct bounds band, struct lines *lines,
		      const struct outliner *outliner)
{
	struct bounds area = bounds_meet(figure->bounds, band);
	if (area.right - area.left <= SMALL_WIDTH || figure->kind == FIGURE_RECT ||
	    figure->kind == FIGURE_IMAGE) {
		lines_add(lines, area);
		return;
	}
	struct outline outline;
	outliner->trace(figure, band.top, &outline);
	for (const struct spans *spans = outline.spans; spans < outline.spans + outline.count;
	     spans++) {
		for (int row = area.top - band.top; row < area.bottom - band.top; row++)
			add_span(lines, spans->left[row], spans->right[row], row);
	}
}

static bool is_solid(const struct figure *figure)
{
	return figure->kind == FIGURE_RECT || (figure->kind == FIGURE_ROUND && figure->hole == 0);
}

void figure_add_changes(const struct figure *a, const struct figure *b, struct bounds band,
			struct lines *lines, const struct outliner *outliner)
{
	if (!is_solid(a) || !is_solid(b) || a->colour != b->colour || a->opacity != b->opacity) {
		figure_add_lines(a, band, lines, outliner);
		figure_add_lines(b, band, lines, outliner);
		return;
	}
	struct outline before, after;
	outliner->trace(a, band.top, &before);
	outliner->trace(b, band.top, &after);
	const struct spans *one = before.spans, *other = after.spans;
	for (int row = 0; row < BAND_ROWS; row++) {
		int shared_left = max_int(one->solid_left[row], other->solid_left[row]);
		int shared_right = min_int(one->solid_right[row], other->solid_right[row]);
		if (shared_left < shared_right) {
			add_span(lines, min_int(one->left[row], other->left[row]), shared_left,
				 row);
			add_span(lines, shared_right, max_int(one->right[row], other->right[row]),
				 row);
		} else {
			add_span(lines, one->left[row], one->right[row], row);
			add_span(lines, other->left[row], other->right[row], row);
		}
	}
}
