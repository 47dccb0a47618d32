#include <pixman.h>

#include "blit.h"

static pixman_image_t *sources[STAMPS], *masks[PHASES];
static int side;

static void prepare_masks(const struct artwork *artwork)
{
	side = artwork->side;
	for (int phase = 0; phase < PHASES; phase++)
		masks[phase] = pixman_image_create_bits(PIXMAN_a8, side, side,
							(uint32_t *)artwork->masks[phase],
							artwork->mask_stride);
	for (int look = 0; look < STAMPS; look++) {
		uint32_t rgb = artwork->colours[look / PHASES];
		pixman_color_t colour = {(rgb >> 16 & 0xff) * 257, (rgb >> 8 & 0xff) * 257,
					 (rgb & 0xff) * 257, 0xffff};
		sources[look] =
			look % PHASES ? sources[look - 1] : pixman_image_create_solid_fill(&colour);
	}
}

static void prepare_sprites(const struct artwork *artwork)
{
	side = artwork->side;
	for (int look = 0; look < STAMPS && artwork->sprites[look]; look++) {
		masks[look % PHASES] = NULL;
		sources[look] = pixman_image_create_bits(PIXMAN_a8r8g8b8, side, side,
							 artwork->sprites[look], 4 * side);
	}
}

static void *wrap(struct surface surface)
{
	return pixman_image_create_bits(surface.bytes == 4 ? PIXMAN_x8r8g8b8 : PIXMAN_r5g6b5,
					surface.width, surface.height, (uint32_t *)surface.pixels,
					surface.stride);
}

static void draw(void *target, const struct stamp *stamps, size_t count, int top)
{
	for (const struct stamp *stamp = stamps; stamp < stamps + count; stamp++)
		pixman_image_composite32(PIXMAN_OP_OVER, sources[stamp->look],
					 masks[stamp->look % PHASES], target, 0, 0, 0, 0, stamp->x,
					 stamp->y - top, side, side);
}

const struct blitter blitters[] = {{prepare_masks, wrap, draw}, {prepare_sprites, wrap, draw}, {0}};
