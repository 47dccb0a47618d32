/* One fast ball among tens of thousands at rest: a blast wave. */
#include "base/exact.h"
#include "scenes/exhibit.h"
#include "scenes/fit.h"
#include "scenes/glow.h"
#include "scenes/scatter.h"
#include "scenes/sight.h"

enum {
	MOST_SHOTS = 3, /* each adds energy, and with it work for the solver */
	MOST_SAMPLES = 48,
};

static const double COVER = 0.28;
static const double SHOT_SPEED = 2600; /* with 50,000 balls */
/* The balls in the blast grow as t, and their speeds fall as 1/sqrt(t). */
static const double GROWTH = 1.5;
/* The chart's first moment, in seconds after the shot, and the factor between its samples. */
static const double FIRST_SAMPLE = 0.05, SAMPLE_RATIO = 1.2;
/* The law holds once the blast is many balls wide. */
static const double SETTLED_COLLISIONS = 500;

struct blast {
	struct glow glow;
	struct vec sight;
	int shots;
	uint64_t fired_at; /* the tick of the latest */
	double energy;     /* for the colours: it follows the true one smoothly */
	/* Of the first shot, until its front meets a wall or another is fired. */
	double next_sample;
	size_t sample_count;
	struct vec samples[MOST_SAMPLES]; /* the logarithms of the time and the collisions */
};

static const struct word words[] = {
	{"title", "The biggest break"},
	{"caption", "One fast ball among thousands at rest sets off a blast wave."},
	{"story.still", "Every ball is at rest. What if we strike just one, very hard?"},
	{"story.fired", "Each ball that is hit hits others. Warm colours mark the most energy."},
	{"story.round", "The shot went one way, yet the wave is round."},
	{"story.law", "It slows as it grows, just like the blast of an exploding star."},
	{"story.more", "Two more shots. What happens where blast waves meet?"},
	{"story.heat", "The waves echo and fade, until only heat is left."},
	{"invitation", "Aim anywhere, and strike one ball."},
	{"spent", "That was the last shot. Fire again for a fresh table."},
	{"hint.across", "aim across"},
	{"hint.down", "aim up, down"},
	{"hint.fire", "fire"},
	{"chart.growth", "Collisions (log scales)"},
	{"chart.law", "blast-wave law"},
	{"chart.first", "0.05 s"},
	{"chart.last", "20 s"},
	{"reading.moving", "Balls moving"},
	{"format.moving", "{1} of {2}"},
	{"reading.exponent", "Slope (theory: 1.5)"},
	{0},
};

static const struct setting settings[] = {
	EXHIBIT_COUNT_SETTING(5000, 200000, 5000),
	{0},
};

static const struct control controls[] = {
	{{ACTION_ENTER}, "hint.fire"},
	{{ACTION_LEFT, ACTION_RIGHT}, "hint.across"},
	{{ACTION_UP, ACTION_DOWN}, "hint.down"},
	{.word = NULL},
};

static void fire_at(struct stage *stage, struct vec target)
{
	struct blast *blast = stage->state;
	/* The front then crosses the box in the same time, whatever the count. */
	double speed = SHOT_SPEED * sqrt((double)stage->box.disc_count / 50000);
	world_set_velocity(stage->world, sight_nearest_ball(target, stage->world),
			   vec_scale(random_direction(&stage->random), speed));
	blast->shots++;
	blast->fired_at = stage->ticks;
}

static void fire(struct stage *stage)
{
	const struct blast *blast = stage->state;
	fire_at(stage, blast->sight);
}

static void fire_beside(struct stage *stage)
{
	struct vec box = exhibit_box(stage);
	double inset = box.x > box.y ? 0.3 : 0.08;
	fire_at(stage, vec(0.08 * box.x, inset * box.y));
	fire_at(stage, vec(0.92 * box.x, (1 - inset) * box.y));
}

static const struct beat story[] = {
	{0, "story.still", NULL}, {4, "story.fired", fire},        {9, "story.round", NULL},
	{14, "story.law", NULL},  {20, "story.more", fire_beside}, {34, "story.heat", NULL},
	{40, NULL, NULL},
};

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct blast *blast = stage->state;
	struct vec box = exhibit_make_world(stage);
	scatter_balls(stage, stage_ball_count(stage, 50000, stage->poster ? 12000 : 5000), COVER,
		      0);
	glow_init(&blast->glow, stage);
	blast->sight = vec_scale(box, 0.5);
	blast->next_sample = FIRST_SAMPLE;
	exhibit_tell(stage, story);
	if (stage->poster)
		fire(stage);
	return true;
}

