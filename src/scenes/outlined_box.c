#include "scenes/outlined_box.h"

struct vec outlined_box_size(const struct section *values)
{
	return vec(section_number(values, "x2") - section_number(values, "x1"),
		   section_number(values, "y2") - section_number(values, "y1"));
}

struct objection outlined_box_object(const struct section *values, double side)
{
	struct vec size = outlined_box_size(values);
	if (size.x < side)
		return (struct objection){"x2", "too_narrow"};
	if (size.y < side)
		return (struct objection){"y2", "too_low"};
	return (struct objection){0};
}

void outlined_box_lay(struct stage *stage)
{
	const struct theme *theme = stage->venue.theme;
	struct vec from = {stage_number(stage, "x1"), stage_number(stage, "y1")};
	struct vec to = {stage_number(stage, "x2"), stage_number(stage, "y2")};
	stage->origin = from;
	stage->box.width = GROUND_WIDTH;
	stage->box.height = GROUND_HEIGHT;
	stage->box.unframed = true;

	const struct vec corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};
	struct shapes *scenery = stage_new_scenery(stage);
	for (size_t i = 0; i < 2; i++)
		shapes_line(scenery, corners[i], corners[i + 2], 1.25, theme->line);
	for (size_t i = 0; i < 4; i++)
		shapes_line(scenery, corners[i], corners[(i + 1) % 4], 1.5, theme->wall);
}

static double random_speed(struct random *random, double slowest, double fastest)
{
	double speed = random_between(random, slowest, fastest);
	return speed * random_sign(random);
}

struct ball outlined_box_throw(struct stage *stage, double radius, double fastest,
			       double steps_per_second)
{
	struct vec size = outlined_box_size(stage->settings);
	struct ball ball = {.radius = radius, .mass = 1};
	ball.position.x = random_between(&stage->random, radius, size.x - radius);
	ball.position.y = random_between(&stage->random, radius, size.y - radius);
	ball.velocity.x = random_speed(&stage->random, 2, 10) * steps_per_second;
	ball.velocity.y = random_speed(&stage->random, 4, fastest) * steps_per_second;
	return ball;
}
