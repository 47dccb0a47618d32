/* A light gas and a heavy one under gravity, over ground that can be warmed. */
#include "scenes/air.h"
#include "scenes/exhibit.h"
#include "scenes/props.h"

enum {
	LIGHT,
	HEAVY,
	SUMMIT_LAYER = 8,
};

static const double MASSES[] = {1, 3};
static const double DEGREE = 300; /* in units of energy */
static const double COLDEST = 200, FIRST_WARMTH = 300, HOTTEST = 700, WARMTH_STEP = 50;
/* Gravity 1 thins the light gas by e to this power from ground to top, at the first warmth. */
static const double STEEPNESS = 2;
static const double STRONGEST = 2, GRAVITY_STEP = 0.25;

struct sky {
	double gravity, warmth; /* as shown */
	struct air gases[2];
	double calm_seconds; /* since either was changed */
};

static const struct word words[] = {
	{"title", "Why mountain air is thin"},
	{"caption", "Gravity pulls the air down, and its own motion holds it up."},
	{"story.still", "Without gravity, air spreads evenly."},
	{"story.question", "Switch gravity on. Will it all fall to the ground?"},
	{"story.falls", "It falls, but its own motion holds it up."},
	{"story.thin", "Few balls are fast enough to climb high, so the air thins with height."},
	{"story.heavy", "The heavy gas stays lower. Outdoors, winds stir the two together."},
	{"story.warm", "Warm the ground, and the air reaches higher."},
	{"invitation", "Change gravity or warm the ground. How much air reaches the summit?"},
	{"control.warmth", "heat, cool"},
	{"control.gravity", "less, more gravity"},
	{"control.switch", "gravity on, off"},
	{"reading.summit", "Air at the summit"},
	{"format.summit", "{1}%"},
	{"reading.gravity", "Gravity"},
	{"reading.temperatures", "Temperature: ground, air"},
	{"format.temperatures", "{1} · {2}"},
	{"chart.density", "Density of the air"},
	{"chart.low", "ground"},
	{"chart.high", "sky"},
	{"chart.light", "light"},
	{"chart.heavy", "heavy"},
	{0},
};

static const struct setting settings[] = {
	EXHIBIT_COUNT_SETTING(100, 10000, 100),
	{"cover", SETTING_NUMBER, .fallback = "1.9", .min = 0.1, .max = 5, .step = 0.1, .unit = "%",
	 .label = "Space filled",
	 .help = "The share of the box that the balls cover. The law is exact for a thin gas."},
	{0},
};

static const struct control controls[] = {
	{{ACTION_LEFT, ACTION_RIGHT}, "control.gravity"},
	{{ACTION_UP, ACTION_DOWN}, "control.warmth"},
	{{ACTION_ENTER}, "control.switch"},
	{.word = NULL},
};

static double acceleration(const struct stage *stage)
{
	const struct sky *sky = stage->state;
	return sky->gravity * STEEPNESS * FIRST_WARMTH * DEGREE / stage->box.height;
}

static void set_weather(struct stage *stage, double gravity, double warmth)
{
	struct sky *sky = stage->state;
	gravity = clamp(gravity, 0, STRONGEST);
	warmth = clamp(warmth, COLDEST, HOTTEST);
	if (gravity != sky->gravity || warmth != sky->warmth)
		sky->calm_seconds = 0;
	sky->gravity = gravity;
	sky->warmth = warmth;
	world_set_gravity(stage->world, acceleration(stage));
	world_set_side_temperature(stage->world, SIDE_FLOOR, sky->warmth * DEGREE);
}

static void switch_gravity_on(struct stage *stage)
{
	set_weather(stage, 1, FIRST_WARMTH);
}

static void warm_ground(struct stage *stage)
{
	set_weather(stage, 1, HOTTEST);
}

