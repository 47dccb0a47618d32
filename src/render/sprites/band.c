#include "render/sprites/band.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"

/* Under a pixel, a disc keeps the size of radius 1 and fades, so that it does not twinkle. */
static struct profile profile_of(int subpixels)
{
	double radius = (double)subpixels / SUBPIXELS;
	double fall = OPAQUE / 2.0 * (radius < 1 ? radius * radius : 1 / radius);
	int slope = (int)ceil(sqrt(fall * 65536) / SUBPIXELS);
	double peak = radius < 1 ? 2 * fall
				 : OPAQUE / 2.0 + subpixels * slope * subpixels * slope / 65536.0;
	/* Rounding must leave nothing outside the sprite's bounds. */
	int reach = max_int(subpixels, SUBPIXELS), outside = (reach + SUBPIXELS / 2) * slope;
	return (struct profile){
		.slope = slope,
		.peak = min_int((int)peak, outside * outside / 65536),
		.corner = SUBPIXELS / 2 - reach,
		.width = (2 * reach + 2 * (SUBPIXELS - 1)) / SUBPIXELS,
	};
}

void brushes_init(struct brushes *brushes, enum simd simd)
{
	brushes->painter = SIMD_CHOOSE(painter, simd);
	brushes->outliner = SIMD_CHOOSE(outliner, simd);
	brushes->sender = SIMD_CHOOSE(sender, simd);
	for (int radius = 0; radius <= SMALL_RADIUS; radius++)
		brushes->profiles[radius] = profile_of(radius);
}

/* Leaves out the still sprites that are clear of every change. */
static void choose(struct band *band, const struct lines *lines)
{
	const struct sprites all = band->sprites;
	const struct bounds bounds = band->parcel.canvas.bounds;
	struct sprite *chosen = band->chosen;
	for (const struct sprite *sprite = all.items; sprite < all.items + all.count; sprite++) {
		*chosen = *sprite;
		chosen += lines_cross(lines, bounds_meet(sprite->bounds, bounds));
	}
	band->sprites = (struct sprites){band->chosen, chosen - band->chosen};
}

/* Whether saving and restoring each sprite would cost more than one copy of the lines. */
static bool is_crowded(const struct band *band)
{
	const int64_t each = 128; /* a sprite's fixed cost, in pixels */
	int64_t allowance =
		band->parcel.rows.count * LINE_PIXELS / 2 - each * (int64_t)band->sprites.count;
	for (size_t i = 0; i < band->sprites.count && allowance >= 0; i++) {
		struct bounds area =
			bounds_meet(band->sprites.items[i].bounds, band->parcel.canvas.bounds);
		allowance -= (int64_t)((area.right - area.left + ROW_SLACK - 1) & -ROW_SLACK) *
			     (area.bottom - area.top);
	}
	return allowance < 0;
}

void band_prepare(struct band *band, const struct frame *frame, const struct backdrop *backdrop,
		  int index, const struct lines *lines, bool some_still)
{
	band->parcel.canvas = backdrop_band(backdrop, index);
	band->parcel.backdrop = band->parcel.canvas.pixels;
	memcpy(band->parcel.even, backdrop->even[index], sizeof(band->parcel.even));
	lines_by_row(lines, backdrop->turn.width, &band->parcel.rows);
	band->sprites = frame_band(frame, index);
	band->chosen = xgrow(band->chosen, &band->chosen_capacity, frame->sprite_capacity,
			     sizeof(*band->chosen));
	if (some_still)
		choose(band, lines);
	if (is_crowded(band))
		band->parcel.canvas.pixels = backdrop->spare;
}

static void paint_digit(const struct canvas *canvas, const struct sprite *sprite,
			struct bounds clip, const struct brushes *brushes)
{
	const struct image *ink = &brushes->glyphs[sprite_detail(sprite)].ink.image;
	struct bounds area = bounds_meet(bounds_meet(sprite->bounds, clip), canvas->bounds);
	struct source source = {
		.pixels = ink->pixels + (area.top - sprite->bounds.top) * ink->stride +
			  (area.left - sprite->bounds.left),
		.stride = ink->stride,
		.x = look_x(sprite->look),
		.y = look_y(sprite->look),
	};
	brushes->painter->stencil(canvas, area, &source, sprite->look);
}

static void paint_figure(const struct parcel *parcel, const struct figure *figure,
			 const struct brushes *brushes)
{
	if (figure->kind == FIGURE_IMAGE)
		figure_paint_image(figure, &parcel->canvas, &parcel->rows, brushes->painter);
	else
		brushes->outliner->shade(figure, &parcel->canvas, &parcel->rows);
}

static void paint(const struct parcel *parcel, const struct sprite *sprite,
		  const struct sprite *end, const struct frame *frame,
		  const struct brushes *brushes)
{
	while (sprite < end) {
		if (sprite_kind(sprite) == SPRITE_FIGURE)
			paint_figure(parcel, &frame->figures[sprite++->look], brushes);
		else if (sprite_kind(sprite) == SPRITE_DIGIT)
			paint_digit(&parcel->canvas, sprite++, frame->clip, brushes);
		else
			sprite = brushes->painter->discs(&parcel->canvas, sprite, end,
							 brushes->profiles);
	}
}

/*
 * Saves what is under the sprites, draws them, sends the lines, and restores. In a crowd, one copy
 * does for all: the sprites are drawn on the copy, and so the backdrop needs no mending.
 */
void band_draw(const struct band *band, const struct band *next, const struct frame *frame,
	       const struct brushes *brushes, const struct page *page)
{
	const struct canvas *canvas = &band->parcel.canvas;
	const struct sprite *sprites = band->sprites.items;
	const size_t count = band->sprites.count;
	uint32_t *saved = NULL;
	if (!parcel_is_copy(&band->parcel))
		saved = brushes->painter->save(canvas, sprites, count, brushes->saved);
	paint(&band->parcel, sprites, sprites + count, frame, brushes);
	brushes->sender->send(page, &band->parcel, &next->parcel);
	if (saved)
		brushes->painter->restore(canvas, sprites, count, saved);
}
