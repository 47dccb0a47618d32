/* A big grain, jostled by molecules that can be hidden, as a microscope hides them. */
#include <assert.h>

#include "base/exact.h"
#include "scenes/exhibit.h"
#include "scenes/trail.h"
#include "scenes/wander.h"

/* The grain's radius, in molecules' radii. */
enum {
	SMALLEST = 3,
	USUAL_SIZE = 9,
	LARGEST = 16
};

static const double COVER = 0.12;
static const double THERMAL_SPEED = 125; /* sqrt(kT/m), in radii a second */
static const double GRAIN_DENSITY = 0.3; /* as a share of a molecule's */
static const double GROWTH = 0.04;       /* of the size, in a tick */

struct brownian {
	double radius; /* of a molecule */
	size_t grain;  /* the last ball */
	double size;
	int wanted_size;
	bool hiding;
	double hidden; /* 0 to 1 */
	struct trail trail;
	/* Since the grain last changed its size. */
	struct wander wander;
	double energy; /* summed over the ticks */
	uint64_t hits;
};

static const struct word words[] = {
	{"title", "The dancing grain"},
	{"caption", "A grain never rests, because molecules too small to see keep hitting it."},
	{"story.brown", "In 1827 Robert Brown saw specks in water that never came to rest."},
	{"story.question", "They were not alive. So what was pushing them?"},
	{"story.shown", "Molecules. By chance, more hit one side than the other."},
	{"story.smaller", "A smaller grain dances faster, yet on average its energy is the same."},
	{"story.hidden", "Nobody could see molecules. This dance showed they are real."},
	{"invitation", "Change the grain, and hide or show the molecules that push it."},
	{"hint.hide", "hide, show the gas"},
	{"hint.size", "bigger, smaller"},
	{"hint.trail", "new trail"},
	{"chart.wander", "Distance (log scales)"},
	{"chart.straight", "straight flight"},
	{"chart.random", "random walk"},
	{"chart.shortest", "0.003 s"},
	{"chart.longest", "3 s"},
	{"reading.mass", "Mass, against a molecule"},
	{"format.mass", "{1}×"},
	{"reading.energy_ratio", "Energy, against a molecule"},
	{"format.energy_ratio", "{1}×"},
	{"reading.hit_rate", "Hits a second"},
	{0},
};

static const struct setting settings[] = {
	EXHIBIT_COUNT_SETTING(300, 50000, 500),
	{0},
};

static const struct control controls[] = {
	{{ACTION_ENTER}, "hint.hide"},
	{{ACTION_UP, ACTION_DOWN}, "hint.size"},
	{{ACTION_LEFT, ACTION_RIGHT}, "hint.trail"},
	{.word = NULL},
};

static void toggle_molecules(struct stage *stage)
{
	struct brownian *brownian = stage->state;
	brownian->hiding = !brownian->hiding;
}

static void shrink(struct stage *stage)
{
	struct brownian *brownian = stage->state;
	brownian->wanted_size = 5;
}

static const struct beat story[] = {
	{0, "story.brown", NULL},
	{6, "story.question", NULL},
	{11, "story.shown", toggle_molecules},
	{21, "story.smaller", shrink},
	{32, "story.hidden", toggle_molecules},
	{40, NULL, NULL},
};

static double grain_mass(double size)
{
	return GRAIN_DENSITY * size * size;
}

static void new_trail(struct stage *stage)
{
	struct brownian *brownian = stage->state;
	trail_init(&brownian->trail,
		   (struct trail_def){30, 1.2 * brownian->radius, stage->venue.theme->ink});
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct brownian *brownian = stage->state;
	const struct theme *theme = stage->venue.theme;
	struct vec box = exhibit_box(stage);
	stage_make_world(stage, (struct world_def){box.x, box.y, .record_hits = true});
	size_t count = stage_ball_count(stage, 5000, 600);
	double radius = exhibit_radius(box.x * box.y, count, COVER), speed = THERMAL_SPEED * radius;

	/* The grain keeps its place clear while the gas is filled, and is then made the last ball.
	 */
	struct ball grain = {vec_scale(box, 0.5), .radius = USUAL_SIZE * radius,
			     .mass = grain_mass(USUAL_SIZE)};
	stage_add_ball(stage, &grain, theme->accent, NULL);
	exhibit_fill_gas(stage, &(struct fill_def){count, radius, .mass = 1}, speed * speed, 0);
	stage_remove_ball(stage, 0);
	stage_add_ball(stage, &grain, theme->accent, NULL);

	brownian->radius = radius;
	brownian->grain = count;
	brownian->size = brownian->wanted_size = USUAL_SIZE;
	brownian->hidden = brownian->hiding = stage->attract && !stage->poster;
	new_trail(stage);
	exhibit_tell(stage, story);
	return true;
}

static void press(struct stage *stage, enum action action)
{
	struct brownian *brownian = stage->state;
	int change = exhibit_pressed(action, ACTION_UP, ACTION_DOWN);
	if (change)
		brownian->wanted_size =
			clamp_int(brownian->wanted_size + change, SMALLEST, LARGEST);
	else if (action == ACTION_LEFT || action == ACTION_RIGHT)
		new_trail(stage);
	else
		toggle_molecules(stage);
}

