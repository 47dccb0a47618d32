#include "render/sprites/compositor.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "render/sprites/arrange.h"
#include "render/sprites/backdrop.h"
#include "render/sprites/band.h"
#include "render/sprites/changes.h"

struct compositor {
	const struct placer *placer;
	struct brushes brushes;
	struct backdrop backdrop;
	struct images images;

	struct frame frames[MAX_PAGES + 1];
	struct frame *shown[MAX_PAGES], *latest, *next;
	struct pixel_format formats[MAX_PAGES];
	struct band bands[2]; /* the one being drawn and the next, by turns */
};

struct compositor *compositor_create(int width, int height, int rotation, enum simd simd)
{
	assert(width > 0 && width <= MAX_SCREEN_SIDE && height > 0 && height <= MAX_SCREEN_SIDE);
	assert(simd_available(simd));
	struct compositor *compositor = xcalloc(1, sizeof(*compositor));
	compositor->placer = SIMD_CHOOSE(placer, simd);
	compositor->images.turn = turn_by(rotation, width, height);
	backdrop_init(&compositor->backdrop, compositor->images.turn);
	brushes_init(&compositor->brushes, simd);
	compositor->brushes.glyphs = compositor->images.glyphs;
	compositor->brushes.saved = compositor->backdrop.saved;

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
	for (size_t i = 0; i < LENGTH(compositor->bands); i++)
		free(compositor->bands[i].chosen);
	free(compositor);
}

void compositor_set_backdrop(struct compositor *compositor, struct rect area,
			     const uint32_t *pixels, size_t stride)
{
	backdrop_set(&compositor->backdrop, area, pixels, stride);
}

/* How many lines of the picture make a whole number of the page's cache lines. */
static int line_group(const struct pixel_format *format)
{
	return format->bytes == 4 ? 1 : format->bytes == 2 ? 2 : 4;
}

static struct damage draw_bands(struct compositor *compositor, const struct page *page, bool stale)
{
	const struct backdrop *backdrop = &compositor->backdrop;
	const struct frame *frame = compositor->next, *shown = compositor->shown[page->index];
	const struct brushes *brushes = &compositor->brushes;
	const struct band nothing = {
		.parcel = {.backdrop = backdrop->pixels, .canvas.pixels = backdrop->pixels},
		.sprites.items = frame->sprites};
	const struct band *waiting = &nothing;
	struct damage damage = {0};
	for (int index = 0; index < backdrop->band_count; index++) {
		const struct canvas canvas = backdrop_band(backdrop, index);
		struct lines *lines = &backdrop->lacking[page->index][index];
		bool some_still = false;
		if (stale)
			lines_add(lines, canvas.bounds);
		else
			some_still =
				changes_find(shown, frame, canvas.bounds, lines, brushes->outliner);
		uint32_t rows = lines_widen(lines, line_group(&page->format), page->width);
		if (!rows)
			continue;
		damage.top = damage.bottom ? damage.top : canvas.bounds.top + __builtin_ctz(rows);
		damage.bottom = canvas.bounds.top + BAND_ROWS - __builtin_clz(rows);

		struct band *band = &compositor->bands[waiting == &compositor->bands[0]];
		band_prepare(band, frame, backdrop, index, lines, some_still);
		lines_clear(lines, page->width);
		band_draw(waiting, band, frame, brushes, page);
		waiting = band;
	}
	band_draw(waiting, &nothing, frame, brushes, page);
	brushes->sender->finish();
	return damage;
}

struct damage compositor_draw(struct compositor *compositor, const struct composition *composition,
			      const struct page *page)
{
	assert(page->width == compositor->images.turn.width &&
	       page->height == compositor->images.turn.height);
	assert(page->index >= 0 && page->index < MAX_PAGES);
	assert(composition->layer_count <= MAX_LAYERS);
	struct frame *frame = compositor->next, *shown = compositor->shown[page->index];
	struct pixel_format *format = &compositor->formats[page->index];
	bool stale = page->stale || memcmp(format, &page->format, sizeof(*format)) != 0;
	arrange(frame, compositor->latest, composition, &compositor->images, compositor->placer);
	struct damage damage = draw_bands(compositor, page, stale);

	*format = page->format;
	compositor->latest = compositor->shown[page->index] = frame;
	compositor->next = shown;
	return damage;
}
