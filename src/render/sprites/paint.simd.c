#include "render/sprites/paint.h"

#include "render/sprites/blend.h"

/* All ones in the first `count` pixels. */
INLINE halves first(int count)
{
	return (halves)((signed_halves)places() < (signed_halves)all_halves(count));
}

enum {
	MOST_COLUMNS = (2 * SMALL_RADIUS / SUBPIXELS + 4) / BLOCK_WIDTH,
	TINY = 4, /* a crowd of discs so many pixels across is drawn with no branch to miss */
};

/* The outside of a disc or the inside of a ring, as the terms of its profile. */
struct edge {
	halves down, step;
	halves *columns;
};

INLINE struct edge edge_at(struct profile profile, halves x, halves y, halves *columns, int width)
{
	halves slope = all_halves(profile.slope), step = slope * SUBPIXELS;
	x *= slope;
#pragma GCC unroll 3
	for (int i = 0; i * BLOCK_WIDTH < width; i++, x += step * BLOCK_WIDTH)
		columns[i] = excess(all_halves(profile.peak), square_high(x));
	return (struct edge){y * slope, step * BLOCK_HEIGHT, columns};
}

INLINE halves edge_next_row(struct edge *edge)
{
	halves term = square_high(edge->down);
	edge->down += edge->step;
	return term;
}

INLINE halves edge_cover(const struct edge *edge, int column, halves row)
{
	return least(excess(edge->columns[column], row), all_halves(OPAQUE));
}

/* Draws whole blocks. Those that reach past the disc have no coverage there. */
INLINE void paint_disc(const struct canvas *canvas, const struct sprite *sprite,
		       struct profile outer, struct profile inner, int width, int height,
		       bool hollow)
{
	const ptrdiff_t stride = canvas->stride;
	const int top = clamp_int(sprite->bounds.top, canvas->bounds.top,
				  canvas->bounds.top + BAND_ROWS - height);
	const words colour = all_words(sprite->look);
	const halves corner = all_halves(outer.corner);
	halves x = corner + places() % BLOCK_WIDTH * SUBPIXELS - all_halves(look_x(sprite->look));
	halves y = corner + places() / BLOCK_WIDTH * SUBPIXELS +
		   all_halves((top - sprite->bounds.top) * SUBPIXELS - look_y(sprite->look));
	halves rim_columns[MOST_COLUMNS], hole_columns[MOST_COLUMNS];
	struct edge rim = edge_at(outer, x, y, rim_columns, width);
	struct edge hole = edge_at(inner, x, y, hole_columns, hollow ? width : 0);

	uint32_t *at = canvas_at(canvas, sprite->bounds.left, top);
#pragma GCC unroll 2
	for (int row = 0; row < height; row += BLOCK_HEIGHT, at += BLOCK_HEIGHT * stride) {
		halves rim_row = edge_next_row(&rim), hole_row = edge_next_row(&hole);
#pragma GCC unroll 3
		for (ptrdiff_t i = 0; i * BLOCK_WIDTH < width; i++) {
			uint32_t *block = at + i * BLOCK_WIDTH;
			halves cover = edge_cover(&rim, i, rim_row);
			if (hollow)
				cover = excess(cover, edge_cover(&hole, i, hole_row));
			store_block(block, stride, mix(load_block(block, stride), colour, cover));
		}
	}
}

/* Draws the sprites up to one of another kind or size. A `width` of 0 stands for each one's own. */
INLINE const struct sprite *paint_alike(const struct canvas *canvas, const struct sprite *sprite,
					const struct sprite *end, const struct profile *profiles,
					int width, bool hollow)
{
	const uint32_t first = sprite->tag;
	const struct profile outer = profiles[sprite_detail(sprite)];
	const struct profile inner = profiles[sprite_detail(sprite) * HOLE_SIXTEENTHS / 16];
	do {
		prefetch_ahead(sprite);
		int height = min_int(sprite->bounds.bottom, canvas->bounds.bottom) -
			     max_int(sprite->bounds.top, canvas->bounds.top);
		paint_disc(canvas, sprite, outer, inner,
			   width ? width : sprite->bounds.right - sprite->bounds.left,
			   width == TINY ? TINY : (height + BLOCK_HEIGHT - 1) & -BLOCK_HEIGHT,
			   hollow);
	} while (++sprite < end && (sprite->tag ^ first) % (1 << TAG_RANK_SHIFT) == 0);
	return sprite;
}

