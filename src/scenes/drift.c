/* A picture that crosses the box on the diagonal, and comes in again from behind the corner. */
#include "scenes/sketch.h"
#include "scenes/stage.h"

enum {
	BOX_WIDTH = 280,
	BOX_HEIGHT = 240,
	START = 10,
	RESTART = -45,
	STEPS_PER_CROSSING = BOX_HEIGHT - RESTART + 1,
	STEPS_PER_SECOND = 20,
	TICKS_PER_STEP = TICKS_PER_SECOND / STEPS_PER_SECOND,
	LARGEST_AUTO_SIZE = BOX_HEIGHT / 2,
};

static const struct word words[] = {
	{"title", "Adrift"},
	{"caption", "One across and one down, twenty times a second."},
	{"reading.position", "Position"},
	{"reading.crossings", "Crossings"},
	{0},
};

static const struct setting settings[] = {
	{"picture", SETTING_PICTURE, .builtin = "triangle.svg",
	 .help = "The picture that drifts, with its transparency. With none, a triangle."},
	{"size", SETTING_INTEGER, SETTING_AUTO, .fallback = "auto", .min = 5, .max = BOX_HEIGHT,
	 .step = 5, .label = "Size",
	 .help = "The picture's longer side, in a box 280 by 240. auto is its own size in pixels, "
		 "up to 120."},
	{0},
};

/* As if it had first come in from RESTART too. */
static uint64_t steps_of(const struct stage *stage)
{
	return stage->ticks / TICKS_PER_STEP + START - RESTART;
}

/* The picture's corner, both across and down. It waits out the step that ends in a wrap. */
static double place_of(const struct stage *stage)
{
	double between = (double)(stage->ticks % TICKS_PER_STEP) / TICKS_PER_STEP;
	return lesser(RESTART + (double)(steps_of(stage) % STEPS_PER_CROSSING) + between,
		      BOX_HEIGHT);
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	stage->box.width = BOX_WIDTH;
	stage->box.height = BOX_HEIGHT;
	if (stage_is_dressed(stage))
		sketch_grid(stage_new_scenery(stage), vec(BOX_WIDTH, BOX_HEIGHT), 20,
			    stage->venue.theme);
	return true;
}

/* How far it has come, as an arrow from each edge, and the rectangle that it really is. */
static void describe_guides(const struct theme *theme, double place, struct vec size,
			    struct shapes *marks)
{
	const double gap = 2;
	struct vec corner = {place, place};
	shapes_rect(marks, corner, vec_add(corner, size), 0, theme->species[0])->transparency =
		0.88F;
	if (place <= 2 * gap)
		return;
	sketch_arrow(marks, vec(0, place), vec(place - gap, place), 0.8, theme->species[0]);
	sketch_arrow(marks, vec(place, 0), vec(place, place - gap), 0.8, theme->species[0]);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct picture *picture = section_value(stage->settings, "picture")->picture;
	if (!picture)
		return;
	const struct value *wanted = section_value(stage->settings, "size");
	struct vec size = {picture->natural_width, picture->natural_height};
	double longer = greater(size.x, size.y), place = place_of(stage);
	size = vec_scale(size,
			 (wanted->automatic ? lesser(longer, LARGEST_AUTO_SIZE) : wanted->number) /
				 longer);
	if (stage_is_dressed(stage))
		describe_guides(stage->venue.theme, place, size, marks);
	shapes_picture(marks, vec(place, place), size, picture);
}

static bool body(const struct stage *stage, size_t index, struct ball *ball)
{
	double place = place_of(stage);
	*ball = (struct ball){{place, place}, .velocity = {STEPS_PER_SECOND, STEPS_PER_SECOND}};
	return index == 0;
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	double place = floor(place_of(stage));
	uint64_t crossings = steps_of(stage) / STEPS_PER_CROSSING;
	gauges_show_pair(gauges, "position", place, place, 0);
	gauges_show(gauges, "crossings", (double)crossings, 0);
}

const struct scene scene_drift = {
	.name = "drift",
	.words = words,
	.settings = settings,
	.poster_seconds = 5,
	.setup = setup,
	.describe = describe,
	.body = body,
	.measure = measure,
};
