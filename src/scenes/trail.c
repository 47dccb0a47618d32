#include "scenes/trail.h"

#include "base/util.h"

/* A long straight flight is cut into pieces, so that it fades along its length. */
enum {
	FADE_STEPS = 24
};

void trail_init(struct trail *trail, struct trail_def def)
{
	trail->def = def;
	trail->ticks = trail->added = 0;
}

static double lifetime_ticks(const struct trail *trail)
{
	return trail->def.seconds * TICKS_PER_SECOND;
}

static bool needs_corner(const struct trail *trail, const struct ball *ball)
{
	if (trail->added == 0)
		return true;
	const struct trail_corner *last = &trail->corners[(trail->added - 1) % TRAIL_CORNERS];
	if (vec_length(vec_sub(ball->position, last->position)) < 2 * trail->def.width)
		return false;
	bool turned = fabs(vec_cross(trail->heading, ball->velocity)) >
		      0.1 * vec_dot(trail->heading, ball->velocity);
	return turned || (double)(trail->ticks - last->tick) > lifetime_ticks(trail) / FADE_STEPS;
}

void trail_follow(struct trail *trail, const struct ball *ball)
{
	trail->ticks++;
	if (!needs_corner(trail, ball))
		return;
	trail->heading = ball->velocity;
	trail->corners[trail->added++ % TRAIL_CORNERS] =
		(struct trail_corner){ball->position, trail->ticks};
}

void trail_describe(const struct trail *trail, struct vec head, struct shapes *marks)
{
	uint64_t oldest = trail->added > TRAIL_CORNERS ? trail->added - TRAIL_CORNERS : 0;
	for (uint64_t i = oldest; i < trail->added; i++) {
		const struct trail_corner *from = &trail->corners[i % TRAIL_CORNERS];
		struct trail_corner to = {head, trail->ticks};
		if (i + 1 < trail->added)
			to = trail->corners[(i + 1) % TRAIL_CORNERS];
		/* A crooked path runs out of corners before it runs out of time. */
		double age = greater((double)(trail->ticks - to.tick) / lifetime_ticks(trail),
				     (double)(trail->added - i) / TRAIL_CORNERS);
		if (age < 1)
			shapes_line(marks, from->position, to.position, trail->def.width,
				    trail->def.colour)
				->transparency = (float)(age * age);
	}
}
