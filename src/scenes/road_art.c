#include "scenes/road_art.h"

#include <stdbool.h>

#include "base/exact.h"
#include "base/random.h"
#include "base/util.h"
#include "scenes/sketch.h"

enum {
	VERGE_TOP = 176,
	ROAD_TOP = 190,
	ROAD_BOTTOM = 256,
	WHEEL_RADIUS = 11,
	TYRE = 0x15181c,
	CHROME = 0xd9dee3,
	GLASS = 0xcfe8f5,
};

/* The landscape is in shades of the box's colour: night in a dark theme, and day in a light one. */
static uint32_t tint(const struct theme *theme, uint32_t colour, double share)
{
	return colour_mix(theme->box, colour, share);
}

static bool is_night(const struct theme *theme)
{
	return theme->box < theme->ink;
}

static void draw_sky(struct shapes *scenery, const struct theme *theme)
{
	const struct vec moon = {392, 46};
	uint32_t sky = tint(theme, theme->ramp[0], is_night(theme) ? 0.16 : 0.3);
	shapes_rect(scenery, vec(0, 0), vec(ROAD_BOX_WIDTH, VERGE_TOP), 0, sky);
	sketch_dot(scenery, moon, 17, is_night(theme) ? theme->ink : theme->yellow);
	if (!is_night(theme))
		return;
	sketch_dot(scenery, vec_add(moon, vec(-8, -4)), 15, sky);
	struct random random = random_seeded(3);
	for (int x = 8; x < ROAD_BOX_WIDTH; x += 13) {
		struct vec star = {x, random_between(&random, 6, 120)};
		double radius = random_between(&random, 0.35, 0.9);
		if (vec_length(vec_sub(star, moon)) > 26)
			sketch_dot(scenery, star, radius, colour_mix(sky, theme->ink, radius));
	}
}

static void draw_hills(struct shapes *scenery, const struct theme *theme)
{
	uint32_t far = tint(theme, theme->ramp[1], 0.24), near = tint(theme, theme->green, 0.24);
	sketch_dot(scenery, vec(90, 290), 190, far);
	sketch_dot(scenery, vec(330, 350), 236, far);
	sketch_dot(scenery, vec(205, 420), 284, near);
	sketch_dot(scenery, vec(470, 330), 200, near);
	shapes_rect(scenery, vec(0, VERGE_TOP), vec(ROAD_BOX_WIDTH, ROAD_BOX_HEIGHT), 0,
		    tint(theme, theme->green, 0.34));
}

static void draw_tree(struct shapes *scenery, const struct theme *theme, double x, double size)
{
	struct vec foot = {x, VERGE_TOP + 4}, crown = {x, foot.y - 2.5 * size};
	uint32_t leaves = tint(theme, theme->green, is_night(theme) ? 0.5 : 0.7);
	sketch_dot(scenery, vec_step(crown, vec(-0.6, 0.6), size), 0.75 * size, leaves);
	sketch_dot(scenery, vec_step(crown, vec(0.6, 0.6), size), 0.75 * size, leaves);
	sketch_dot(scenery, crown, size, leaves);
	struct vec fork = vec_step(foot, vec(0, -1.3), size);
	uint32_t bark = colour_mix(TYRE, theme->palette[4], 0.3);
	shapes_line(scenery, foot, vec_step(foot, vec(0, -2.2), size), 0.18 * size, bark);
	shapes_line(scenery, fork, vec_step(fork, vec(0.5, -0.5), size), 0.12 * size, bark);
}

static void draw_house(struct shapes *scenery, const struct theme *theme, double left, int floors,
		       uint32_t colour)
{
	const double width = 36, foot = VERGE_TOP + 4, eaves = foot - 4 - 16 * floors;
	uint32_t wall = tint(theme, colour, 0.5), roof = colour_mix(wall, TYRE, 0.55);
	struct vec ridge = {left + width / 2, eaves - 14};
	shapes_rect(scenery, vec(left + 26, eaves - 16), vec(left + 31, eaves), 0.5, roof);
	shapes_rect(scenery, vec(left, eaves), vec(left + width, foot), 0, wall);
	for (int rise = 0; rise < 14; rise += 2) {
		double inset = 1.5 + rise * 1.25;
		shapes_line(scenery, vec(left + inset, eaves - rise),
			    vec(left + width - inset, eaves - rise), 3, wall);
	}
	for (int side = -1; side <= 1; side += 2)
		shapes_line(scenery, ridge, vec_add(ridge, vec(20.5 * side, 16)), 3.5, roof);
	for (int i = 0; i < 2 * floors; i++) {
		int row = i / 2;
		struct vec corner = {left + 6 + 16 * (i % 2), eaves + 6 + 15 * row};
		bool is_door = i == 2 * floors - 2, is_lit = is_night(theme) && i % 3 != 2;
		shapes_rect(scenery, corner, vec(corner.x + 8, is_door ? foot : corner.y + 8), 1,
			    is_lit && !is_door ? theme->yellow : roof);
	}
}

