/* A gas between a floor that can be heated and walls that can be chilled. */
#include "scenes/barometer.h"
#include "scenes/colouring.h"
#include "scenes/exhibit.h"
#include "scenes/hard_discs.h"
#include "scenes/speeds.h"
#include "scenes/trail.h"

static const double COVER = 0.22;
/* Every mass is 1, so a temperature is the square of a typical speed along one axis. */
static const double DEGREE = 100, COLDEST = 40 * 40, START = 70 * 70, STOVE = 360 * 360;
static const double FASTEST = 720; /* the end of the ramp and of the histogram */
static const double TAP_SECONDS = 1;

struct heat {
	size_t first_count;
	double radius;
	struct lever stove; /* 1 heats and -1 cools */
	bool following;
	size_t followed;
	double dimming; /* of the others */
	struct trail trail;
	struct paces paces;
	struct speeds speeds;
	struct barometer barometer;
};

static const struct word words[] = {
	{"title", "Heat is motion"},
	{"caption", "Warm the floor of a gas, and watch the fast balls spread."},
	{"story.still", "This gas is cold: its balls move slowly. Colour shows their speed."},
	{"story.question", "What happens if we heat the floor?"},
	{"story.stove", "Balls leave the hot floor faster, and pass their speed on."},
	{"story.pressure", "Faster balls hit the walls harder, so the pressure rises."},
	{"story.follow", "Follow one ball. Every collision changes its speed."},
	{"story.answer", "Yet together they settle on one curve, set by the temperature."},
	{"invitation", "Heat the gas or cool it. What does the pressure do?"},
	{"control.stove", "heat, cool"},
	{"control.count", "fewer, more"},
	{"control.follow", "follow one ball"},
	{0},
};

static const struct setting settings[] = {
	EXHIBIT_COUNT_SETTING(100, 20000, 100),
	{0},
};

static const struct control controls[] = {
	{{ACTION_UP, ACTION_DOWN}, "control.stove"},
	{{ACTION_LEFT, ACTION_RIGHT}, "control.count"},
	{{ACTION_ENTER}, "control.follow"},
	{.word = NULL},
};

static size_t fewest_balls(const struct heat *heat)
{
	return heat->first_count / 10;
}

static void light_stove(struct stage *stage)
{
	struct heat *heat = stage->state;
	lever_work(&heat->stove, stage, 1, 13);
}

static void toggle_following(struct stage *stage)
{
	struct heat *heat = stage->state;
	heat->following = !heat->following;
	/* The nearest to the middle, of those that are never taken out. */
	struct vec middle = vec(stage->box.width / 2, stage->box.height / 2);
	double nearest = INFINITY;
	for (size_t i = 0; i < fewest_balls(heat); i++) {
		double distance = vec_length(vec_sub(world_ball(stage->world, i).position, middle));
		if (distance < nearest) {
			nearest = distance;
			heat->followed = i;
		}
	}
	trail_init(&heat->trail, (struct trail_def){5, 3, stage->venue.theme->ink});
}

static const struct beat story[] = {
	{0, "story.still", NULL},
	{4, "story.question", NULL},
	{7, "story.stove", light_stove},
	{15, "story.pressure", NULL},
	{23, "story.follow", toggle_following},
	{32, "story.answer", toggle_following},
	{40, NULL, NULL},
};

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct heat *heat = stage->state;
	struct vec size = exhibit_make_world(stage);
	heat->first_count = stage_ball_count(stage, 5000, stage->poster ? 1200 : 700);
	heat->radius = exhibit_radius(size.x * size.y, heat->first_count, COVER);
	/* All at one speed: Maxwell's curve is the collisions' own work. */
	stage_fill(stage,
		   &(struct fill_def){heat->first_count, heat->radius, 1, .speed = sqrt(2 * START)},
		   0);
	heat->speeds.fastest = FASTEST;
	speeds_sample(&heat->speeds, stage->world, 1);
	if (stage->poster)
		light_stove(stage);
	exhibit_tell(stage, story);
	return true;
}

static void finish(struct stage *stage)
{
	struct heat *heat = stage->state;
	paces_finish(&heat->paces);
}

/* Newcomers are as hot as the gas, and appear wherever there is room. */
static void change_count(struct stage *stage, int direction)
{
	struct heat *heat = stage->state;
	size_t count = world_ball_count(stage->world), step = heat->first_count / 40;
	if (direction > 0 && count + step <= heat->first_count * 3 / 2) {
		double speed = sqrt(2 * exhibit_temperature(stage->world));
		stage_fill(stage, &(struct fill_def){step, heat->radius, 1, .speed = speed}, 0);
	} else if (direction < 0 && count - step >= fewest_balls(heat)) {
		for (size_t i = 1; i <= step; i++)
			stage_remove_ball(stage, count - i);
	}
}