static const struct beat story[] = {
	{0, "story.still", NULL},
	{3, "story.question", NULL},
	{6, "story.falls", switch_gravity_on},
	{14, "story.thin", NULL},
	{22, "story.heavy", NULL},
	{30, "story.warm", warm_ground},
	{40, NULL, NULL},
};

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct sky *sky = stage->state;
	struct vec size = exhibit_make_world(stage);
	size_t each = stage_ball_count(stage, 1000, 300) / 2;
	double cover = stage->poster ? 0.06 : stage_number(stage, "cover") / 100;
	double radius = exhibit_radius(size.x * size.y, 2 * each, cover);
	for (int gas = LIGHT; gas <= HEAVY; gas++) {
		struct fill_def fill = {each, radius * sqrt(gas == HEAVY ? 1.25 : 0.75),
					.mass = MASSES[gas]};
		size_t first = exhibit_fill_gas(stage, &fill, FIRST_WARMTH * DEGREE,
						stage->venue.theme->species[gas]);
		sky->gases[gas] = (struct air){first, each, .mass = MASSES[gas]};
		air_sample(&sky->gases[gas], stage, 1);
	}
	props_mountain(stage_new_scenery(stage), stage->venue.theme, size,
		       air_layer_height(SUMMIT_LAYER));
	set_weather(stage, stage->poster ? STRONGEST : !stage->attract, FIRST_WARMTH);
	exhibit_tell(stage, story);
	return true;
}

static void press(struct stage *stage, enum action action)
{
	struct sky *sky = stage->state;
	double gravity =
		sky->gravity + GRAVITY_STEP * exhibit_pressed(action, ACTION_RIGHT, ACTION_LEFT);
	set_weather(stage, action == ACTION_ENTER ? sky->gravity == 0 : gravity,
		    sky->warmth + WARMTH_STEP * exhibit_pressed(action, ACTION_UP, ACTION_DOWN));
}

static void tick(struct stage *stage)
{
	struct sky *sky = stage->state;
	exhibit_tell(stage, story);
	if (!stage_every(stage, 0.1))
		return;
	/* The longer nothing changes, the longer the gauges average, up to half a minute. */
	sky->calm_seconds += 0.1;
	for (int gas = LIGHT; gas <= HEAVY; gas++)
		air_sample(&sky->gases[gas], stage, 0.1 / clamp(sky->calm_seconds / 8, 0.4, 30));
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct sky *sky = stage->state;
	double glow = (sky->warmth - COLDEST) / (HOTTEST - COLDEST);
	shapes_line(marks, vec(0, stage->box.height), vec(stage->box.width, stage->box.height), 12,
		    theme_ramp(stage->venue.theme, 0.75 * glow));
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct sky *sky = stage->state;
	const struct air *light = &sky->gases[LIGHT], *heavy = &sky->gases[HEAVY];
	double potential = acceleration(stage) * stage->box.height;
	double temperature = exhibit_temperature(stage->world) / DEGREE;
	air_chart(sky->gases, potential, stage->venue.theme, gauges);
	double foot = 0, summit = 0, foot_theory = 0, summit_theory = 0;
	for (const struct air *air = light; air <= heavy; air++) {
		foot += air->shares[0];
		summit += air->shares[SUMMIT_LAYER];
		foot_theory += barometric_density(air, potential, air_layer_height(0));
		summit_theory += barometric_density(air, potential, air_layer_height(SUMMIT_LAYER));
	}
	gauges_show(gauges, "summit", 100 * summit / greater(foot, 0.01), 0);
	gauges_record(gauges, "summit_theory", 100 * summit_theory / foot_theory);
	gauges_show(gauges, "gravity", sky->gravity, 2);
	gauges_show_pair(gauges, "temperatures", sky->warmth, temperature, 0);
	gauges_record(gauges, "temperature", temperature);
	gauges_record(gauges, "temperature_theory", sky->warmth);
	gauges_record(gauges, "low_temperature",
		      air_temperature(light, 0, AIR_LAYERS / 2) / DEGREE);
	gauges_record(gauges, "high_temperature",
		      air_temperature(light, AIR_LAYERS / 2, AIR_LAYERS) / DEGREE);
	gauges_record(gauges, "heavy_temperature", air_temperature(heavy, 0, AIR_LAYERS) / DEGREE);
	gauges_record(gauges, "light_height", light->height);
	gauges_record(gauges, "light_height_theory", barometric_mean_height(light, potential));
	gauges_record(gauges, "heavy_height", heavy->height);
	gauges_record(gauges, "heavy_height_theory", barometric_mean_height(heavy, potential));
}

const struct scene scene_sky = {
	.name = "sky",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct sky),
	.repeat_seconds = 0.25,
	.poster_seconds = 2.9,
	.setup = setup,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
