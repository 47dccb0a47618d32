#include "render/sprites/paint.h"

#include "render/sprites/lanes.h"

/* Each channel becomes (from * (256 - share) + to * share) / 256, rounded down. */
INLINE words mix(words from, words to, halves share)
{
	halves even = (((halves)to & 0xff) - ((halves)from & 0xff)) * share;
	halves odd = (((halves)to >> 8) - ((halves)from >> 8)) * share;
	return (words)((channels)from + (channels)(even >> 8 | (odd & 0xff00)));
}

/* All ones in the first `count` pixels. */
INLINE halves first(int count)
{
	return (halves)((signed_halves)places() < (signed_halves)all_halves(count));
}

/* One edge of a disc or a ring, as the terms of its profile. */
struct edge {
	halves peak, across, down, step;
};

INLINE struct edge edge_at(struct profile profile, halves x, halves y)
{
	halves slope = all_halves(profile.slope);
	return (struct edge){all_halves(profile.peak), x * slope, y * slope, slope * SUBPIXELS};
}

/* The coverage of the block that lies so many pixels from the first. */
INLINE halves edge_cover(const struct edge *edge, halves column, halves *down)
{
	halves cover = least(excess(column, square_high(*down)), all_halves(OPAQUE));
	*down += edge->step * BLOCK_HEIGHT;
	return cover;
}

INLINE halves edge_next_column(struct edge *edge)
{
	halves column = excess(edge->peak, square_high(edge->across));
	edge->across += edge->step * BLOCK_WIDTH;
	return column;
}

/* Draws whole blocks. Those that reach past the disc have no coverage there. */
INLINE void paint_disc(const struct canvas *canvas, const struct sprite *sprite,
		       const struct profile *profiles, int width, int top, int height, bool hollow)
{
	const ptrdiff_t stride = canvas->stride;
	top = min_int(top, canvas->bounds.top + BAND_ROWS - height);
	int radius = sprite_detail(sprite);
	int corner = SUBPIXELS / 2 - max_int(radius, SUBPIXELS);
	halves x = all_halves(corner - look_x(sprite->look)) + places() % BLOCK_WIDTH * SUBPIXELS;
	halves y =
		all_halves(corner - look_y(sprite->look) + (top - sprite->bounds.top) * SUBPIXELS) +
		places() / BLOCK_WIDTH * SUBPIXELS;
	struct edge rim = edge_at(profiles[radius], x, y);
	struct edge hole = edge_at(profiles[radius * HOLE_SIXTEENTHS / 16], x, y);
	words colour = all_words(sprite->look);

	uint32_t *corner_pixel = canvas_at(canvas, sprite->bounds.left, top);
	for (int left = 0; left < width; left += BLOCK_WIDTH) {
		halves rim_column = edge_next_column(&rim), rim_down = rim.down;
		halves hole_column = edge_next_column(&hole), hole_down = hole.down;
		uint32_t *at = corner_pixel + left;
#pragma GCC unroll 2
		for (int row = 0; row < height; row += BLOCK_HEIGHT, at += BLOCK_HEIGHT * stride) {
			halves cover = edge_cover(&rim, rim_column, &rim_down);
			if (hollow)
				cover = excess(cover, edge_cover(&hole, hole_column, &hole_down));
			store_block(at, stride, mix(load_block(at, stride), colour, cover));
		}
	}
}

static const struct sprite *paint_discs(const struct canvas *shared, const struct sprite *sprite,
					const struct sprite *end, const struct profile *profiles)
{
	enum {
		TINY = 4 /* a crowd of these is drawn with no loop and no branch to miss */
	};
	const struct canvas canvas = *shared;
	for (; sprite < end; sprite++) {
		enum sprite_kind kind = sprite_kind(sprite);
		int top = max_int(sprite->bounds.top, canvas.bounds.top);
		if (kind == SPRITE_DISC && sprite_detail(sprite) <= (TINY - 1) * SUBPIXELS / 2) {
			paint_disc(&canvas, sprite, profiles, TINY, top, TINY, false);
			continue;
		}
		int width = sprite->bounds.right - sprite->bounds.left;
		int height = min_int(sprite->bounds.bottom, canvas.bounds.bottom) - top;
		height = (height + BLOCK_HEIGHT - 1) & -BLOCK_HEIGHT;
		if (kind == SPRITE_DISC)
			paint_disc(&canvas, sprite, profiles, width, top, height, false);
		else if (kind == SPRITE_RING)
			paint_disc(&canvas, sprite, profiles, width, top, height, true);
		else
			break;
	}
	return sprite;
}

static void paint_fill(uint32_t *row, int count, uint32_t colour, int opacity)
{
	words colours = all_words(colour);
	halves share = all_halves(opacity);
	for (; opacity == OPAQUE && count >= LANES; count -= LANES, row += LANES)
		store(row, colours);
	for (; count >= LANES; count -= LANES, row += LANES)
		store(row, mix(load(row), colours, share));
	if (count > 0)
		store(row, mix(load(row), colours, share & first(count)));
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

INLINE words over(words below, words above)
{
	halves alpha = (halves)(above >> 24 | (above >> 24) << 16);
	return (words)((channels)mix(below, (words){0}, alpha + (alpha >> 7)) + (channels)above);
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
	.fill = paint_fill,
	.stencil = paint_stencil,
	.image = paint_image,
	.save = save_under,
	.restore = restore_under,
};
