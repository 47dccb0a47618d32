/* Pictures, layers and numerals, scaled and turned once for the panel. */
#pragma once

#include "render/sprites/figure.h"
#include "render/sprites/turn.h"

/* Pixels with a clear border, so that they can be drawn between pixels. */
struct bordered {
	uint32_t *memory;
	struct image image;
	int width, height;
};

struct glyph {
	struct bordered ink;
	struct vec offset; /* from the middle of its cell to the middle of its ink, upright */
};

struct images {
	struct turn turn;
	uint64_t stamps, frame;

	struct scaled *scaled;
	size_t scaled_count, scaled_capacity;

	struct turned_layer {
		struct layer source;
		uint32_t *memory;
		size_t capacity;
		struct image image;
	} layers[MAX_LAYERS];

	struct numerals numerals;
	struct glyph glyphs[10];
	uint64_t glyph_stamp;
};

void images_finish(struct images *images);

/* The part within `window` of a picture scaled to width by height. Valid for this frame. */
struct bordered images_picture(struct images *images, const struct picture *picture, int width,
			       int height, struct rect window);
struct image images_layer(struct images *images, size_t slot, const struct layer *layer);
void images_set_numerals(struct images *images, const struct numerals *numerals);
/* Forgets pictures that this frame did not use, once there are too many. */
void images_end_frame(struct images *images);
