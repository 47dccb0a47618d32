/* Ink blurs into a gas. Reverse every velocity and it comes back, unless anything is amiss. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/exact.h"
#include "scenes/exhibit.h"
#include "scenes/hard_discs.h"
#include "scenes/history.h"
#include "scenes/scatter.h"

enum {
	HOLD_TICKS = 5 * TICKS_PER_SECOND / 2, /* the pause whenever the clock is at 0 */
};

static const double COVER = 0.2;
static const double COLLISION_RATE = 1.2;    /* for each ball, a second */
static const double ERROR_TURNS = 1.0 / 360; /* as the captions say */
static const double SPIRAL_PITCH = 25;       /* radii from one turn of ink to the next */

struct rewind {
	double radius, temperature;
	struct vec *homes;
	int64_t clock; /* ticks since the ink was laid, less those run backward */
	bool backward;
	int hold; /* ticks left of the pause */
	int errors;
	int64_t collisions;    /* like the clock, this counts down again */
	uint64_t counted;      /* the ledger's collisions at the last count */
	double reversed_after; /* collisions a ball */
	double returned;       /* the share that came home, or NAN if there has been no return */
	bool judged;           /* the pause shows a return, and not fresh ink */
	struct history measured, theory;
};

static const struct word words[] = {
	{"title", "Can time run backwards?"},
	{"caption", "Ink blurs into a gas. Reverse every ball, and it comes back."},
	{"story.still", "A spiral of ink, drawn on a gas."},
	{"story.blurring", "Collisions blur it. Could that ever be undone?"},
	{"story.reversed", "We have reversed every ball. This is no recording."},
	{"story.again", "The laws of motion work both ways. So why does real ink never unmix?"},
	{"story.erred", "Reversed again, but each ball’s aim is off by one degree."},
	{"returned", "The spiral is back."},
	{"lost_to_error", "The error grew, and the way back is lost."},
	{"lost_to_rounding", "Too late: even rounding in the 16th digit has had time to grow."},
	{"invitation", "Reverse every ball. How long dare you wait?"},
	{"erred", "Every ball has been turned by one degree. Can they still get back?"},
	{"hint.reverse", "reverse"},
	{"hint.error", "add a tiny error"},
	{"hint.ink", "fresh ink"},
	{"chart.distance", "Distance from the start"},
	{"chart.later", "later"},
	{"reading.clock", "Clock"},
	{"format.clock", "{1} s"},
	{"reading.collisions_each", "Collisions per ball"},
	{"reading.home", "Balls where they began"},
	{"format.home", "{1}%"},
	{0},
};

static const struct setting settings[] = {
	EXHIBIT_COUNT_SETTING(1000, 100000, 1000),
	{0},
};

static const struct control controls[] = {
	{{ACTION_ENTER}, "hint.reverse"},
	{{ACTION_LEFT, ACTION_RIGHT}, "hint.error"},
	{{ACTION_UP, ACTION_DOWN}, "hint.ink"},
	{.word = NULL},
};

static void lay_ink(struct stage *stage)
{
	struct rewind *rewind = stage->state;
	const struct theme *theme = stage->venue.theme;
	struct vec centre = vec(stage->box.width / 2, stage->box.height / 2);
	uint32_t clear = colour_mix(theme->box, theme->ramp[0], 0.6);
	/* Stripes all over a screen are hard on some eyes. */
	double rim = 0.95 * lesser(centre.x, centre.y);
	double pitch = SPIRAL_PITCH * rewind->radius;
	for (size_t i = 0; i < stage->box.disc_count; i++) {
		rewind->homes[i] = world_ball(stage->world, i).position;
		struct vec out = vec_sub(rewind->homes[i], centre);
		double reach = vec_length(out);
		bool inked = reach < rim && vec_dot(out, exact_direction(reach / pitch)) > 0;
		stage->discs[i].colour = inked ? theme->ramp[3] : clear;
	}
	rewind->clock = rewind->collisions = rewind->errors = 0;
	rewind->backward = rewind->judged = false;
}

static double collisions_each(const struct stage *stage)
{
	const struct rewind *rewind = stage->state;
	return 2 * greater((double)rewind->collisions, 0) / (double)stage->box.disc_count;
}

static void reverse(struct stage *stage)
{
	struct rewind *rewind = stage->state;
	world_reverse(stage->world);
	rewind->backward = !rewind->backward;
	rewind->reversed_after = collisions_each(stage);
}

static void add_error(struct stage *stage, int direction)
{
	struct rewind *rewind = stage->state;
	struct vec turn = exact_direction(direction * ERROR_TURNS);
	for (size_t i = 0; i < stage->box.disc_count; i++)
		world_set_velocity(stage->world, i,
				   vec_turn(world_ball(stage->world, i).velocity, turn));
	/* At 0 there is no past for it to spoil. */
	rewind->errors += rewind->clock > 0;
}

static void reverse_amiss(struct stage *stage)
{
	add_error(stage, 1);
	reverse(stage);
}

static const struct beat story[] = {
	{0, "story.still", NULL},
	{2.5, "story.blurring", NULL},
	{12.5, "story.reversed", reverse},
	{25, "story.again", NULL},
	{31.25, "story.erred", reverse_amiss},
	{40, NULL, NULL},
};

/* By Enskog's theory. */
static double temperature_for_rate(double radius)
{
	double root = COLLISION_RATE * M_PI * radius / (2 * (hard_disc_z(COVER) - 1));
	return root * root / M_PI;
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct rewind *rewind = stage->state;
	exhibit_make_world(stage);
	size_t count = stage_ball_count(stage, 10000, 2500);
	rewind->radius = scatter_balls(stage, count, COVER, 0);
	rewind->temperature = temperature_for_rate(rewind->radius);
	for (size_t i = 0; i < count; i++)
		world_set_velocity(
			stage->world, i,
			vec_scale(random_gauss(&stage->random), sqrt(rewind->temperature)));
	rewind->homes = xcalloc(count, sizeof(*rewind->homes));
	rewind->hold = HOLD_TICKS;
	rewind->returned = NAN;
	lay_ink(stage);
	exhibit_tell(stage, story);
	return true;
}

