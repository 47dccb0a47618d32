/* A ball under gravity that spares the drawing behind it. */
#include "scenes/history.h"
#include "scenes/stage.h"

enum {
	GROUND_WIDTH = 640,
	GROUND_HEIGHT = 480,
	STEPS_PER_SECOND = 60
};

struct bounce {
	struct history motion, height; /* as shares of the whole energy */
};

static const struct word words[] = {
	{"title", "The perfect bounce"},
	{"caption", "Height turns into speed and back again. Nothing is ever lost."},
	{"chart.title", "Energy"},
	{"chart.motion", "motion"},
	{"chart.height", "height"},
	{"reading.height", "Height"},
	{"reading.bounces", "Bounces"},
	{"too_narrow", "The box is too narrow for the ball."},
	{"too_low", "The box is too low for the ball."},
	{0},
};

static const struct setting settings[] = {
	{"x1", SETTING_INTEGER, .fallback = "10", .max = GROUND_WIDTH, .step = 10, .label = "Left",
	 .help = "The box's left side, on a ground 640 wide."},
	{"y1", SETTING_INTEGER, .fallback = "10", .max = GROUND_HEIGHT, .step = 10, .label = "Top",
	 .help = "The box's top, on a ground 480 high."},
	{"x2", SETTING_INTEGER, .fallback = "630", .max = GROUND_WIDTH, .step = 10,
	 .label = "Right", .help = "The box's right side."},
	{"y2", SETTING_INTEGER, .fallback = "470", .max = GROUND_HEIGHT, .step = 10,
	 .label = "Bottom", .help = "The box's floor."},
	{"radius", SETTING_NUMBER, .fallback = "40", .min = 1, .max = 200, .step = 5,
	 .label = "Radius", .help = "Of the ball."},
	{"gravity", SETTING_NUMBER, .fallback = "1", .max = 10, .step = 0.1, .label = "Gravity",
	 .help = "In units per tick squared, with a tick of 1/60 s."},
	{0},
};

static struct objection object(const struct section *values)
{
	double diameter = 2 * section_number(values, "radius");
	if (section_number(values, "x2") - section_number(values, "x1") < diameter + 1)
		return (struct objection){"x2", "too_narrow"};
	if (section_number(values, "y2") - section_number(values, "y1") < diameter + 1)
		return (struct objection){"y2", "too_low"};
	return (struct objection){0};
}

static void draw_box(struct stage *stage, struct vec from, struct vec to)
{
	const struct theme *theme = stage->venue.theme;
	const struct vec corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};
	struct shapes *scenery = stage_new_scenery(stage);
	for (size_t i = 0; i < 2; i++)
		shapes_line(scenery, corners[i], corners[i + 2], 1.25, theme->line);
	for (size_t i = 0; i < 4; i++)
		shapes_line(scenery, corners[i], corners[(i + 1) % 4], 1.5, theme->wall);
}

static double random_speed(struct random *random, double slowest, double fastest)
{
	double speed = random_between(random, slowest, fastest) * STEPS_PER_SECOND;
	return speed * random_sign(random);
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct vec from = {stage_number(stage, "x1"), stage_number(stage, "y1")};
	struct vec to = {stage_number(stage, "x2"), stage_number(stage, "y2")};
	struct vec size = vec_sub(to, from);
	double gravity = stage_number(stage, "gravity") * STEPS_PER_SECOND * STEPS_PER_SECOND;
	stage_make_world(stage, (struct world_def){size.x, size.y, .gravity = gravity});
	stage->origin = from;
	stage->box.width = GROUND_WIDTH;
	stage->box.height = GROUND_HEIGHT;
	stage->box.unframed = true;
	draw_box(stage, from, to);

	struct ball ball = {.radius = stage_number(stage, "radius"), .mass = 1};
	ball.position.x = random_between(&stage->random, ball.radius, size.x - ball.radius);
	ball.position.y = random_between(&stage->random, ball.radius, size.y - ball.radius);
	ball.velocity.x = random_speed(&stage->random, 2, 10);
	ball.velocity.y = random_speed(&stage->random, 4, 20);
	stage_add_ball(stage, &ball, stage->venue.theme->yellow, NULL);
	return true;
}

static void tick(struct stage *stage)
{
	struct bounce *bounce = stage->state;
	if (!stage_every(stage, 1.0 / 50))
		return;
	double motion = world_kinetic_energy(stage->world) / world_energy(stage->world);
	history_add(&bounce->motion, motion);
	history_add(&bounce->height, 1 - motion);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct bounce *bounce = stage->state;
	const struct theme *theme = stage->venue.theme;
	gauges_chart(gauges, &(struct chart_def){"chart.title", "chart.earlier", "chart.now",
						 .x_max = MAX_POINTS - 1, .y_max = 1});
	history_plot(&bounce->motion,
		     gauges_series(gauges, SERIES_LINE, "chart.motion", theme->species[1]));
	history_plot(&bounce->height,
		     gauges_series(gauges, SERIES_LINE, "chart.height", theme->species[0]));

	struct ball ball = world_ball(stage->world, 0);
	double floor_at = stage_number(stage, "y2") - stage->origin.y;
	gauges_show(gauges, "bounces", (double)world_ledger(stage->world).wall_hits, 0);
	gauges_show(gauges, "height", floor_at - ball.position.y - ball.radius, 0);
	gauges_show(gauges, "energy",
		    world_energy(stage->world) / (STEPS_PER_SECOND * STEPS_PER_SECOND), 3);
}

const struct scene scene_bounce = {
	.name = "bounce",
	.words = words,
	.settings = settings,
	.state_size = sizeof(struct bounce),
	.poster_seconds = 0.2,
	.object = object,
	.setup = setup,
	.tick = tick,
	.measure = measure,
};
