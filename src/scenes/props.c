#include "scenes/props.h"

#include <stdbool.h>

#include "base/util.h"

void props_mountain(struct shapes *shapes, const struct theme *theme, struct vec size,
		    double summit)
{
	static const struct vec ridge[] = {
		{0, 0.08},    {0.08, 0.2},  {0.15, 0.33}, {0.22, 0.25}, {0.3, 0.4}, {0.37, 0.6},
		{0.44, 0.52}, {0.52, 0.7},  {0.57, 0.77}, {0.64, 1},    {0.7, 0.8}, {0.76, 0.64},
		{0.81, 0.69}, {0.88, 0.44}, {0.94, 0.34}, {1, 0.2},
	};
	/* Each slope is drawn over and over, each time lower, down to a block that it stands on. */
	const int stroke = 24;
	for (size_t i = 1; i < LENGTH(ridge); i++) {
		struct vec from =
			vec(ridge[i - 1].x * size.x, (1 - ridge[i - 1].y * summit) * size.y);
		struct vec to = vec(ridge[i].x * size.x, (1 - ridge[i].y * summit) * size.y);
		double foot = greater(from.y, to.y) + stroke;
		for (int drop = stroke / 2; lesser(from.y, to.y) + drop < foot + stroke / 2.0;
		     drop += stroke - 2)
			shapes_line(shapes, vec(from.x, from.y + drop), vec(to.x, to.y + drop),
				    stroke, theme->panel);
		shapes_rect(shapes, vec(from.x - 2, foot), vec(to.x + 2, size.y), 0, theme->panel);
	}
}

static void add_dot(struct shapes *shapes, struct vec at, double diameter, uint32_t colour)
{
	shapes_line(shapes, at, at, diameter, colour);
}

void props_thermometer(struct shapes *shapes, const struct theme *theme, struct vec middle,
		       double level, uint32_t colour)
{
	struct vec bulb = vec_add(middle, vec(0, 320)), top = vec_sub(middle, vec(0, 320));
	shapes_line(shapes, vec_sub(middle, vec(32, 0)), vec_add(middle, vec(32, 0)), 3,
		    theme->faint_ink);
	shapes_line(shapes, bulb, top, 32, theme->line);
	add_dot(shapes, bulb, 68, theme->line);
	shapes_line(shapes, bulb, vec(bulb.x, lerp(bulb.y, top.y, clamp(level, 0, 1))), 20, colour);
	add_dot(shapes, bulb, 56, colour);
}

void props_demon(struct shapes *shapes, const struct theme *theme, struct vec centre)
{
	/* His right half, which is also drawn mirrored: a horn in three parts, an eye, a smile. */
	static const struct {
		struct vec from, to;
		double width;
		bool cut_out;
	} strokes[] = {
		{{20, -24}, {31, -38}, 16, false}, {{31, -38}, {34, -50}, 11, false},
		{{34, -50}, {32, -61}, 6, false},  {{9, -5}, {21, -12}, 9, true},
		{{0, 22}, {10, 20}, 5, true},      {{10, 20}, {19, 12}, 5, true},
	};
	add_dot(shapes, centre, 78, theme->green);
	for (size_t i = 0; i < LENGTH(strokes); i++) {
		struct vec from = strokes[i].from, to = strokes[i].to;
		for (int side = -1; side <= 1; side += 2)
			shapes_line(shapes, vec_add(centre, vec(side * from.x, from.y)),
				    vec_add(centre, vec(side * to.x, to.y)), strokes[i].width,
				    strokes[i].cut_out ? theme->box : theme->green);
	}
}