static void press(struct stage *stage, enum action action)
{
	struct heat *heat = stage->state;
	int warming = exhibit_pressed(action, ACTION_UP, ACTION_DOWN);
	if (warming)
		lever_work(&heat->stove, stage, warming, TAP_SECONDS);
	if (action == ACTION_ENTER)
		toggle_following(stage);
	change_count(stage, exhibit_pressed(action, ACTION_RIGHT, ACTION_LEFT));
}

/* Cold gas carries heat badly, so it takes all four walls to cool as fast as one heats. */
static bool is_thermal(int stove, enum side side)
{
	return stove < 0 || (stove > 0 && side == SIDE_FLOOR);
}

static void set_walls(struct stage *stage)
{
	struct heat *heat = stage->state;
	int stove = lever_direction(&heat->stove, stage);
	double temperature = STOVE;
	/* Against a far colder wall the gas would pile up, and be mistaken for a liquid. */
	if (stove < 0)
		temperature = greater(COLDEST, heat->speeds.mean_square / 2 / 8);
	for (enum side side = 0; side < SIDE_COUNT; side++)
		world_set_side_temperature(stage->world, side,
					   is_thermal(stove, side) ? temperature : 0);
}

static void tick(struct stage *stage)
{
	struct heat *heat = stage->state;
	exhibit_tell(stage, story);
	set_walls(stage);
	paces_follow(&heat->paces, stage);
	heat->dimming = exhibit_blend(heat->dimming, heat->following);
	if (heat->following) {
		struct ball ball = world_ball(stage->world, heat->followed);
		trail_follow(&heat->trail, &ball);
	}
	if (stage_every(stage, 0.1)) {
		speeds_sample(&heat->speeds, stage->world, 0.2);
		barometer_sample(&heat->barometer, stage->world, stage->box.width, 0.1);
	}
}

static void describe_walls(const struct stage *stage, struct shapes *marks)
{
	const struct heat *heat = stage->state;
	const struct theme *theme = stage->venue.theme;
	int stove = lever_direction(&heat->stove, stage);
	double right = stage->box.width, floor = stage->box.height;
	const struct vec ends[SIDE_COUNT][2] = {
		[SIDE_LEFT] = {{0, 0}, {0, floor}},
		[SIDE_RIGHT] = {{right, 0}, {right, floor}},
		[SIDE_TOP] = {{0, 0}, {right, 0}},
		[SIDE_FLOOR] = {{0, floor}, {right, floor}},
	};
	for (enum side side = 0; side < SIDE_COUNT; side++) {
		if (is_thermal(stove, side))
			shapes_line(marks, ends[side][0], ends[side][1], 14,
				    theme->species[stove > 0]);
	}
}

static void describe(struct stage *stage, struct shapes *marks)
{
	struct heat *heat = stage->state;
	const struct theme *theme = stage->venue.theme;
	struct shades shades;
	shades_init(&shades, theme);
	shades_wash(&shades, theme->box, 0.6 * heat->dimming);
	colour_by_speed(stage, &shades, &heat->paces, FASTEST);
	describe_walls(stage, marks);
	if (!heat->following)
		return;
	struct vec at = world_ball(stage->world, heat->followed).position;
	stage->discs[heat->followed].colour = theme->ink;
	trail_describe(&heat->trail, at, marks);
	shapes_ring(marks, at, heat->radius + 12, 4, theme->accent);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct heat *heat = stage->state;
	double count = (double)world_ball_count(stage->world);
	double density = count / (stage->box.width * stage->box.height);
	double temperature = exhibit_temperature(stage->world);
	double cover = COVER * count / (double)heat->first_count;
	speeds_chart(&heat->speeds, stage->venue.theme, gauges);
	gauges_show(gauges, "temperature", temperature / DEGREE, 0);
	gauges_show(gauges, "pressure", heat->barometer.pressure, 0);
	gauges_show(gauges, "balls", count, 0);
	gauges_record(gauges, "pressure_theory", density * temperature * hard_disc_z(cover));
	speeds_record(&heat->speeds, gauges);
}

const struct scene scene_heat = {
	.name = "heat",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct heat),
	.repeat_seconds = 0.15,
	.poster_seconds = 3.9,
	.setup = setup,
	.finish = finish,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