static void finish(struct stage *stage)
{
	struct blast *blast = stage->state;
	glow_finish(&blast->glow);
}

static void press(struct stage *stage, enum action action)
{
	struct blast *blast = stage->state;
	sight_press(&blast->sight, stage, action);
	if (action != ACTION_ENTER && action != ACTION_CLICK)
		return;
	if (blast->shots < MOST_SHOTS)
		fire(stage);
	else
		stage->wants_restart = true;
}

static void sample_growth(struct stage *stage)
{
	struct blast *blast = stage->state;
	double time = (double)(stage->ticks - blast->fired_at) / TICKS_PER_SECOND;
	if (blast->shots != 1 || time < blast->next_sample || blast->sample_count == MOST_SAMPLES)
		return;
	blast->next_sample = time * SAMPLE_RATIO;
	struct ledger ledger = world_ledger(stage->world);
	if (ledger.wall_hits == 0 && ledger.collisions > 0)
		blast->samples[blast->sample_count++] =
			vec(exact_log(time), exact_log((double)ledger.collisions));
}

static size_t count_moving(const struct world *world)
{
	size_t moving = 0;
	for (size_t i = 0, count = world_ball_count(world); i < count; i++) {
		struct vec velocity = world_ball(world, i).velocity;
		moving += velocity.x != 0 || velocity.y != 0;
	}
	return moving;
}

static void tick(struct stage *stage)
{
	struct blast *blast = stage->state;
	exhibit_tell(stage, story);
	if (blast->shots == MOST_SHOTS && !stage->attract)
		stage->caption = "spent";
	sight_glide(&blast->sight, stage);
	sample_growth(stage);
	if (blast->shots > 0)
		blast->energy = lerp(blast->energy, world_ledger(stage->world).work, 0.01);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	struct blast *blast = stage->state;
	glow_colour(&blast->glow, stage, blast->energy);
	if (!stage->attract || blast->shots == 0)
		sight_describe(blast->sight, stage->venue.theme, marks);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct blast *blast = stage->state;
	const struct theme *theme = stage->venue.theme;
	struct fit fit = {0};
	for (size_t i = 0; i < blast->sample_count; i++) {
		if (blast->samples[i].y >= exact_log(SETTLED_COLLISIONS))
			fit_add(&fit, blast->samples[i]);
	}
	double first = exact_log(FIRST_SAMPLE), last = exact_log(20);
	double top = 1.5 * exact_log((double)stage->box.disc_count) - 1;
	gauges_chart(gauges, &(struct chart_def){"chart.growth", "chart.first", "chart.last", first,
						 last, top - 1.2 * GROWTH * (last - first), top});
	/* The law gives the slope alone, so its line is laid through the middle of the samples. */
	struct series *law = gauges_series(gauges, SERIES_LINE, "chart.law", theme->ink);
	if (fit.count > 0) {
		series_add(law, first, fit.mean.y + GROWTH * (first - fit.mean.x));
		series_add(law, last, fit.mean.y + GROWTH * (last - fit.mean.x));
	}
	struct series *seen = gauges_series(gauges, SERIES_DOTS, "chart.measured", theme->accent);
	for (size_t i = 0; i < blast->sample_count; i++)
		series_add(seen, blast->samples[i].x, blast->samples[i].y);

	double moving = (double)count_moving(stage->world);
	gauges_record(gauges, "moving", moving);
	gauges_show_pair(gauges, "moving", moving, (double)stage->box.disc_count, 0);
	gauges_show(gauges, "collisions", (double)world_ledger(stage->world).collisions, 0);
	gauges_show(gauges, "exponent", fit.count >= 4 ? fit_slope(&fit) : NAN, 2);
	gauges_record(gauges, "exponent_theory", GROWTH);
	gauges_record(gauges, "shots", blast->shots);
}

const struct scene scene_break = {
	.name = "break",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct blast),
	.poster_seconds = 3.9,
	.setup = setup,
	.finish = finish,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
