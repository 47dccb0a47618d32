#include "render/sprites/outline.h"

#include "render/sprites/blend.h"
#include "render/sprites/numbers.h"

/* A vector's worth of rows: outer left, solid left, solid right, outer right. */
struct cuts {
	floats at[4];
};

INLINE floats within(floats value, float low, float high)
{
	return smallest(largest(value, all_floats(low)), all_floats(high));
}

INLINE floats positive(floats value)
{
	return largest(value, all_floats(0));
}

/* How much of the pixel centred on `at` lies between the two. */
INLINE floats overlap(floats at, float low, float high)
{
	return positive(smallest(at + 0.5F, all_floats(high)) -
			largest(at - 0.5F, all_floats(low)));
}

/* How far beyond the straight part of a side, which is 0 except in a corner. */
INLINE floats beyond(floats at, float low, float high, float radius)
{
	return positive(largest(low + radius - at, at - (high - radius)));
}

/* Half the chord of the circle that is half a pixel outside (side 1) or inside (-1) an edge. */
INLINE floats half_chord(float radius, float side, floats rise)
{
	return root(positive(radius * (radius + side) - rise * rise));
}

/* A ring has a `far_side`, to the right of its hole. */
INLINE struct cuts cut_round(const struct figure *figure, floats y, struct cuts *far_side)
{
	const float x = figure->x1;
	floats rise = y - figure->y1;
	floats outer = half_chord(figure->radius, 1, rise),
	       solid = half_chord(figure->radius, -1, rise);
	if (!far_side)
		return (struct cuts){{x - outer, x - solid, x + solid, x + outer}};
	floats lip = half_chord(figure->hole, 1, rise), hole = half_chord(figure->hole, -1, rise);
	solid = largest(solid, lip);
	*far_side = (struct cuts){{x + hole, x + lip, x + solid, x + outer}};
	return (struct cuts){{x - outer, x - solid, x - lip, x - hole}};
}

INLINE struct cuts cut_line(const struct figure *figure, floats y)
{
	float reach = figure->radius + 0.5F, run = figure->x2 - figure->x1;
	float rise = figure->y2 - figure->y1;
	floats from = all_floats(figure->x1), to = all_floats(figure->x2);
	if (rise != 0) {
		from = figure->x1 + run * within((y - reach - figure->y1) / rise, 0, 1);
		to = figure->x1 + run * within((y + reach - figure->y1) / rise, 0, 1);
	}
	floats right = largest(from, to) + reach;
	return (struct cuts){{smallest(from, to) - reach, right, right, right}};
}

/* The top and bottom rows, which are not wholly covered, count as edge. */
INLINE struct cuts cut_rect(const struct figure *figure, floats y)
{
	ints corner = beyond(y, figure->y1, figure->y2, figure->radius) > 0;
	floats inset =
		largest((floats)((ints)all_floats(figure->radius) & corner), all_floats(0.5F));
	floats left = all_floats(figure->bounds.left), right = all_floats(figure->bounds.right);
	ints whole_row = overlap(y, figure->y1, figure->y2) >= 1;
	return (struct cuts){{left, figure->x1 + inset,
			      (floats)((ints)(figure->x2 - inset) & whole_row), right}};
}

/* Whatever the arithmetic gave, the cuts come out in order, and between `low` and `high`. */
INLINE floats keep_cuts(struct spans *spans, int row, const struct cuts *cuts, floats low,
			floats high)
{
	int32_t *const kept[] = {spans->left, spans->solid_left, spans->solid_right, spans->right};
#pragma GCC unroll 4
	for (int i = 0; i < 4; i++) {
		low = smallest(largest(cuts->at[i] + 0.5F, low), high);
		store(kept[i] + row, (words)whole(low));
	}
	return low;
}

INLINE void trace_as(struct figure figure, enum figure_kind kind, int count, int top,
		     struct outline *outline)
{
	const struct bounds bounds = figure.bounds;
	outline->count = count;
	for (int row = 0; row < BAND_ROWS; row += LANES) {
		ints rows = counting() + top + row;
		ints reached = (rows >= bounds.top) & (rows < bounds.bottom);
		floats y = fractional(rows) + 0.5F, low = all_floats(bounds.left);
		floats high = fractional(bounds.left + ((bounds.right - bounds.left) & reached));
		struct cuts cuts = {{low, low, low, low}}, far_side = cuts;
		if (top + row + LANES > bounds.top && top + row < bounds.bottom)
			cuts = kind == FIGURE_ROUND
				       ? cut_round(&figure, y, count > 1 ? &far_side : NULL)
			       : kind == FIGURE_LINE ? cut_line(&figure, y)
						     : cut_rect(&figure, y);
		low = keep_cuts(&outline->spans[0], row, &cuts, low, high);
		if (count > 1)
			keep_cuts(&outline->spans[1], row, &far_side, low, high);
	}
}

static void trace_outline(const struct figure *figure, int top, struct outline *outline)
{
	if (figure->kind != FIGURE_ROUND)
		trace_as(*figure, figure->kind, 1, top, outline);
	else if (figure->hole == 0)
		trace_as(*figure, FIGURE_ROUND, 1, top, outline);
	else
		trace_as(*figure, FIGURE_ROUND, 2, top, outline);
}

/* Coverage is level - square * fall: linear in the squared distance, as for the sprites. */
struct rim {
	float level, fall;
};

INLINE struct rim rim_of(float radius)
{
	return radius < 1 ? (struct rim){radius * radius, radius * radius / 2}
			  : (struct rim){0.5F + radius / 2, 0.5F / radius};
}

/* What is worked out once for a figure, and not for each pixel. */
struct shader {
	struct figure figure;
	struct rim rim, hole;
	float run, rise, per_length;
};