static void finish(struct stage *stage)
{
	struct rewind *rewind = stage->state;
	free(rewind->homes);
}

static void press(struct stage *stage, enum action action)
{
	struct rewind *rewind = stage->state;
	int turn = exhibit_pressed(action, ACTION_RIGHT, ACTION_LEFT);
	if (turn)
		add_error(stage, turn);
	else if (action == ACTION_UP || action == ACTION_DOWN)
		lay_ink(stage);
	else if (rewind->clock > 0)
		reverse(stage);
	rewind->hold = 0;
}

struct spread {
	double home;     /* the share of the balls within a radius of where they began */
	double distance; /* the root mean square, in radii */
};

static struct spread measure_spread(const struct stage *stage)
{
	const struct rewind *rewind = stage->state;
	double count = (double)stage->box.disc_count, home = 0, squares = 0;
	for (size_t i = 0; i < stage->box.disc_count; i++) {
		struct vec away = vec_sub(world_ball(stage->world, i).position, rewind->homes[i]);
		home += vec_dot(away, away) < rewind->radius * rewind->radius;
		squares += vec_dot(away, away);
	}
	return (struct spread){home / count, sqrt(squares / count) / rewind->radius};
}

/* Of a ball that forgets its velocity at the rate at which it collides. It has no arrow of time. */
static double distance_in_theory(const struct rewind *rewind, double seconds)
{
	double hits = COLLISION_RATE * seconds;
	return sqrt(4 * rewind->temperature * greater(hits - 1 + exact_exp(-lesser(hits, 50)), 0)) /
	       (COLLISION_RATE * rewind->radius);
}

static void run_clock(struct stage *stage)
{
	struct rewind *rewind = stage->state;
	uint64_t collisions = world_ledger(stage->world).collisions;
	rewind->collisions += (rewind->backward ? -1 : 1) * (int64_t)(collisions - rewind->counted);
	rewind->counted = collisions;
	if (rewind->backward && rewind->clock == 0) {
		rewind->returned = measure_spread(stage).home;
		rewind->backward = false;
		rewind->judged = true;
		rewind->hold = HOLD_TICKS;
	}
	stage->frozen = rewind->hold > 0;
	if (stage->frozen) {
		rewind->hold--;
		return;
	}
	if (rewind->judged)
		lay_ink(stage);
	rewind->clock += rewind->backward ? -1 : 1;
}

static void tick(struct stage *stage)
{
	struct rewind *rewind = stage->state;
	exhibit_tell(stage, story);
	if (stage->wants_restart)
		return;
	if (stage_every(stage, 40.0 / MAX_POINTS)) {
		history_add(&rewind->measured, measure_spread(stage).distance);
		history_add(&rewind->theory,
			    distance_in_theory(rewind, (double)rewind->clock / TICKS_PER_SECOND));
	}
	run_clock(stage);
	if (rewind->judged && rewind->returned > 0.9)
		stage->caption = "returned";
	else if (rewind->judged)
		stage->caption = rewind->errors ? "lost_to_error" : "lost_to_rounding";
	else if (!stage->attract && rewind->errors)
		stage->caption = "erred";
	else if (!stage->attract && rewind->backward)
		stage->caption = "story.reversed";
}

/* The sign on a rewind button. */
static void describe(struct stage *stage, struct shapes *marks)
{
	const struct rewind *rewind = stage->state;
	const struct theme *theme = stage->venue.theme;
	if (!rewind->backward)
		return;
	shapes_rect(marks, vec(30, 30), vec(150, 120), 16, theme->panel);
	for (int i = 0; i < 4; i++) {
		struct vec tip = vec(i < 2 ? 58 : 94, 75);
		shapes_line(marks, tip, vec_add(tip, vec(24, i % 2 ? 22 : -22)), 9, theme->ink);
	}
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct rewind *rewind = stage->state;
	const struct theme *theme = stage->venue.theme;
	double seconds = (double)rewind->clock / TICKS_PER_SECOND;
	double top = distance_in_theory(rewind, 12);
	for (int i = 0; i < MAX_POINTS; i++)
		top = greater(top, rewind->measured.values[i]);
	gauges_chart(gauges, &(struct chart_def){"chart.distance", "chart.earlier", "chart.later",
						 0, MAX_POINTS - 1, 0, 1.1 * top});
	history_plot(&rewind->theory,
		     gauges_series(gauges, SERIES_LINE, "chart.theory", theme->ink));
	history_plot(&rewind->measured,
		     gauges_series(gauges, SERIES_BARS, "chart.measured", theme->species[0]));

	struct spread spread = measure_spread(stage);
	gauges_show(gauges, "clock", seconds, 1);
	gauges_show(gauges, "home", 100 * spread.home, 0);
	gauges_show(gauges, "collisions_each", collisions_each(stage), 1);
	gauges_record(gauges, "distance", spread.distance);
	gauges_record(gauges, "distance_theory", distance_in_theory(rewind, seconds));
	gauges_record(gauges, "reversed_after", rewind->reversed_after);
	gauges_record(gauges, "returned", 100 * rewind->returned);
	gauges_record(gauges, "returned_theory", 100);
	gauges_record(gauges, "errors", rewind->errors);
}

const struct scene scene_rewind = {
	.name = "rewind",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct rewind),
	.setup = setup,
	.finish = finish,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
