#include "render/sprites/compositor.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "render/sprites/arrange.h"
#include "render/sprites/backdrop.h"
#include "render/sprites/changes.h"
#include "render/sprites/outline.h"
#include "render/sprites/send.h"

struct compositor {
	const struct placer *placer;
	const struct painter *painter;
	const struct outliner *outliner;
	const struct sender *sender;
	struct profile profiles[SMALL_RADIUS + 1];
	struct backdrop backdrop;
	struct images images;

	struct frame frames[MAX_PAGES + 1];
	struct frame *shown[MAX_PAGES], *latest, *next;
	struct pixel_format formats[MAX_PAGES];

	struct sprite *chosen; /* those of one band that need drawing */
	size_t chosen_capacity;
	struct parcel unsent; /* drawn in the backdrop's spare band */
};

/* Under a pixel, a disc keeps the size of radius 1 and fades, so it does not twinkle as it moves.
 */
static struct profile profile_of(int subpixels)
{
	double radius = (double)subpixels / SUBPIXELS;
	double fall = OPAQUE / 2.0 * (radius < 1 ? radius * radius : 1 / radius);
	int slope = (int)ceil(sqrt(fall * 65536) / SUBPIXELS);
	double peak = radius < 1 ? 2 * fall
				 : OPAQUE / 2.0 + subpixels * slope * subpixels * slope / 65536.0;
	/* Rounding must leave nothing outside the sprite's bounds. */
	int reach = max_int(subpixels, SUBPIXELS), outside = (reach + SUBPIXELS / 2) * slope;
	const uint32_t both_halves = 0x10001;
	return (struct profile){
		.slope = slope * both_halves,
		.peak = min_int((int)peak, outside * outside / 65536) * both_halves,
		.corner = (uint16_t)(SUBPIXELS / 2 - reach) * both_halves,
		.blocks = ((2 * reach + 2 * (SUBPIXELS - 1)) / SUBPIXELS + 3) / 4,
	};
}

struct compositor *compositor_create(int width, int height, int rotation, enum simd simd)
{
	assert(width > 0 && width <= MAX_SCREEN_SIDE && height > 0 && height <= MAX_SCREEN_SIDE);
	assert(simd_available(simd));
	struct compositor *compositor = xcalloc(1, sizeof(*compositor));
	compositor->placer = SIMD_CHOOSE(placer, simd);
	compositor->painter = SIMD_CHOOSE(painter, simd);
	compositor->outliner = SIMD_CHOOSE(outliner, simd);
	compositor->sender = SIMD_CHOOSE(sender, simd);
	for (int radius = 0; radius <= SMALL_RADIUS; radius++)
		compositor->profiles[radius] = profile_of(radius);
	compositor->images.turn = turn_by(rotation, width, height);
	backdrop_init(&compositor->backdrop, compositor->images.turn);
	compositor->unsent.canvas = (struct canvas){.pixels = compositor->backdrop.spare,
						    .stride = compositor->backdrop.stride};

	for (int i = 0; i <= MAX_PAGES; i++) {
		compositor->frames[i].band_count = compositor->backdrop.band_count;
		frame_reset(&compositor->frames[i], &compositor->frames[i]);
	}
	for (int page = 0; page < MAX_PAGES; page++)
		compositor->shown[page] = &compositor->frames[page];
	compositor->latest = compositor->shown[0];
	compositor->next = &compositor->frames[MAX_PAGES];
	return compositor;
}

void compositor_destroy(struct compositor *compositor)
{
	if (!compositor)
		return;
	backdrop_finish(&compositor->backdrop);
	images_finish(&compositor->images);
	for (int i = 0; i <= MAX_PAGES; i++)
		frame_finish(&compositor->frames[i]);
	free(compositor->chosen);
	free(compositor);
}

void compositor_set_backdrop(struct compositor *compositor, struct rect area,
			     const uint32_t *pixels, size_t stride)
{
	backdrop_set(&compositor->backdrop, area, pixels, stride);
}

/* Leaves out the still sprites that are clear of every change. */
static struct sprites choose(struct compositor *compositor, struct sprites sprites,
			     struct bounds band, const struct lines *lines)
{
	compositor->chosen = xgrow(compositor->chosen, &compositor->chosen_capacity,
				   compositor->next->sprite_capacity, sizeof(struct sprite));
	size_t count = 0;
	for (size_t i = 0; i < sprites.count; i++) {
		compositor->chosen[count] = sprites.items[i];
		count += lines_cross(lines, bounds_meet(sprites.items[i].bounds, band));
	}
	return (struct sprites){compositor->chosen, count};
}

static void paint_digit(const struct compositor *compositor, const struct canvas *canvas,
			const struct sprite *sprite)
{
	const struct image *ink = &compositor->images.glyphs[sprite_detail(sprite)].ink.image;
	struct bounds area =
		bounds_meet(bounds_meet(sprite->bounds, compositor->next->clip), canvas->bounds);
	struct source source = {
		.pixels = ink->pixels + (area.top - sprite->bounds.top) * ink->stride +
			  (area.left - sprite->bounds.left),
		.stride = ink->stride,
		.x = look_x(sprite->look),
		.y = look_y(sprite->look),
	};
	compositor->painter->stencil(canvas, area, &source, sprite->look);
}