INLINE floats cover_at(const struct shader *shader, enum figure_kind kind, bool hollow, floats x,
		       floats y)
{
	const struct figure *figure = &shader->figure;
	if (kind == FIGURE_RECT) {
		floats cover =
			overlap(x, figure->x1, figure->x2) * overlap(y, figure->y1, figure->y2);
		x = beyond(x, figure->x1, figure->x2, figure->radius);
		y = beyond(y, figure->y1, figure->y2, figure->radius);
		floats rounded = positive(figure->radius + 0.5F - root(x * x + y * y));
		return figure->radius < 0.5F ? cover : smallest(cover, rounded);
	}
	x -= figure->x1;
	y -= figure->y1;
	if (kind == FIGURE_LINE) {
		floats along =
			within((x * shader->run + y * shader->rise) * shader->per_length, 0, 1);
		x -= along * shader->run;
		y -= along * shader->rise;
		return within(figure->radius + 0.5F - root(x * x + y * y), 0, 1);
	}
	floats square = x * x + y * y;
	floats cover = within(shader->rim.level - square * shader->rim.fall, 0, 1);
	return hollow ? positive(cover -
				 within(shader->hole.level - square * shader->hole.fall, 0, 1))
		      : cover;
}

/* One row of some spans. */
struct span {
	int left, solid_left, solid_right, right, y;
};

/* The span has the last word on each pixel, as spans alone decide which lines have changed. */
INLINE void shade_edge(const struct shader *shader, enum figure_kind kind, bool hollow,
		       struct span span, uint32_t *line, int x)
{
	const int opacity = shader->figure.opacity;
#pragma GCC unroll 2
	for (int i = 0; i < LINE_PIXELS; i += LANES) {
		if (LANES < 8 && (x + i >= span.right || x + i + LANES <= span.left))
			continue;
		ints xs = counting() + x + i;
		floats cover = cover_at(shader, kind, hollow, fractional(xs) + 0.5F,
					all_floats((float)span.y + 0.5F));
		ints share = whole(cover * (float)opacity + 0.5F);
		ints outer = (xs < span.solid_left) | (xs >= span.solid_right);
		share = ((share & outer) | (opacity & ~outer)) & ~(xs < span.left) &
			(xs < span.right);
		store(line + i,
		      mix(load(line + i), all_words(shader->figure.colour), twice((words)share)));
	}
}

INLINE void shade_solid(uint32_t *pixels, uint64_t bits, words colour, int opacity)
{
	for (; bits; bits &= bits - 1) {
		uint32_t *line = pixels + (ptrdiff_t)__builtin_ctzll(bits) * LINE_PIXELS;
#pragma GCC unroll 4
		for (int i = 0; i < LINE_PIXELS; i += LANES)
			store(line + i, opacity == OPAQUE
						? colour
						: mix(load(line + i), colour, all_halves(opacity)));
	}
}

/* The lines of a word that end within so many pixels of its start. */
INLINE uint64_t lines_before(int pixels)
{
	unsigned count = (unsigned)max_int(pixels, 0) / LINE_PIXELS;
	return count < WORD_LINES ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

INLINE void shade_spans(const struct shader *shader, enum figure_kind kind, bool hollow,
			const struct spans *spans, struct canvas canvas,
			const struct line_rows *rows)
{
	const struct bounds area = bounds_meet(shader->figure.bounds, canvas.bounds);
	for (int y = area.top, row = y - canvas.bounds.top; y < area.bottom; y++, row++) {
		const struct span span = {spans->left[row], spans->solid_left[row],
					  spans->solid_right[row], spans->right[row], y};
		if (span.left == span.right)
			continue;
		for (int x = span.left & -WORD_PIXELS; x < span.right; x += WORD_PIXELS) {
			uint32_t *pixels = canvas_at(&canvas, x, y);
			uint64_t bits = line_rows_within(rows, (unsigned)x / WORD_PIXELS, y,
							 span.left, span.right);
			uint64_t solid = bits & lines_before(span.solid_right - x) &
					 ~lines_before(span.solid_left + LINE_PIXELS - 1 - x);
			shade_solid(pixels, solid, all_words(shader->figure.colour),
				    shader->figure.opacity);
			for (bits &= ~solid; bits; bits &= bits - 1) {
				int along = __builtin_ctzll(bits) * LINE_PIXELS;
				shade_edge(shader, kind, hollow, span, pixels + along, x + along);
			}
		}
	}
}

static void shade_figure(const struct figure *figure, const struct canvas *canvas,
			 const struct line_rows *rows)
{
	struct outline outline;
	trace_outline(figure, canvas->bounds.top, &outline);
	float run = figure->x2 - figure->x1, rise = figure->y2 - figure->y1;
	float length = run * run + rise * rise;
	const struct shader shader = {
		*figure, rim_of(figure->radius),     rim_of(figure->hole), run,
		rise,    length > 0 ? 1 / length : 0};
	if (figure->kind == FIGURE_LINE)
		shade_spans(&shader, FIGURE_LINE, false, outline.spans, *canvas, rows);
	else if (figure->kind == FIGURE_RECT)
		shade_spans(&shader, FIGURE_RECT, false, outline.spans, *canvas, rows);
	else if (outline.count == 1)
		shade_spans(&shader, FIGURE_ROUND, false, outline.spans, *canvas, rows);
	else
		for (int side = 0; side < 2; side++)
			shade_spans(&shader, FIGURE_ROUND, true, &outline.spans[side], *canvas,
				    rows);
}

const struct outliner SIMD_NAME(outliner) = {.trace = trace_outline, .shade = shade_figure};
