#include "scenes/divider.h"

static const double THICKNESS = 6; /* as drawn */

/* The walls are numbered from the top, and the odd ones are the doors. */
void divider_build(struct divider *divider, struct stage *stage, int doors, double share)
{
	double x = stage->box.width / 2, pitch = stage->box.height / doors, top = 0;
	*divider = (struct divider){doors, share * pitch, false};
	for (int wall = 0; wall <= 2 * doors; wall++) {
		int door = wall / 2;
		double edge = pitch * (door + 0.5 + (wall % 2 ? share : -share) / 2);
		double bottom = lesser(edge, stage->box.height);
		world_add_wall(stage->world, vec(x, top), vec(x, bottom), NULL);
		top = bottom;
	}
}

void divider_open(struct divider *divider, struct stage *stage, bool open)
{
	divider->open = open;
	for (int door = 0; door < divider->doors; door++)
		world_open_wall(stage->world, 2 * (size_t)door + 1, open);
}

void divider_describe(const struct divider *divider, const struct stage *stage, double ajar,
		      struct shapes *marks)
{
	const struct theme *theme = stage->venue.theme;
	size_t walls = 2 * (size_t)divider->doors + 1;
	struct vec leaf = vec(0, (1 - ajar) * divider->door_height / 2);
	for (size_t i = 1; ajar < 1 && i < walls; i += 2) {
		struct wall door = world_wall(stage->world, i);
		shapes_line(marks, door.from, vec_add(door.from, leaf), THICKNESS, theme->green);
		shapes_line(marks, door.to, vec_sub(door.to, leaf), THICKNESS, theme->green);
	}
	for (size_t i = 0; i < walls; i += 2) {
		struct wall wall = world_wall(stage->world, i);
		shapes_line(marks, wall.from, wall.to, THICKNESS, theme->wall);
	}
}

void divider_aim_fill(const struct stage *stage, int room, double margin, struct fill_def *fill)
{
	fill->from = vec(room ? stage->box.width - margin : margin, 0);
	fill->to = vec(stage->box.width / 2, stage->box.height);
}

int divider_room_of(const struct stage *stage, const struct ball *ball)
{
	return ball->position.x > stage->box.width / 2;
}
