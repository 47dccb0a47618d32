/* A car that drives over the road's markings and leaves them as they were. */
#include "scenes/road_art.h"
#include "scenes/stage.h"

enum {
	CAR_TOP = 190,
	START = 10,
	STEPS_PER_SECOND = 20,
	TOP_SPEED = 16 /* units a step */
};

struct road {
	double x; /* of the car's tail */
	int speed;
	uint64_t crossings;
};

static const struct word words[] = {
	{"title", "On the road"},
	{"caption", "The car hides the markings as it passes, and leaves them as they were."},
	{"control.speed", "slower, faster"},
	{"reading.speed", "Speed"},
	{"reading.crossings", "Crossings"},
	{0},
};

static const struct setting settings[] = {
	{"speed", SETTING_INTEGER, .fallback = "4", .min = 1, .max = TOP_SPEED, .step = 1,
	 .label = "Speed", .help = "At first, in units a tick of 50 ms, on a road 480 long."},
	{0},
};

static const struct control controls[] = {
	{{ACTION_LEFT, ACTION_RIGHT}, "control.speed"},
	{{ACTION_NONE}, NULL},
};

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct road *road = stage->state;
	*road = (struct road){START, stage_integer(stage, "speed"), .crossings = 0};
	stage->box.width = ROAD_BOX_WIDTH;
	stage->box.height = ROAD_BOX_HEIGHT;
	road_draw_landscape(stage_new_scenery(stage), stage->venue.theme);
	return true;
}

static void press(struct stage *stage, enum action action)
{
	struct road *road = stage->state;
	int change = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
	road->speed = clamp_int(road->speed + change, 1, TOP_SPEED);
}

static void tick(struct stage *stage)
{
	struct road *road = stage->state;
	road->x += (double)road->speed * STEPS_PER_SECOND / TICKS_PER_SECOND;
	if (road->x > ROAD_BOX_WIDTH) {
		road->x = -CAR_LENGTH;
		road->crossings++;
	}
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct road *road = stage->state;
	const struct theme *theme = stage->venue.theme;
	const uint32_t paints[] = {theme->palette[4], theme->species[0], theme->species[1],
				   theme->palette[7]};
	road_draw_car(marks, theme, vec(road->x, CAR_TOP),
		      paints[road->crossings % LENGTH(paints)]);
}

static bool body(const struct stage *stage, size_t index, struct ball *ball)
{
	const struct road *road = stage->state;
	*ball = (struct ball){{road->x, CAR_TOP}, .velocity = {road->speed * STEPS_PER_SECOND, 0}};
	return index == 0;
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct road *road = stage->state;
	gauges_show(gauges, "speed", road->speed, 0);
	gauges_show(gauges, "crossings", (double)road->crossings, 0);
}

const struct scene scene_road = {
	.name = "road",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct road),
	.repeat_seconds = 0.25,
	.poster_seconds = 2.4,
	.setup = setup,
	.press = press,
	.tick = tick,
	.describe = describe,
	.body = body,
	.measure = measure,
};
