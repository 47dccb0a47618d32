#include "scenes/sketch.h"

#include "base/util.h"

struct shape *sketch_dot(struct shapes *shapes, struct vec centre, double radius, uint32_t colour)
{
	return shapes_line(shapes, centre, centre, 2 * radius, colour);
}

void sketch_arrow(struct shapes *shapes, struct vec from, struct vec to, double width,
		  uint32_t colour)
{
	struct vec back = vec_sub(from, to);
	back = vec_scale(back, lesser(0.5, 4 * width / greater(vec_length(back), width)));
	shapes_line(shapes, from, to, width, colour);
	shapes_line(shapes, to, vec_add(to, vec_turn(back, vec(0.8, 0.6))), width, colour);
	shapes_line(shapes, to, vec_add(to, vec_turn(back, vec(0.8, -0.6))), width, colour);
}

void sketch_grid(struct shapes *shapes, struct vec size, int spacing, const struct theme *theme)
{
	uint32_t colour = colour_mix(theme->box, theme->line, 0.3);
	double width = spacing / 60.0;
	for (int x = spacing; x < size.x; x += spacing)
		shapes_line(shapes, vec(x, 0), vec(x, size.y), width, colour);
	for (int y = spacing; y < size.y; y += spacing)
		shapes_line(shapes, vec(0, y), vec(size.x, y), width, colour);
}
