/* A ball whose velocity the arrow keys change. */
#include "base/exact.h"
#include "scenes/history.h"
#include "scenes/sketch.h"
#include "scenes/steered_ball.h"

struct steer {
	struct trail trail;
	struct history across, down;
};

static const struct word words[] = {
	{"title", "Steer the ball"},
	{"caption", "Each arrow gives it a push. Can you draw a circle?"},
	{"control.across", "push left, right"},
	{"control.down", "push up, down"},
	{"control.stop", "stop the ball"},
	{"chart.title", "Velocity"},
	{"chart.across", "across"},
	{"chart.down", "down"},
	{"reading.position", "Position"},
	{"reading.velocity", "Velocity"},
	{0},
};

static const struct setting settings[] = {{0}};

static const struct control controls[] = {
	{{ACTION_LEFT, ACTION_RIGHT}, "control.across"},
	{{ACTION_UP, ACTION_DOWN}, "control.down"},
	{{ACTION_ENTER}, "control.stop"},
	{{ACTION_NONE}, NULL},
};

static struct vec velocity_per_step(const struct stage *stage)
{
	struct vec velocity = world_ball(stage->world, 0).velocity;
	return vec(velocity.x / STEERED_STEPS_PER_SECOND, velocity.y / STEERED_STEPS_PER_SECOND);
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct steer *steer = stage->state;
	steered_ball_setup(stage, &steer->trail, 7);
	return true;
}

static void press(struct stage *stage, enum action action)
{
	if (action == ACTION_ENTER)
		world_set_velocity(stage->world, 0, vec(0, 0));
	else
		steered_ball_nudge(stage, action);
}

/* A flower of loops: a small circle that rides on a slow ellipse. */
static struct vec flower_at(double seconds)
{
	struct vec slow = exact_direction(seconds / 11), fast = exact_direction(-seconds / 1.9);
	return vec_step(vec(STEERED_WIDTH / 2.0 + 92 * slow.x, STEERED_HEIGHT / 2.0 + 56 * slow.y),
			fast, 48);
}

/* Lets the first bounce be seen, and then chases the flower with the keys that a visitor has. */
static void attract(struct stage *stage)
{
	const double foresight = 0.25;
	if (stage_seconds(stage) < 3 || !stage_every(stage, 0.06))
		return;
	struct vec way = vec_sub(flower_at(stage_seconds(stage) + foresight),
				 world_ball(stage->world, 0).position);
	struct vec lack = vec_sub(vec_scale(way, 1 / (foresight * STEERED_STEPS_PER_SECOND)),
				  velocity_per_step(stage));
	if (fabs(lack.x) > 0.7)
		press(stage, lack.x > 0 ? ACTION_RIGHT : ACTION_LEFT);
	if (fabs(lack.y) > 0.7)
		press(stage, lack.y > 0 ? ACTION_DOWN : ACTION_UP);
}

static void tick(struct stage *stage)
{
	struct steer *steer = stage->state;
	struct ball ball = world_ball(stage->world, 0);
	trail_follow(&steer->trail, &ball);
	if (!stage_every(stage, 0.04))
		return;
	history_add(&steer->across, velocity_per_step(stage).x);
	history_add(&steer->down, velocity_per_step(stage).y);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct steer *steer = stage->state;
	steered_ball_describe(stage, &steer->trail, marks);
	struct vec velocity = velocity_per_step(stage), at = world_ball(stage->world, 0).position;
	double speed = vec_length(velocity);
	if (speed == 0 || !stage_is_dressed(stage))
		return;
	struct vec from = vec_step(at, velocity, (STEERED_RADIUS + 2) / speed);
	sketch_arrow(marks, from, vec_step(from, velocity, lesser(7, 70 / speed)), 1.1,
		     stage->venue.theme->ink);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct steer *steer = stage->state;
	const struct theme *theme = stage->venue.theme;
	double reach = 1 + greater(5, greater(history_largest(&steer->across),
					      history_largest(&steer->down)));
	gauges_chart(gauges, &(struct chart_def){"chart.title", "chart.earlier", "chart.now", 0,
						 MAX_POINTS - 1, -reach, reach});
	history_plot(&steer->across,
		     gauges_series(gauges, SERIES_LINE, "chart.across", theme->species[1]));
	history_plot(&steer->down,
		     gauges_series(gauges, SERIES_LINE, "chart.down", theme->species[0]));

	struct vec at = world_ball(stage->world, 0).position, velocity = velocity_per_step(stage);
	gauges_show_pair(gauges, "position", at.x, at.y, 0);
	gauges_show_pair(gauges, "velocity", velocity.x, velocity.y, 0);
	gauges_record(gauges, "x", at.x);
	gauges_record(gauges, "y", at.y);
	gauges_record(gauges, "dx", velocity.x);
	gauges_record(gauges, "dy", velocity.y);
}

const struct scene scene_steer = {
	.name = "steer",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct steer),
	.repeat_seconds = STEERED_REPEAT_SECONDS,
	.poster_seconds = 10.5,
	.setup = setup,
	.press = press,
	.attract = attract,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
