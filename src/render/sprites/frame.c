#include "render/sprites/frame.h"

#include <stdlib.h>

#include "base/alloc.h"

enum {
	SPARE_SPRITES = 32
};

void frame_finish(struct frame *frame)
{
	free(frame->sprites);
	free(frame->figures);
}

/* Guessing from the last frame spares a pass over every disc just to count them. */
void frame_reset(struct frame *frame, const struct frame *guide)
{
	uint32_t start = 0;
	frame->band_count = guide->band_count;
	for (int band = 0; band < frame->band_count; band++) {
		uint32_t count = guide->lists[band].end - guide->lists[band].start;
		uint32_t room = count + count / 4 + SPARE_SPRITES;
		frame->lists[band] = (struct list){start, start, start + room};
		start += room;
	}
	frame->sprites = xgrow(frame->sprites, &frame->sprite_capacity, start + SPRITES_AHEAD,
			       sizeof(*frame->sprites));
	frame->figure_count = 0;
}

bool frame_overflowed(const struct frame *frame)
{
	for (int band = 0; band < frame->band_count; band++) {
		if (frame->lists[band].end > frame->lists[band].limit)
			return true;
	}
	return false;
}

void frame_add_figure(struct frame *frame, const struct figure *figure, uint32_t rank)
{
	if (bounds_empty(figure->bounds) || figure->opacity == 0)
		return;
	frame->figures = xgrow(frame->figures, &frame->figure_capacity, frame->figure_count + 1,
			       sizeof(*frame->figures));
	struct sprite sprite = {figure->bounds, (uint32_t)frame->figure_count,
				SPRITE_TAG(rank, SPRITE_FIGURE, 0)};
	frame->figures[frame->figure_count++] = *figure;
	frame_add(frame, &sprite, sprite.bounds.top, sprite.bounds.bottom);
}
