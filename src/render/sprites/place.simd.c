#include "render/sprites/place.h"

#include "render/sprites/numbers.h"

_Static_assert(sizeof(struct disc) == 16 && sizeof(struct sprite) == 16, "four fields each");

/* A vector's worth of discs, as sprites. Each mask has a bit for each. */
struct batch {
	struct sprite sprites[LANES];
	unsigned hidden, fit;
};

INLINE ints pair(ints low, ints high)
{
	return (ints)((words)low | (words)high << 16);
}

INLINE void place_batch(struct batch *batch, const struct disc *discs, size_t first,
			const struct placement *placement, struct bounds clip)
{
	const float far = MAX_SCREEN_SIDE * SUBPIXELS;
	words fields[4];
	load_fields(fields, discs);
	floats across = (floats)(placement->swap ? fields[1] : fields[0]);
	floats down = (floats)(placement->swap ? fields[0] : fields[1]);
	across = across * placement->scale_x + placement->origin_x;
	down = down * placement->scale_y + placement->origin_y;
	floats size = (floats)fields[2] * placement->scale;
	ints colour = (ints)fields[3];
	ints fit = (across >= 0) & (across < far) & (down >= 0) & (down < far) & (size > 0) &
		   (size < (float)SMALL_RADIUS);

	ints radius = whole(largest(size + 0.5F, all_floats(LEAST_RADIUS))) & fit;
	ints reach = whole(largest(size + 0.5F, all_floats(SUBPIXELS))) & fit;
	ints x = (whole(across) & fit) - reach, y = (whole(down) & fit) - reach;
	ints span = 2 * reach + SUBPIXELS - 1;
	ints left = x >> SUBPIXEL_BITS, right = (x + span) >> SUBPIXEL_BITS;
	ints top = y >> SUBPIXEL_BITS, bottom = (y + span) >> SUBPIXEL_BITS;
	fit &= ~((left < clip.left) | (top < clip.top) | (right > clip.right) |
		 (bottom > clip.bottom));

	words rank = ((words)counting() + (uint32_t)first) % RANK_MARKS;
	fields[0] = (words)pair(left, top);
	fields[1] = (words)pair(right, bottom);
	fields[2] = SPRITE_LOOK((words)colour, (words)x, (words)y);
	fields[3] =
		SPRITE_TAG(rank, (words)(((colour & DISC_RING) != 0) & SPRITE_RING), (words)radius);
	store_fields(batch->sprites, fields);
	batch->hidden = true_lanes((colour & DISC_HIDDEN) != 0);
	batch->fit = true_lanes(fit);
}

INLINE void add_whole(struct frame *frame, const struct sprite *sprite)
{
	frame_add(frame, sprite, sprite->bounds.top, sprite->bounds.bottom);
}

static size_t place_discs(struct frame *frame, const struct placement *shared,
			  const struct disc *discs, size_t first, size_t end)
{
	const struct placement placement = *shared;
	const struct bounds clip = frame->clip;
	for (struct disc last[LANES]; first < end; first += LANES) {
		size_t count = end - first < LANES ? end - first : LANES;
		if (count < LANES)
			memcpy(memset(last, 0, sizeof(last)), discs + first, count * sizeof(*last));
		struct batch batch;
		place_batch(&batch, count < LANES ? last : discs + first, first, &placement, clip);
		prefetch_ahead(discs + first);
		prefetch_ahead(discs + first + count / 2);
		if (batch.fit == (1U << LANES) - 1 && !batch.hidden) {
#pragma GCC unroll 8
			for (size_t i = 0; i < LANES; i++)
				add_whole(frame, &batch.sprites[i]);
			continue;
		}
		size_t good = __builtin_ctz(~(batch.fit | batch.hidden));
		for (size_t i = 0; i < good; i++) {
			if (!(batch.hidden >> i & 1))
				add_whole(frame, &batch.sprites[i]);
		}
		if (good < LANES)
			return first + good;
	}
	return end;
}

const struct placer SIMD_NAME(placer) = {.discs = place_discs};
