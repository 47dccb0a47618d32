#include "render/sprites/turn.h"

#include <assert.h>

struct turn turn_by(int rotation, int width, int height)
{
	assert(rotation >= 0 && rotation < 360 && rotation % 90 == 0);
	return (struct turn){
		.width = width,
		.height = height,
		.swap = rotation % 180 != 0,
		.flip_x = rotation == 90 || rotation == 180,
		.flip_y = rotation >= 180,
	};
}

struct vec turn_point(const struct turn *turn, struct vec point)
{
	double x = turn->swap ? point.y : point.x, y = turn->swap ? point.x : point.y;
	return (struct vec){turn->flip_x ? turn->width - x : x,
			    turn->flip_y ? turn->height - y : y};
}

struct rect turn_rect(const struct turn *turn, struct rect area)
{
	if (turn->swap)
		area = (struct rect){area.y, area.x, area.height, area.width};
	if (turn->flip_x)
		area.x = turn->width - area.x - area.width;
	if (turn->flip_y)
		area.y = turn->height - area.y - area.height;
	return area;
}

struct bounds turn_visible(const struct turn *turn, struct rect area)
{
	area = turn_rect(turn, area);
	struct bounds bounds = {
		clamp_int(area.x, 0, turn->width),
		clamp_int(area.y, 0, turn->height),
		clamp_int(area.x + area.width, 0, turn->width),
		clamp_int(area.y + area.height, 0, turn->height),
	};
	return bounds_empty(bounds) ? (struct bounds){0} : bounds;
}

struct walk turn_walk(const struct turn *turn, int width, int height, size_t stride)
{
	struct walk walk = {0, 1, (ptrdiff_t)stride, width, height};
	if (turn->swap)
		walk = (struct walk){0, (ptrdiff_t)stride, 1, height, width};
	if (turn->flip_x) {
		walk.start += (walk.width - 1) * walk.across;
		walk.across = -walk.across;
	}
	if (turn->flip_y) {
		walk.start += (walk.height - 1) * walk.down;
		walk.down = -walk.down;
	}
	return walk;
}

/* In blocks, so that a walk down the source's columns uses each line that it loads. */
void walk_copy(const struct walk *walk, const uint32_t *from, uint32_t *to, size_t stride)
{
	const ptrdiff_t across = walk->across;
	for (int top = 0; top < walk->height; top += BAND_ROWS) {
		int bottom = min_int(top + BAND_ROWS, walk->height);
		for (int left = 0; left < walk->width; left += LINE_PIXELS) {
			int right = min_int(left + LINE_PIXELS, walk->width);
			for (int y = top; y < bottom; y++) {
				const uint32_t *source = from + walk->start + y * walk->down;
				for (int x = left; x < right; x++)
					to[y * stride + x] = source[x * across];
			}
		}
	}
}
