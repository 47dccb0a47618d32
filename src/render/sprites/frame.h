/* A frame as a list of sprites for each band. Each page keeps the frame that it shows. */
#pragma once

#include "render/sprites/figure.h"

enum {
	MAX_BANDS = MAX_SCREEN_SIDE / BAND_ROWS,
	SPRITES_AHEAD = 16, /* so many lists grow at once that no CPU would prefetch them */
};

struct frame {
	struct bounds clip;
	uint64_t glyph_stamp; /* 0 if there are no digits */

	/* The lists share one array. One that outgrows its room is counted, but not stored. */
	struct list {
		uint32_t start, end, limit;
	} lists[MAX_BANDS + 1]; /* and one after the last, with no room */
	int band_count;
	struct sprite *sprites;
	size_t sprite_capacity;

	struct figure *figures;
	size_t figure_count, figure_capacity;
};

struct sprites {
	const struct sprite *items;
	size_t count;
};

void frame_finish(struct frame *frame);
/* Empties the frame, giving each band a little more room than it needed in `guide`. */
void frame_reset(struct frame *frame, const struct frame *guide);
/* If so, reset the frame with itself as the guide, and add everything again. */
bool frame_overflowed(const struct frame *frame);
void frame_add_figure(struct frame *frame, const struct figure *figure, uint32_t rank);

static inline void list_append(struct list *list, struct sprite *sprites,
			       const struct sprite *sprite, bool counted)
{
	uint32_t at = list->end;
	list->end = at + counted;
	if (__builtin_expect(at < list->limit, 1)) {
		__builtin_prefetch(&sprites[at] + SPRITES_AHEAD, 1);
		sprites[at] = *sprite;
	}
}

/*
 * Lists the sprite in each band that has some of the rows from `top` to `bottom`. Whether a ball is
 * in one band or two cannot be predicted, so it is always written twice, and counted once or twice.
 */
static inline void frame_add(struct frame *frame, const struct sprite *sprite, unsigned top,
			     unsigned bottom)
{
	const size_t first = top / BAND_ROWS, more = (bottom - 1) / BAND_ROWS - first;
	struct sprite *sprites = frame->sprites;
	list_append(&frame->lists[first], sprites, sprite, true);
	list_append(&frame->lists[first + 1], sprites, sprite, more > 0);
	for (size_t band = 2; __builtin_expect(band <= more, 0); band++)
		list_append(&frame->lists[first + band], sprites, sprite, true);
}

static inline struct sprites frame_band(const struct frame *frame, int band)
{
	const struct list *list = &frame->lists[band];
	return (struct sprites){frame->sprites + list->start, list->end - list->start};
}
