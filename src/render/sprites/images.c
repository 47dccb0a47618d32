#include "render/sprites/images.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "render/sprites/resample.h"

enum {
	SPARE_PICTURES = 16,
	SPARE_PIXELS = 1 << 20,
};

struct scaled {
	uint64_t identity;
	int width, height;
	struct rect window;
	struct bordered pixels;
	uint64_t used; /* in this frame */
};

void images_finish(struct images *images)
{
	for (size_t i = 0; i < images->scaled_count; i++)
		free(images->scaled[i].pixels.memory);
	free(images->scaled);
	for (size_t i = 0; i < MAX_LAYERS; i++)
		free(images->layers[i].memory);
	for (size_t i = 0; i < LENGTH(images->glyphs); i++)
		free(images->glyphs[i].ink.memory);
}

static struct bordered turn_with_border(struct images *images, const uint32_t *pixels, int width,
					int height, size_t stride)
{
	struct walk walk = turn_walk(&images->turn, width, height, stride);
	ptrdiff_t new_stride = walk.width + 2;
	uint32_t *memory = xcalloc(new_stride * (walk.height + 2) + ROW_SLACK, sizeof(*memory));
	uint32_t *corner = memory + new_stride + 1;
	walk_copy(&walk, pixels, corner, new_stride);
	return (struct bordered){
		memory, {corner, new_stride, ++images->stamps}, walk.width, walk.height};
}

struct bordered images_picture(struct images *images, const struct picture *picture, int width,
			       int height, struct rect window)
{
	for (size_t i = 0; i < images->scaled_count; i++) {
		struct scaled *scaled = &images->scaled[i];
		if (scaled->identity == picture->identity && scaled->width == width &&
		    scaled->height == height &&
		    memcmp(&scaled->window, &window, sizeof(window)) == 0) {
			scaled->used = images->frame;
			return scaled->pixels;
		}
	}
	uint32_t *upright = resample(picture, width, height, window);
	struct bordered pixels =
		turn_with_border(images, upright, window.width, window.height, window.width);
	free(upright);
	images->scaled = xgrow(images->scaled, &images->scaled_capacity, images->scaled_count + 1,
			       sizeof(*images->scaled));
	images->scaled[images->scaled_count++] =
		(struct scaled){picture->identity, width, height, window, pixels, images->frame};
	return pixels;
}

void images_end_frame(struct images *images)
{
	size_t spare = 0, spare_pixels = 0;
	for (size_t i = images->scaled_count; i-- > 0;) {
		struct scaled *scaled = &images->scaled[i];
		if (scaled->used == images->frame)
			continue;
		spare_pixels += (size_t)scaled->window.width * scaled->window.height;
		if (++spare <= SPARE_PICTURES && spare_pixels <= SPARE_PIXELS)
			continue;
		free(scaled->pixels.memory);
		memmove(scaled, scaled + 1, (--images->scaled_count - i) * sizeof(*scaled));
	}
	images->frame++;
}

struct image images_layer(struct images *images, size_t slot, const struct layer *layer)
{
	struct turned_layer *turned = &images->layers[slot];
	const struct layer *old = &turned->source;
	if (old->pixels == layer->pixels && old->version == layer->version &&
	    old->area.width == layer->area.width && old->area.height == layer->area.height)
		return turned->image;

	const struct turn *turn = &images->turn;
	struct walk walk =
		turn_walk(turn, layer->area.width, layer->area.height, layer->area.width);
	turned->source = *layer;
	turned->image = (struct image){layer->pixels, walk.width, ++images->stamps};
	if (turn->flip_x || turn->flip_y) {
		turned->memory = xgrow(turned->memory, &turned->capacity,
				       (size_t)walk.width * walk.height, sizeof(*turned->memory));
		walk_copy(&walk, layer->pixels, turned->memory, walk.width);
		turned->image.pixels = turned->memory;
	}
	return turned->image;
}

/* Cropped to its ink, as the margin would be blended for nothing. */
static struct glyph make_glyph(struct images *images, const struct numerals *numerals, int digit)
{
	const int width = numerals->cell_width, height = numerals->height;
	uint32_t *cell = xcalloc((size_t)width * height, sizeof(*cell));
	struct bounds ink = {width, height, 0, 0};
	for (int y = 0; y < height; y++) {
		const uint8_t *row =
			numerals->coverage + y * numerals->stride + (size_t)digit * width;
		for (int x = 0; x < width; x++) {
			cell[y * width + x] = row[x] * UINT32_C(0x10001);
			if (row[x])
				ink = (struct bounds){min_int(ink.left, x), min_int(ink.top, y),
						      max_int(ink.right, x + 1), y + 1};
		}
	}
	if (bounds_empty(ink))
		ink = (struct bounds){0};
	struct glyph glyph = {
		turn_with_border(images, cell + (ptrdiff_t)ink.top * width + ink.left,
				 ink.right - ink.left, ink.bottom - ink.top, width),
		{(ink.left + ink.right - width) / 2.0, (ink.top + ink.bottom - height) / 2.0},
	};
	free(cell);
	return glyph;
}

void images_set_numerals(struct images *images, const struct numerals *numerals)
{
	const struct numerals *old = &images->numerals;
	if (old->coverage == numerals->coverage && old->version == numerals->version &&
	    old->cell_width == numerals->cell_width && old->height == numerals->height &&
	    old->advance == numerals->advance)
		return;
	images->numerals = *numerals;
	for (int digit = 0; digit < 10; digit++) {
		free(images->glyphs[digit].ink.memory);
		images->glyphs[digit] = make_glyph(images, numerals, digit);
	}
	images->glyph_stamp = images->stamps;
}
