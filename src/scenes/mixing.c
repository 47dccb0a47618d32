/* A light gas and a heavy one, either side of a divider. */
#include "scenes/divider.h"
#include "scenes/exhibit.h"
#include "scenes/history.h"

enum {
	LIGHT,
	HEAVY,
	FEWEST = 10,
	MOST = 5120,
	HEAVIEST = 16,
};

static const double TEMPERATURE = 460 * 460; /* the light balls have mass 1 */
static const double BIGGEST_RADIUS = 18;
static const double PLOT_SECONDS = 0.2;

struct mixing {
	size_t each; /* balls of each gas; the light ones come first */
	int mass_ratio;
	struct divider divider;
	struct history on_left[2];
	double looks, squares; /* of the left room's share less a half, while the doors are open */
};

static const struct word words[] = {
	{"title", "Why gases mix"},
	{"caption", "Chance alone mixes two gases. Could it ever unmix them?"},
	{"story.still", "A light gas on the left, a heavy gas on the right."},
	{"story.question", "What happens when the doors open?"},
	{"story.light", "The light balls are faster, so they cross first."},
	{"story.chance", "Nothing pulls them across. Chance alone evens them out."},
	{"story.few", "Could chance unmix them? With ten balls, yes: 1 time in 1,024."},
	{"story.answer", "With a hundred, you would wait longer than the age of the universe."},
	{"invitation", "Open the doors. With how few balls will they ever unmix?"},
	{"control.doors", "open, shut"},
	{"control.count", "fewer, more"},
	{"control.mass", "heavier, lighter"},
	{"reading.crossed", "Across: light, heavy"},
	{"format.crossed", "{1}% · {2}%"},
	{"reading.mass_ratio", "Masses"},
	{"format.mass_ratio", "1 : {1}"},
	{"chart.left", "Share on the left"},
	{"chart.light", "light"},
	{"chart.heavy", "heavy"},
	{"chart.mixed", "mixed"},
	{0},
};

static const struct setting settings[] = {
	{"count", SETTING_INTEGER, .fallback = "320", .min = FEWEST, .max = MOST, .step = 10,
	 .label = "Balls", .help = "How many balls in all, rounded down to an even number."},
	{"mass_ratio", SETTING_INTEGER, .fallback = "8", .min = 1, .max = HEAVIEST, .step = 1,
	 .label = "Mass ratio", .help = "How many times heavier the heavy balls are."},
	{"cover", SETTING_NUMBER, .fallback = "4", .min = 0.1, .max = 20, .step = 0.5, .unit = "%",
	 .label = "Space filled",
	 .help = "The share of the box that the balls cover, or less if they are very few."},
	{0},
};

static const struct control controls[] = {
	{{ACTION_ENTER}, "control.doors"},
	{{ACTION_LEFT, ACTION_RIGHT}, "control.count"},
	{{ACTION_UP, ACTION_DOWN}, "control.mass"},
	{.word = NULL},
};

static double share_on_left(const struct stage *stage, int gas)
{
	const struct mixing *mixing = stage->state;
	double on_right = 0;
	for (size_t i = 0; i < mixing->each; i++) {
		struct ball ball = world_ball(stage->world, gas * mixing->each + i);
		on_right += divider_room_of(stage, &ball);
	}
	return 1 - on_right / (double)mixing->each;
}

/* Takes out every ball, and puts in new gases: each in its own room, or both everywhere. */
static void refill(struct stage *stage, int count, int mass_ratio, bool apart)
{
	struct mixing *mixing = stage->state;
	for (size_t left = world_ball_count(stage->world); left > 0; left--)
		stage_remove_ball(stage, left - 1);
	*mixing = (struct mixing){(size_t)count / 2, mass_ratio, .divider = mixing->divider};
	double cover = stage->poster ? 0.16 : stage_number(stage, "cover") / 100;
	double radius = lesser(
		exhibit_radius(stage->box.width * stage->box.height, 2 * mixing->each, cover),
		BIGGEST_RADIUS);
	for (int gas = LIGHT; gas <= HEAVY; gas++) {
		/* The squares of the two scales add up to 2, which keeps the cover. */
		struct fill_def fill = {mixing->each, radius * sqrt(gas == HEAVY ? 1.3 : 0.7),
					.mass = gas == HEAVY ? mass_ratio : 1};
		if (apart)
			divider_aim_fill(stage, gas, 0, &fill);
		exhibit_fill_gas(stage, &fill, TEMPERATURE, stage->venue.theme->species[gas]);
	}
}

static void open_doors(struct stage *stage)
{
	struct mixing *mixing = stage->state;
	divider_open(&mixing->divider, stage, true);
}