static void paint_figure(const struct compositor *compositor, const struct canvas *canvas,
			 const struct figure *figure, const struct line_rows *rows)
{
	if (figure->kind == FIGURE_IMAGE)
		figure_paint_image(figure, canvas, rows, compositor->painter);
	else
		compositor->outliner->shade(figure, canvas, rows);
}

static void paint(const struct compositor *compositor, const struct parcel *parcel,
		  struct sprites sprites)
{
	const struct canvas *canvas = &parcel->canvas;
	const struct sprite *sprite = sprites.items, *end = sprite + sprites.count;
	while (sprite < end) {
		if (sprite_kind(sprite) == SPRITE_FIGURE)
			paint_figure(compositor, canvas, &compositor->next->figures[sprite++->look],
				     &parcel->rows);
		else if (sprite_kind(sprite) == SPRITE_DIGIT)
			paint_digit(compositor, canvas, sprite++);
		else
			sprite = compositor->painter->discs(canvas, sprite, end,
							    compositor->profiles);
	}
}

/* Whether saving and restoring each sprite would move more pixels than one copy of the lines. */
static bool is_crowded(struct sprites sprites, const struct parcel *band)
{
	int allowance = band->rows.count * LINE_PIXELS / 2;
	for (size_t i = 0; i < sprites.count && allowance >= 0; i++) {
		struct bounds area = bounds_meet(sprites.items[i].bounds, band->canvas.bounds);
		allowance -= ((area.right - area.left + ROW_SLACK - 1) & -ROW_SLACK) *
			     (area.bottom - area.top);
	}
	return allowance < 0;
}

/* Sends whatever waits in the spare band, and copies the lines of `next` into it. */
static void relay(struct compositor *compositor, const struct page *page, const struct parcel *next)
{
	struct parcel *unsent = &compositor->unsent;
	if (unsent->rows.count + next->rows.count == 0)
		return;
	compositor->sender->send(page, unsent, next);
	unsent->rows = next->rows;
	unsent->canvas.bounds = next->canvas.bounds;
}

static void send_alone(struct compositor *compositor, const struct page *page,
		       const struct parcel *band)
{
	compositor->sender->send(page, band, &(struct parcel){.canvas = band->canvas});
}

static void send_unsent(struct compositor *compositor, const struct page *page)
{
	relay(compositor, page, &(struct parcel){.canvas = compositor->unsent.canvas});
}

/*
 * Saves what is under the sprites, draws them, sends the lines, and restores. In a crowd, one copy
 * does for all: the sprites are drawn on the copy, and so the backdrop needs no mending.
 */
static void draw_band(struct compositor *compositor, const struct parcel *band,
		      struct sprites sprites, const struct page *page)
{
	if (is_crowded(sprites, band)) {
		relay(compositor, page, band);
		paint(compositor, &compositor->unsent, sprites);
		return;
	}
	send_unsent(compositor, page);
	const struct painter *painter = compositor->painter;
	uint32_t *saved = painter->save(&band->canvas, sprites.items, sprites.count,
					compositor->backdrop.spare);
	paint(compositor, band, sprites);
	send_alone(compositor, page, band);
	painter->restore(&band->canvas, sprites.items, sprites.count, saved);
}

/* How many lines of the picture make a whole number of the page's cache lines. */
static int line_group(const struct pixel_format *format)
{
	return format->bytes == 4 ? 1 : format->bytes == 2 ? 2 : 4;
}

struct damage compositor_draw(struct compositor *compositor, const struct composition *composition,
			      const struct page *page)
{
	struct backdrop *backdrop = &compositor->backdrop;
	assert(page->width == backdrop->turn.width && page->height == backdrop->turn.height);
	assert(page->index >= 0 && page->index < MAX_PAGES);
	assert(composition->layer_count <= MAX_LAYERS);
	struct frame *frame = compositor->next, *shown = compositor->shown[page->index];
	struct pixel_format *format = &compositor->formats[page->index];
	bool stale = page->stale || memcmp(format, &page->format, sizeof(*format)) != 0;
	arrange(frame, compositor->latest, composition, &compositor->images, compositor->placer);

	struct damage damage = {0};
	struct parcel band = {0};
	for (int index = 0; index < backdrop->band_count; index++) {
		band.canvas = backdrop_band(backdrop, index);
		const struct bounds bounds = band.canvas.bounds;
		struct lines *lines = &backdrop->lacking[page->index][index];
		bool some_still = false;
		if (stale)
			lines_add(lines, bounds);
		else
			some_still =
				changes_find(shown, frame, bounds, lines, compositor->outliner);
		uint32_t rows = lines_widen(lines, line_group(&page->format), page->width);
		if (!rows)
			continue;
		struct sprites sprites = frame_band(frame, index);
		if (some_still)
			sprites = choose(compositor, sprites, bounds, lines);
		lines_by_row(lines, page->width, &band.rows);
		lines_clear(lines, page->width);
		draw_band(compositor, &band, sprites, page);

		damage.top = damage.bottom ? damage.top : bounds.top + __builtin_ctz(rows);
		damage.bottom = bounds.top + BAND_ROWS - __builtin_clz(rows);
	}
	send_unsent(compositor, page);
	compositor->sender->finish();

	*format = page->format;
	compositor->latest = compositor->shown[page->index] = frame;
	compositor->next = shown;
	return damage;
}
