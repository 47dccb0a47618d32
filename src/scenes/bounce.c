/* A ball under gravity that spares the drawing behind it. */
#include "scenes/history.h"
#include "scenes/outlined_box.h"

enum {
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
	OUTLINED_BOX_SETTINGS,
	{"radius", SETTING_NUMBER, .fallback = "40", .min = 1, .max = 200, .step = 5,
	 .label = "Radius", .help = "Of the ball."},
	{"gravity", SETTING_NUMBER, .fallback = "1", .max = 10, .step = 0.1, .label = "Gravity",
	 .help = "In units per tick squared, with a tick of 1/60 s."},
	{0},
};

static struct objection object(const struct section *values)
{
	return outlined_box_object(values, 2 * section_number(values, "radius") + 1);
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct vec size = outlined_box_size(stage->settings);
	double gravity = stage_number(stage, "gravity") * STEPS_PER_SECOND * STEPS_PER_SECOND;
	stage_make_world(stage, (struct world_def){size.x, size.y, .gravity = gravity});
	outlined_box_lay(stage);
	struct ball ball =
		outlined_box_throw(stage, stage_number(stage, "radius"), 20, STEPS_PER_SECOND);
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
		    world_energy(stage->world) / (STEPS_PER_SECOND * STEPS_PER_SECOND), 2);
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