static void draw_road(struct shapes *scenery, const struct theme *theme)
{
	const double middle = (ROAD_TOP + ROAD_BOTTOM) / 2.0;
	uint32_t tarmac = is_night(theme) ? 0x313841 : 0x636c76;
	shapes_rect(scenery, vec(0, ROAD_TOP), vec(ROAD_BOX_WIDTH, ROAD_BOTTOM), 0, tarmac);
	for (int side = -1; side <= 1; side += 2)
		shapes_line(scenery, vec(0, middle + 29 * side),
			    vec(ROAD_BOX_WIDTH, middle + 29 * side), 1.2,
			    colour_mix(tarmac, CHROME, 0.5));
	for (int x = 11; x < ROAD_BOX_WIDTH; x += 48)
		shapes_rect(scenery, vec(x, middle - 1.5), vec(x + 26, middle + 1.5), 1, CHROME);
}

void road_draw_landscape(struct shapes *scenery, const struct theme *theme)
{
	static const struct vec trees[] = {{26, 14},  {56, 10}, {226, 11}, {322, 10},
					   {352, 16}, {452, 12}}; /* where, and how large */
	draw_sky(scenery, theme);
	draw_hills(scenery, theme);
	draw_house(scenery, theme, 92, 1, theme->palette[4]);
	draw_house(scenery, theme, 140, 2, theme->palette[5]);
	draw_house(scenery, theme, 390, 1, theme->palette[7]);
	for (size_t i = 0; i < LENGTH(trees); i++)
		draw_tree(scenery, theme, trees[i].x, trees[i].y);
	draw_road(scenery, theme);
}

static void draw_wheel(struct shapes *marks, struct vec hub)
{
	sketch_dot(marks, hub, WHEEL_RADIUS, TYRE);
	sketch_dot(marks, hub, 6.4, CHROME);
	struct vec bolt = vec_scale(exact_direction(hub.x / (2 * M_PI * WHEEL_RADIUS)), 3.7);
	for (int i = 0; i < 3; i++, bolt = vec_turn(bolt, exact_direction(1.0 / 3)))
		sketch_dot(marks, vec_add(hub, bolt), 1.3, TYRE);
}

static struct shape *draw_part(struct shapes *marks, struct vec origin, struct vec from,
			       struct vec to, double rounding, uint32_t colour)
{
	return shapes_rect(marks, vec_add(origin, from), vec_add(origin, to), rounding, colour);
}

static void draw_driver(struct shapes *marks, const struct theme *theme, struct vec head)
{
	sketch_dot(marks, head, 6, theme->yellow);
	sketch_dot(marks, vec_add(head, vec(2.6, -1.2)), 0.9, TYRE);
	struct vec chin = vec_add(head, vec(2.6, 2.8));
	shapes_line(marks, chin, vec_add(head, vec(1, 1.5)), 0.7, TYRE);
	shapes_line(marks, chin, vec_add(head, vec(4.6, 2.6)), 0.7, TYRE);
}

void road_draw_car(struct shapes *marks, const struct theme *theme, struct vec corner,
		   uint32_t paint)
{
	uint32_t shade = colour_mix(paint, TYRE, 0.35);
	draw_part(marks, corner, vec(4, CAR_HEIGHT - 3), vec(CAR_LENGTH - 4, CAR_HEIGHT + 2), 2.5,
		  0)
		->transparency = 0.7F;
	/* The body bobs on its springs. */
	struct vec body = {corner.x, corner.y + 0.6 + 0.6 * exact_direction(corner.x / 44).y};
	draw_part(marks, body, vec(16, 0), vec(84, 46), 22, paint);
	draw_part(marks, body, vec(21, 4), vec(79, 40), 18, GLASS);
	draw_driver(marks, theme, vec_add(body, vec(61, 16)));
	draw_part(marks, body, vec(46, 2), vec(50, 24), 0, paint);
	draw_part(marks, body, vec(3, 21), vec(CAR_LENGTH - 3, 46), 11, paint);
	draw_part(marks, body, vec(52, 26), vec(59, 28), 1, shade);
	draw_part(marks, body, vec(2.5, 28), vec(6.5, 34), 2, 0xc42b21);
	draw_part(marks, body, vec(102, 26), vec(108.5, 34), 3.2, 0xfff3d6);
	draw_part(marks, body, vec(0, 40), vec(14, 45), 2.5, CHROME);
	draw_part(marks, body, vec(98, 40), vec(CAR_LENGTH, 45), 2.5, CHROME);
	for (int x = 27; x < CAR_LENGTH; x += 58)
		draw_wheel(marks, vec_add(corner, vec(x, CAR_HEIGHT - WHEEL_RADIUS)));
}