static void try_ten(struct stage *stage)
{
	refill(stage, 10, stage_integer(stage, "mass_ratio"), false);
}

static void try_a_hundred(struct stage *stage)
{
	refill(stage, 100, stage_integer(stage, "mass_ratio"), false);
}

static const struct beat story[] = {
	{0, "story.still", NULL},
	{3, "story.question", NULL},
	{6, "story.light", open_doors},
	{14, "story.chance", NULL},
	{27, "story.few", try_ten},
	{34, "story.answer", try_a_hundred},
	{40, NULL, NULL},
};

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct mixing *mixing = stage->state;
	exhibit_make_world(stage);
	divider_build(&mixing->divider, stage, 5, 0.5);
	refill(stage, stage->poster ? 500 : stage_integer(stage, "count"),
	       stage_integer(stage, "mass_ratio"), true);
	divider_open(&mixing->divider, stage, stage->poster);
	exhibit_tell(stage, story);
	return true;
}

static int doubled_or_halved(int value, int direction, int least, int most)
{
	return clamp_int(direction > 0   ? 2 * value
			 : direction < 0 ? value / 2
					 : value,
			 least, most);
}

static void press(struct stage *stage, enum action action)
{
	struct mixing *mixing = stage->state;
	int count =
		doubled_or_halved(2 * (int)mixing->each,
				  exhibit_pressed(action, ACTION_RIGHT, ACTION_LEFT), FEWEST, MOST);
	int mass_ratio = doubled_or_halved(
		mixing->mass_ratio, exhibit_pressed(action, ACTION_UP, ACTION_DOWN), 1, HEAVIEST);
	if (action == ACTION_ENTER || action == ACTION_CLICK)
		divider_open(&mixing->divider, stage, !mixing->divider.open);
	else if (count != 2 * (int)mixing->each || mass_ratio != mixing->mass_ratio)
		refill(stage, count, mass_ratio, true);
}

static void tick(struct stage *stage)
{
	struct mixing *mixing = stage->state;
	exhibit_tell(stage, story);
	if (!stage_every(stage, PLOT_SECONDS))
		return;
	double excess = -0.5;
	for (int gas = LIGHT; gas <= HEAVY; gas++) {
		double share = share_on_left(stage, gas);
		history_add(&mixing->on_left[gas], share);
		excess += share / 2;
	}
	if (mixing->divider.open) {
		mixing->looks++;
		mixing->squares += excess * excess;
	}
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct mixing *mixing = stage->state;
	divider_describe(&mixing->divider, stage, mixing->divider.open, marks);
}

/* Of the share of heads among this many tossed coins. */
static double spread_by_chance(size_t count)
{
	return 0.5 / sqrt((double)count);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct mixing *mixing = stage->state;
	const struct theme *theme = stage->venue.theme;
	gauges_chart(gauges, &(struct chart_def){"chart.left", "chart.earlier", "chart.now",
						 .x_max = MAX_POINTS - 1, .y_max = 1});
	for (int gas = LIGHT; gas <= HEAVY; gas++)
		history_plot(&mixing->on_left[gas],
			     gauges_series(gauges, SERIES_LINE,
					   gas == LIGHT ? "chart.light" : "chart.heavy",
					   theme->species[gas]));
	/* Once mixed, each gas's share is within this frame 19 times in 20. */
	struct series *chance = gauges_series(gauges, SERIES_LINE, "chart.mixed", theme->faint_ink);
	for (int corner = 0; corner <= 4; corner++)
		series_add(chance, corner % 4 / 2 ? MAX_POINTS - 1 : 0,
			   0.5 + ((corner + 1) % 4 / 2 ? 2 : -2) * spread_by_chance(mixing->each));

	double light = 100 * (1 - share_on_left(stage, LIGHT));
	double heavy = 100 * share_on_left(stage, HEAVY);
	gauges_show_pair(gauges, "crossed", light, heavy, 0);
	gauges_show(gauges, "balls", 2 * (double)mixing->each, 0);
	gauges_show(gauges, "mass_ratio", mixing->mass_ratio, 0);
	gauges_record(gauges, "light_crossed", light);
	gauges_record(gauges, "heavy_crossed", heavy);
	gauges_record(gauges, "crossed_theory", 50);
	gauges_record(gauges, "spread", sqrt(mixing->squares / greater(mixing->looks, 1)));
	gauges_record(gauges, "spread_theory", spread_by_chance(2 * mixing->each));
}

const struct scene scene_mixing = {
	.name = "mixing",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct mixing),
	.poster_seconds = 2.9,
	.setup = setup,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