/* The grain keeps its energy, and grows only in ticks when no molecule is in the way. */
static void resize(struct stage *stage)
{
	struct brownian *brownian = stage->state;
	double size =
		clamp(brownian->wanted_size, brownian->size - GROWTH, brownian->size + GROWTH);
	struct ball before = world_ball(stage->world, brownian->grain), after = before;
	after.radius = size * brownian->radius;
	after.mass = grain_mass(size);
	after.velocity = vec_scale(before.velocity, brownian->size / size);
	uint32_t colour = stage->discs[brownian->grain].colour;
	stage_remove_ball(stage, brownian->grain);
	if (!stage_add_ball(stage, &after, colour, NULL)) {
		bool restored = stage_add_ball(stage, &before, colour, NULL);
		assert(restored);
		(void)restored;
		return;
	}
	brownian->size = size;
	brownian->wander = (struct wander){0};
	brownian->energy = 0;
	brownian->hits = 0;
}

static void tick(struct stage *stage)
{
	struct brownian *brownian = stage->state;
	exhibit_tell(stage, story);
	brownian->hidden = exhibit_blend(brownian->hidden, brownian->hiding);
	if (brownian->size != brownian->wanted_size)
		resize(stage);

	struct ball grain = world_ball(stage->world, brownian->grain);
	trail_follow(&brownian->trail, &grain);
	wander_follow(&brownian->wander, grain.position);
	brownian->energy += grain.mass * vec_dot(grain.velocity, grain.velocity) / 2;
	size_t count;
	const struct hit *hits = world_hits(stage->world, &count);
	for (size_t i = 0; i < count; i++)
		brownian->hits += hits[i].kind == HIT_BALL && (hits[i].ball == brownian->grain ||
							       hits[i].other == brownian->grain);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct brownian *brownian = stage->state;
	const struct theme *theme = stage->venue.theme;
	uint32_t colour = brownian->hidden < 1 ? colour_mix(theme->ramp[1], theme->box,
							    lerp(0.2, 1, brownian->hidden))
					       : DISC_HIDDEN;
	for (size_t i = 0; i < brownian->grain; i++)
		stage->discs[i].colour = colour;
	struct ball grain = world_ball(stage->world, brownian->grain);
	trail_describe(&brownian->trail, grain.position, marks);
	shapes_line(marks, grain.position, grain.position, 2 * grain.radius, theme->accent);
}

/* Both axes are logarithmic, so that each law is a straight line. */
static void draw_chart(const struct brownian *brownian, double temperature,
		       const struct theme *theme, struct gauges *gauges)
{
	double first = exact_log(wander_seconds(0));
	double last = exact_log(wander_seconds(WANDER_LAGS - 1));
	double flight = exact_log(2 * temperature / grain_mass(brownian->size));
	double low = flight + 2 * first, high = flight + 2 * last - 1;
	gauges_chart(gauges, &(struct chart_def){"chart.wander", "chart.shortest", "chart.longest",
						 first, last, low - 0.5, high});
	struct series *straight = gauges_series(gauges, SERIES_LINE, "chart.straight", theme->ink);
	series_add(straight, first, low);
	series_add(straight, last - 0.5, high);
	struct series *walk = gauges_series(gauges, SERIES_LINE, "chart.random", theme->species[0]);
	struct series *seen = gauges_series(gauges, SERIES_DOTS, "chart.measured", theme->accent);
	for (int lag = 0; lag < WANDER_LAGS && wander_square(&brownian->wander, lag) > 0; lag++)
		series_add(seen, exact_log(wander_seconds(lag)),
			   exact_log(wander_square(&brownian->wander, lag)));
	/* That law gives only a slope, so its line is laid through the last point but one. */
	if (seen->count >= WANDER_LAGS - 1) {
		struct point anchor = seen->points[WANDER_LAGS - 2];
		series_add(walk, anchor.x - 4, anchor.y - 4);
		series_add(walk, last, anchor.y + last - anchor.x);
	}
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct brownian *brownian = stage->state;
	const struct wander *wander = &brownian->wander;
	double temperature = exhibit_temperature(stage->world);
	double ticks = wander->ticks > TICKS_PER_SECOND / 2 ? (double)wander->ticks : NAN;
	draw_chart(brownian, temperature, stage->venue.theme, gauges);
	gauges_show(gauges, "mass", grain_mass(brownian->wanted_size), 0);
	gauges_show(gauges, "energy_ratio", brownian->energy / ticks / temperature, 1);
	gauges_show(gauges, "hit_rate", (double)brownian->hits * TICKS_PER_SECOND / ticks, 0);
	gauges_record(gauges, "energy_ratio_theory", 1);
	gauges_record(gauges, "short_exponent", wander_exponent(wander, 0));
	gauges_record(gauges, "short_exponent_theory", 2);
	gauges_record(gauges, "long_exponent", wander_exponent(wander, WANDER_LAGS - 3));
	gauges_record(gauges, "long_exponent_theory", 1);
	gauges_record(gauges, "size", brownian->size);
	gauges_record(gauges, "hidden", brownian->hiding);
}

const struct scene scene_brownian = {
	.name = "brownian",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct brownian),
	.repeat_seconds = 0.2,
	.poster_seconds = 10,
	.setup = setup,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
