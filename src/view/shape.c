#include "view/shape.h"

#include <stdlib.h>

#include "base/alloc.h"

static struct shape *add(struct shapes *shapes, enum shape_kind kind, struct vec from,
			 struct vec to, double width, uint32_t colour)
{
	shapes->items =
		xgrow(shapes->items, &shapes->capacity, shapes->count + 1, sizeof(struct shape));
	struct shape *shape = &shapes->items[shapes->count++];
	*shape = (struct shape){
		.kind = kind,
		.x1 = (float)from.x,
		.y1 = (float)from.y,
		.x2 = (float)to.x,
		.y2 = (float)to.y,
		.width = (float)width,
		.colour = colour,
	};
	return shape;
}

struct shape *shapes_line(struct shapes *shapes, struct vec from, struct vec to, double width,
			  uint32_t colour)
{
	return add(shapes, SHAPE_LINE, from, to, width, colour);
}

struct shape *shapes_rect(struct shapes *shapes, struct vec from, struct vec to, double rounding,
			  uint32_t colour)
{
	return add(shapes, SHAPE_RECT, from, to, rounding, colour);
}

struct shape *shapes_ring(struct shapes *shapes, struct vec centre, double radius, double width,
			  uint32_t colour)
{
	return add(shapes, SHAPE_RING, centre, vec(centre.x + radius, centre.y), width, colour);
}

struct shape *shapes_picture(struct shapes *shapes, struct vec corner, struct vec size,
			     const struct picture *picture)
{
	struct shape *shape = add(shapes, SHAPE_PICTURE, corner, vec_add(corner, size), 0, 0);
	shape->picture = picture;
	return shape;
}

void shapes_finish(struct shapes *shapes)
{
	free(shapes->items);
	*shapes = (struct shapes){0};
}
