#include "scenes/sight.h"

#include "scenes/exhibit.h"

/* In box units. */
static const double RADIUS = 26, STEP = 20, SPEED = 420;

static void move(struct vec *sight, const struct stage *stage, struct vec way, double distance)
{
	struct vec to = vec_step(*sight, way, distance);
	*sight = vec(clamp(to.x, RADIUS, stage->box.width - RADIUS),
		     clamp(to.y, RADIUS, stage->box.height - RADIUS));
}

void sight_press(struct vec *sight, const struct stage *stage, enum action action)
{
	if (action == ACTION_CLICK)
		*sight = stage->click;
	move(sight, stage,
	     vec(exhibit_pressed(action, ACTION_RIGHT, ACTION_LEFT),
		 exhibit_pressed(action, ACTION_DOWN, ACTION_UP)),
	     STEP);
}

void sight_glide(struct vec *sight, const struct stage *stage)
{
	struct vec way = vec(exhibit_held(stage, ACTION_RIGHT, ACTION_LEFT),
			     exhibit_held(stage, ACTION_DOWN, ACTION_UP));
	move(sight, stage, way, SPEED / TICKS_PER_SECOND);
}

size_t sight_nearest_ball(struct vec sight, const struct world *world)
{
	size_t nearest = 0;
	double least = INFINITY;
	for (size_t i = 0, count = world_ball_count(world); i < count; i++) {
		struct vec line = vec_sub(world_ball(world, i).position, sight);
		if (vec_dot(line, line) < least) {
			least = vec_dot(line, line);
			nearest = i;
		}
	}
	return nearest;
}

static void draw(struct vec sight, double width, uint32_t colour, struct shapes *marks)
{
	shapes_ring(marks, sight, RADIUS, width, colour);
	struct vec way = vec(1, 0);
	for (int i = 0; i < 4; i++) {
		shapes_line(marks, vec_step(sight, way, RADIUS), vec_step(sight, way, 1.6 * RADIUS),
			    width, colour);
		way = vec_turn(way, vec(0, 1));
	}
}

void sight_describe(struct vec sight, const struct theme *theme, struct shapes *marks)
{
	/* An outline in the box's colour keeps it clear of the crowd. */
	draw(sight, 10, theme->box, marks);
	draw(sight, 4, theme->ink, marks);
}
