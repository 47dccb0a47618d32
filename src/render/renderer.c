#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "render/overlay/lettering.h"
#include "render/overlay/screen.h"

_Static_assert(SHEET_COUNT - 1 <= MAX_LAYERS, "each sheet over the backdrop is a layer");

/* The pixels of a sheet that lies over the balls. */
struct film {
	struct rect area;
	uint32_t *pixels;
	uint64_t version;
};

struct renderer {
	struct rect screen; /* upright */
	struct compositor *compositor;
	struct typesetter typesetter;
	cairo_surface_t *band;
	struct sheet sheets[SHEET_COUNT];
	struct film films[SHEET_COUNT];
	uint64_t last_version;
	struct placement box;
	size_t text_faults;
};

struct renderer *renderer_create(int width, int height, int rotation)
{
	struct renderer *renderer = xcalloc(1, sizeof(*renderer));
	bool sideways = rotation % 180 != 0;
	renderer->screen =
		(struct rect){0, 0, sideways ? height : width, sideways ? width : height};
	renderer->compositor = compositor_create(width, height, rotation, simd_best());
	renderer->typesetter.cache = cache_create();
	renderer->band = sheet_band_create(renderer->screen.width);
	return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
	if (!renderer)
		return;
	for (int i = 0; i < SHEET_COUNT; i++) {
		sheet_finish(&renderer->sheets[i]);
		free(renderer->films[i].pixels);
	}
	cairo_surface_destroy(renderer->band);
	cache_destroy(renderer->typesetter.cache);
	typesetter_finish(&renderer->typesetter);
	compositor_destroy(renderer->compositor);
	free(renderer);
}

static void output_to_backdrop(void *compositor, struct rect area, const uint32_t *pixels,
			       size_t stride)
{
	compositor_set_backdrop(compositor, area, pixels, stride);
}

static void output_to_film(void *data, struct rect area, const uint32_t *pixels, size_t stride)
{
	const struct film *film = data;
	size_t width = (size_t)film->area.width;
	uint32_t *row =
		film->pixels + (size_t)(area.y - film->area.y) * width + area.x - film->area.x;
	for (int y = 0; y < area.height; y++, row += width, pixels += stride)
		memcpy(row, pixels, (size_t)area.width * sizeof(*row));
}

/* False if the film is as it was. */
static bool paint_film(struct renderer *renderer, struct sheet *sheet, struct film *film)
{
	struct rect area = area_common(sheet_extent(sheet), renderer->screen);
	bool moved = memcmp(&area, &film->area, sizeof(area)) != 0;
	if (moved) {
		free(film->pixels);
		film->pixels = xcalloc((size_t)area.width * (size_t)area.height, sizeof(uint32_t));
		film->area = area;
	}
	if (!sheet_paint(sheet, renderer->band, area, moved, output_to_film, film))
		return false;
	film->version = ++renderer->last_version;
	return true;
}

static void paint_sheets(struct renderer *renderer, struct composition *composition)
{
	for (int i = 0; i < SHEET_COUNT; i++) {
		struct sheet *sheet = &renderer->sheets[i];
		struct film *film = &renderer->films[i];
		if (i == SHEET_BACKDROP
			    ? sheet_paint(sheet, renderer->band, renderer->screen, false,
					  output_to_backdrop, renderer->compositor)
			    : paint_film(renderer, sheet, film))
			renderer->text_faults += sheet_text_faults(sheet, renderer->screen);
		if (!area_is_empty(film->area))
			composition->layers[composition->layer_count++] =
				(struct layer){film->area, film->pixels, film->version};
	}
}

struct damage renderer_draw(struct renderer *renderer, const struct view *view,
			    const struct page *page)
{
	struct typesetter *typesetter = &renderer->typesetter;
	typesetter->language = view->look.language;
	typesetter->right_to_left = view->look.right_to_left;
	struct pen pen = {
		.typesetter = typesetter,
		.cache = typesetter->cache,
		.look = &view->look,
		.sizes = sizes_for_screen(renderer->screen.width, renderer->screen.height),
		.inks = view->blank ? (struct inks){0} : inks_for_look(&view->look),
	};
	renderer->box = screen_write(pen, renderer->sheets, view, renderer->screen);
	struct composition composition = {
		.origin = renderer->box.origin,
		.scale = renderer->box.scale,
		.clip = renderer->box.area,
		.fade = view->blank ? 0 : view->fade,
		.fade_colour = view->look.ground,
	};
	if (!area_is_empty(renderer->box.area)) {
		composition.box = view->box;
		composition.numerals = lettering_numerals(typesetter, view->box, composition.scale);
	}
	paint_sheets(renderer, &composition);
	struct damage damage = compositor_draw(renderer->compositor, &composition, page);
	cache_sweep(typesetter->cache);
	return damage;
}

struct pointed renderer_locate(const struct renderer *renderer, struct vec pixel)
{
	struct pointed pointed = {.item = -1};
	/* While a dialogue is open, nothing behind it can be chosen. */
	bool dialogue = renderer->sheets[SHEET_PANEL].count > 0;
	const struct target *target =
		sheet_target_at(&renderer->sheets[dialogue ? SHEET_PANEL : SHEET_BACKDROP], pixel);
	if (target) {
		pointed.item = target->item;
		pointed.action = target->action;
	}
	if (!area_is_empty(renderer->box.area)) {
		pointed.box =
			vec_scale(vec_sub(pixel, renderer->box.origin), 1 / renderer->box.scale);
		pointed.in_box = !dialogue && area_holds_point(renderer->box.area, pixel);
	}
	return pointed;
}

size_t renderer_text_faults(const struct renderer *renderer)
{
	return renderer->text_faults;
}

struct picture render_text_picture(const char *text, int height)
{
	return lettering_picture(text, height);
}
