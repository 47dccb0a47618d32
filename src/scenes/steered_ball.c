#include "scenes/steered_ball.h"

#include "scenes/sketch.h"

void steered_ball_setup(struct stage *stage, struct trail *trail, double trail_seconds)
{
	const struct theme *theme = stage->venue.theme;
	struct vec size = {STEERED_WIDTH, STEERED_HEIGHT};
	stage_make_world(stage, (struct world_def){size.x, size.y, .record_hits = true});
	struct ball ball = {vec_scale(size, 0.5), vec_scale(vec(1, -1), STEERED_STEPS_PER_SECOND),
			    STEERED_RADIUS, .mass = 1};
	stage_add_ball(stage, &ball, theme->species[1], NULL);
	trail_init(trail,
		   (struct trail_def){trail_seconds, stage->poster ? 2.5 : 1, theme->species[1]});
	if (stage_is_dressed(stage))
		sketch_grid(stage_new_scenery(stage), size, 20, theme);
}

void steered_ball_nudge(struct stage *stage, enum action arrow)
{
	struct vec change = {(arrow == ACTION_RIGHT) - (arrow == ACTION_LEFT),
			     (arrow == ACTION_DOWN) - (arrow == ACTION_UP)};
	struct vec velocity = world_ball(stage->world, 0).velocity;
	world_set_velocity(stage->world, 0, vec_step(velocity, change, STEERED_STEPS_PER_SECOND));
}

void steered_ball_describe(const struct stage *stage, const struct trail *trail,
			   struct shapes *marks)
{
	if (stage_is_dressed(stage))
		trail_describe(trail, world_ball(stage->world, 0).position, marks);
}
