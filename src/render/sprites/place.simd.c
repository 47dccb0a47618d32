#include "render/sprites/place.h"

static size_t place_discs(struct frame *frame, const struct placement *shared,
			  const struct disc *discs, size_t first, size_t end)
{
	const struct placement placement = *shared;
	const struct bounds clip = frame->clip;
	const float far = MAX_SCREEN_SIDE * SUBPIXELS;
	for (; first < end; first++) {
		const struct disc *disc = &discs[first];
		if (disc->colour & DISC_HIDDEN)
			continue;
		float fx = (placement.swap ? disc->y : disc->x) * placement.scale_x +
			   placement.origin_x;
		float fy = (placement.swap ? disc->x : disc->y) * placement.scale_y +
			   placement.origin_y;
		float size = disc->radius * placement.scale;
		if (!(fx >= 0 && fx < far && fy >= 0 && fy < far && size > 0 &&
		      size < SMALL_RADIUS))
			break;
		int radius = max_int((int)(size + 0.5F), LEAST_RADIUS),
		    reach = max_int(radius, SUBPIXELS);
		int x = (int)fx - reach, y = (int)fy - reach, span = 2 * reach + SUBPIXELS - 1;
		struct bounds b = {x >> 4, y >> 4, (x + span) >> 4, (y + span) >> 4};
		if (b.left < clip.left || b.top < clip.top || b.right > clip.right ||
		    b.bottom > clip.bottom)
			break;
		struct sprite sprite = {
			b, sprite_look(disc->colour, x, y),
			sprite_tag(first % RANK_MARKS,
				   disc->colour & DISC_RING ? SPRITE_RING : SPRITE_DISC, radius)};
		frame_add(frame, sprite, b.top, b.bottom);
	}
	return first;
}

const struct placer SIMD_NAME(placer) = {.discs = place_discs};
