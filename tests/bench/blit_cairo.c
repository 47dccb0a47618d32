#include <cairo.h>

#include "blit.h"

static cairo_surface_t *masks[PHASES], *sprites[STAMPS];
static cairo_pattern_t *colours[COLOURS];

static void prepare(const struct artwork *artwork)
{
	const int side = artwork->side;
	for (int phase = 0; phase < PHASES; phase++)
		masks[phase] = cairo_image_surface_create_for_data(
			artwork->masks[phase], CAIRO_FORMAT_A8, side, side, artwork->mask_stride);
	for (int look = 0; look < STAMPS && artwork->sprites[look]; look++)
		sprites[look] = cairo_image_surface_create_for_data(
			(uint8_t *)artwork->sprites[look], CAIRO_FORMAT_ARGB32, side, side,
			4 * side);
	for (int i = 0; i < COLOURS; i++) {
		uint32_t rgb = artwork->colours[i];
		colours[i] =
			cairo_pattern_create_rgb((rgb >> 16 & 0xff) / 255.0,
						 (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
	}
}

static void *wrap(struct surface surface)
{
	return cairo_create(cairo_image_surface_create_for_data(
		surface.pixels, surface.bytes == 4 ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_RGB16_565,
		surface.width, surface.height, surface.stride));
}

static void draw_masks(void *target, const struct stamp *stamps, size_t count, int top)
{
	for (const struct stamp *stamp = stamps; stamp < stamps + count; stamp++) {
		cairo_set_source(target, colours[stamp->look / PHASES]);
		cairo_mask_surface(target, masks[stamp->look % PHASES], stamp->x, stamp->y - top);
	}
}

static void draw_sprites(void *target, const struct stamp *stamps, size_t count, int top)
{
	for (const struct stamp *stamp = stamps; stamp < stamps + count; stamp++) {
		cairo_set_source_surface(target, sprites[stamp->look], stamp->x, stamp->y - top);
		cairo_paint(target);
	}
}

const struct blitter blitters[] = {{prepare, wrap, draw_masks}, {prepare, wrap, draw_sprites}, {0}};
