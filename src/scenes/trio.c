/* Three unequal balls under gravity, which collide or pass through each other. */
#include "scenes/history.h"
#include "scenes/outlined_box.h"

enum {
	BALLS = 3,
	/* Wherever the larger balls lie in a box with this side, the next has room in a corner. */
	SMALLEST_SIDE = 280
};

static const double radii[BALLS] = {60, 40, 25};
static const double steps_per_second = 1 / 0.030;

struct trio {
	/*
	 * Balls that pass through each other are solved side by side, in one world with a room for
	 * each. This is the distance from one room to the next, or 0 if they share one.
	 */
	double room_pitch;
	struct history shares[BALLS]; /* of the whole energy */
};

static const struct word words[] = {
	{"title", "Three at play"},
	{"caption", "They trade energy when they meet. None is ever lost."},
	{"caption.ghosts", "They pass through each other, so each keeps its own energy."},
	{"chart.title", "Each ball’s energy"},
	{"too_narrow", "The box is too narrow for the balls."},
	{"too_low", "The box is too low for the balls."},
	{0},
};

static const struct setting settings[] = {
	{"collide", SETTING_SWITCH, .fallback = "on", .label = "Collide",
	 .help = "Off: the balls pass through each other."},
	OUTLINED_BOX_SETTINGS,
	{0},
};

static struct objection object(const struct section *values)
{
	bool collide = section_integer(values, "collide");
	return outlined_box_object(values, collide ? SMALLEST_SIDE : 2 * radii[0] + 1);
}

static double gravity(void)
{
	return steps_per_second * steps_per_second;
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct trio *trio = stage->state;
	const struct theme *theme = stage->venue.theme;
	struct vec size = outlined_box_size(stage->settings);
	double pitch = trio->room_pitch = stage_integer(stage, "collide") ? 0 : size.x;
	stage_make_world(stage, (struct world_def){size.x + (BALLS - 1) * pitch, size.y,
						   .gravity = gravity()});
	outlined_box_lay(stage);
	for (int i = 1; i < BALLS && pitch > 0; i++)
		world_add_wall(stage->world, vec(i * pitch, 0), vec(i * pitch, size.y), NULL);
	stage->side_walls = world_wall_count(stage->world);
	if (pitch > 0)
		stage->caption = "caption.ghosts";

	const uint32_t colours[BALLS] = {theme->green, theme->species[1], theme->species[0]};
	while (world_ball_count(stage->world) < BALLS) {
		size_t i = world_ball_count(stage->world);
		struct ball ball = outlined_box_throw(stage, radii[i], 30, steps_per_second);
		ball.position.x += (double)i * pitch;
		ball.mass = radii[i] * radii[i] / (radii[BALLS - 1] * radii[BALLS - 1]);
		stage_add_ball(stage, &ball, colours[i], NULL);
	}
	return true;
}

static bool body(const struct stage *stage, size_t index, struct ball *ball)
{
	const struct trio *trio = stage->state;
	if (index >= BALLS)
		return false;
	*ball = world_ball(stage->world, index);
	ball->position.x -= (double)index * trio->room_pitch;
	ball->position = vec_add(ball->position, stage->origin);
	return true;
}

static void tick(struct stage *stage)
{
	struct trio *trio = stage->state;
	if (!stage_every(stage, 0.1))
		return;
	for (size_t i = 0; i < BALLS; i++) {
		struct ball ball = world_ball(stage->world, i);
		double height = outlined_box_size(stage->settings).y - ball.position.y;
		double energy = ball.mass *
				(vec_dot(ball.velocity, ball.velocity) / 2 + gravity() * height);
		history_add(&trio->shares[i], energy / world_energy(stage->world));
	}
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct trio *trio = stage->state;
	gauges_chart(gauges, &(struct chart_def){"chart.title", "chart.earlier", "chart.now",
						 .x_max = MAX_POINTS - 1, .y_max = 1});
	for (size_t i = 0; i < BALLS; i++)
		history_plot(&trio->shares[i],
			     gauges_series(gauges, SERIES_LINE, NULL, stage->discs[i].colour));
	struct ledger ledger = world_ledger(stage->world);
	gauges_show(gauges, "collisions", (double)ledger.collisions, 0);
	gauges_show(gauges, "wall_hits", (double)ledger.wall_hits, 0);
	gauges_show(gauges, "energy",
		    world_energy(stage->world) / (steps_per_second * steps_per_second), 2);
}

const struct scene scene_trio = {
	.name = "trio",
	.words = words,
	.settings = settings,
	.state_size = sizeof(struct trio),
	.poster_seconds = 0.4,
	.object = object,
	.setup = setup,
	.tick = tick,
	.body = body,
	.measure = measure,
};