/* The common widths get loops of their own, which keep their columns in registers. */
static const struct sprite *paint_discs(const struct canvas *shared, const struct sprite *sprite,
					const struct sprite *end, const struct profile *profiles)
{
	const struct canvas canvas = *shared;
	while (sprite < end && sprite_kind(sprite) <= SPRITE_RING) {
		const int width = profiles[sprite_detail(sprite)].width;
		if (sprite_kind(sprite) == SPRITE_RING)
			sprite = paint_alike(&canvas, sprite, end, profiles, 0, true);
		else if (width <= TINY)
			sprite = paint_alike(&canvas, sprite, end, profiles, TINY, false);
		else if (width <= 8)
			sprite = paint_alike(&canvas, sprite, end, profiles, 8, false);
		else if (width <= 12)
			sprite = paint_alike(&canvas, sprite, end, profiles, 12, false);
		else
			sprite = paint_alike(&canvas, sprite, end, profiles, 0, false);
	}
	return sprite;
}

/* A row of coverage, moved right by a fraction of a pixel, and SUBPIXELS times too large. */
INLINE halves slide(const uint32_t *from, halves fraction)
{
	return (halves)load(from) * (SUBPIXELS - fraction) + (halves)load(from - 1) * fraction;
}

static void paint_stencil(const struct canvas *canvas, struct bounds area,
			  const struct source *source, uint32_t colour)
{
	const ptrdiff_t stride = canvas->stride, source_stride = source->stride;
	const halves right = all_halves(source->x), down = all_halves(source->y);
	const words colours = all_words(colour);
	for (int x = area.left; x < area.right; x += LANES) {
		const uint32_t *from = source->pixels + (x - area.left);
		uint32_t *to = canvas_at(canvas, x, area.top);
		halves wanted = first(area.right - x);
		halves above = slide(from - source_stride, right);
		for (int y = area.top; y < area.bottom; y++, from += source_stride, to += stride) {
			halves here = slide(from, right);
			halves cover = (here * (SUBPIXELS - down) + above * down) >> 8;
			store(to, mix(load(to), colours, (cover + (cover >> 7)) & wanted));
			above = here;
		}
	}
}

INLINE words load_some(const uint32_t *from, int count)
{
	if (count >= LANES)
		return load(from);
	words some = {0};
	for (int i = 0; i < count; i++)
		some[i] = from[i];
	return some;
}

static void paint_image(uint32_t *row, int count, const struct source *source, int opacity)
{
	const halves right = all_halves(source->x * OPAQUE / SUBPIXELS);
	const halves down = all_halves(source->y * OPAQUE / SUBPIXELS);
	const bool moved = source->x || source->y;
	const ptrdiff_t stride = source->stride;
	const uint32_t *from = source->pixels;
	for (; count > 0; count -= LANES, row += LANES, from += LANES) {
		words pixels = load_some(from, count);
		if (moved) {
			words above = mix(load_some(from - stride, count),
					  load_some(from - stride - 1, count), right);
			pixels = mix(mix(pixels, load_some(from - 1, count), right), above, down);
		}
		if (opacity < OPAQUE)
			pixels = mix((words){0}, pixels, all_halves(opacity));
		store(row, over(load(row), pixels));
	}
}

INLINE uint32_t *exchange(const struct canvas *canvas, const struct sprite *sprite, uint32_t *kept,
			  bool saving)
{
	const struct bounds area = bounds_meet(sprite->bounds, canvas->bounds);
	const ptrdiff_t stride = canvas->stride;
	const int height = area.bottom - area.top;
	const int width = (area.right - area.left + LANES - 1) & -LANES;
	uint32_t *start = saving ? kept : kept - (ptrdiff_t)width * height, *next = start;
	for (int x = 0; x < width; x += LANES) {
		uint32_t *at = canvas_at(canvas, area.left + x, area.top);
		for (int y = 0; y < height; y++, at += stride, next += LANES)
			store(saving ? next : at, load(saving ? at : next));
	}
	return saving ? next : start;
}

static uint32_t *save_under(const struct canvas *canvas, const struct sprite *sprites, size_t count,
			    uint32_t *kept)
{
	for (size_t i = 0; i < count; i++)
		kept = exchange(canvas, &sprites[i], kept, true);
	return kept;
}

static void restore_under(const struct canvas *canvas, const struct sprite *sprites, size_t count,
			  uint32_t *kept)
{
	while (count-- > 0)
		kept = exchange(canvas, &sprites[count], kept, false);
}

const struct painter SIMD_NAME(painter) = {
	.discs = paint_discs,
	.stencil = paint_stencil,
	.image = paint_image,
	.save = save_under,
	.restore = restore_under,
};
