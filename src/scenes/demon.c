/* Maxwell's demon, who sorts a gas into hot and cold by opening and shutting a door. */
#include "scenes/divider.h"
#include "scenes/exhibit.h"
#include "scenes/history.h"
#include "scenes/props.h"

static const double COVER = 0.04, DOOR_SHARE = 0.36;
static const double MARGIN = 120; /* each side, walled off for a thermometer */
static const double TEMPERATURE = 220 * 220, DEGREE = TEMPERATURE / 300; /* every mass is 1 */
static const double SCALE_LOW = 100,
		    SCALE_HIGH = 500; /* degrees, on the thermometers and the chart */
static const int LOWEST_THRESHOLD = 150, FIRST_THRESHOLD = 300, HIGHEST_THRESHOLD = 500;
static const double FORESIGHT_SECONDS = 0.12, TAP_SECONDS = 0.35;

enum keeper {
	KEEPER_VISITOR,
	KEEPER_DEMON,
	KEEPER_NOBODY /* the door stands open */
};

struct demon {
	enum keeper keeper;
	int threshold;    /* a ball is fast above this speed, and then belongs on the right */
	struct lever tap; /* keeps the door open long enough to matter */
	struct divider divider;
	double ajar; /* as drawn */
	uint64_t decisions;
	struct history temperatures[2];
};

static const struct word words[] = {
	{"title", "Maxwell’s demon"},
	{"caption", "Can you sort a gas into hot and cold, just by opening a door?"},
	{"story.still", "Two rooms, equally warm. Solid balls are fast, and rings are slow."},
	{"story.question", "Can a doorkeeper make one room hot, without adding energy?"},
	{"story.sorting", "The demon lets fast balls go right, and slow balls go left."},
	{"story.price", "It works, but each choice fills his memory, and wiping it costs energy."},
	{"story.answer", "With no one to choose, the heat flows back."},
	{"invitation", "You are the demon. Let fast balls go right, and slow balls go left."},
	{"invitation.demon",
	 "The demon keeps the door. Change what counts as fast: what sorts best?"},
	{"control.door", "hold the door open"},
	{"control.threshold", "what counts as fast"},
	{"control.keeper", "you, the demon"},
	{"reading.temperatures", "Temperature: left, right"},
	{"format.temperatures", "{1} · {2}"},
	{"reading.decisions", "Decisions"},
	{"reading.threshold", "Fast means over"},
	{"chart.temperatures", "Temperature"},
	{"chart.left", "left"},
	{"chart.right", "right"},
	{"chart.alone", "no demon"},
	{0},
};

static const struct setting settings[] = {
	{"count", SETTING_INTEGER, .fallback = "160", .min = 20, .max = 2000, .step = 10,
	 .label = "Balls", .help = "How many balls in all, rounded down to an even number."},
	{0},
};

static const struct control controls[] = {
	{{ACTION_ENTER}, "control.door"},
	{{ACTION_UP, ACTION_DOWN}, "control.threshold"},
	{{ACTION_LEFT, ACTION_RIGHT}, "control.keeper"},
	{.word = NULL},
};

static void summon(struct stage *stage)
{
	struct demon *demon = stage->state;
	demon->keeper = KEEPER_DEMON;
}

static void dismiss(struct stage *stage)
{
	struct demon *demon = stage->state;
	demon->keeper = KEEPER_NOBODY;
}

static const struct beat story[] = {
	{0, "story.still", NULL},  {3.5, "story.question", NULL}, {7, "story.sorting", summon},
	{19, "story.price", NULL}, {27, "story.answer", dismiss}, {40, NULL, NULL},
};

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct demon *demon = stage->state;
	struct vec size = exhibit_make_world(stage);
	size_t each = stage->poster ? 30 : (size_t)stage_integer(stage, "count") / 2;
	divider_build(&demon->divider, stage, 1, DOOR_SHARE);
	struct fill_def fill = {each, exhibit_radius(size.x * size.y, 2 * each, COVER), .mass = 1};
	struct shapes *scenery = stage_new_scenery(stage);
	for (int room = 0; room < 2; room++) {
		divider_aim_fill(stage, room, MARGIN, &fill);
		struct vec foot = vec(fill.from.x, size.y);
		world_add_wall(stage->world, fill.from, foot, NULL);
		shapes_line(scenery, fill.from, foot, 3, stage->venue.theme->line);
		exhibit_fill_gas(stage, &fill, TEMPERATURE, 0);
	}
	demon->threshold = FIRST_THRESHOLD;
	if (stage->poster)
		summon(stage);
	exhibit_tell(stage, story);
	return true;
}

static void press(struct stage *stage, enum action action)
{
	struct demon *demon = stage->state;
	int raise = exhibit_pressed(action, ACTION_UP, ACTION_DOWN);
	demon->threshold =
		clamp_int(demon->threshold + 25 * raise, LOWEST_THRESHOLD, HIGHEST_THRESHOLD);
	if (!raise)
		demon->keeper = action == ACTION_RIGHT ? KEEPER_DEMON : KEEPER_VISITOR;
	if (action == ACTION_ENTER || action == ACTION_CLICK)
		lever_work(&demon->tap, stage, 1, TAP_SECONDS);
}

static bool is_fast(const struct demon *demon, const struct ball *ball)
{
	return vec_length(ball->velocity) > demon->threshold;
}

/* He looks only at the next ball to reach the door, and touches none. */
static bool demon_would_open(const struct stage *stage)
{
	const struct demon *demon = stage->state;
	double soonest = FORESIGHT_SECONDS;
	bool welcome = false, passing = false;
	for (size_t i = 0; i < world_ball_count(stage->world); i++) {
		struct ball ball = world_ball(stage->world, i);
		double distance = fabs(ball.position.x - stage->box.width / 2) - ball.radius;
		int room = divider_room_of(stage, &ball);
		double approach = room ? -ball.velocity.x : ball.velocity.x;
		double wait = distance > 0 ? distance / approach : 0;
		double off = ball.position.y + ball.velocity.y * wait - stage->box.height / 2;
		if ((distance > 0 && approach <= 0) || fabs(off) > demon->divider.door_height / 2)
			continue;
		passing |= distance < 0;
		if (distance > 0 && wait < soonest) {
			soonest = wait;
			welcome = is_fast(demon, &ball) != room;
		}
	}
	return soonest < FORESIGHT_SECONDS ? welcome : passing;
}

static bool door_is_wanted_open(const struct stage *stage)
{
	const struct demon *demon = stage->state;
	if (demon->keeper == KEEPER_DEMON)
		return demon_would_open(stage);
	return demon->keeper == KEEPER_NOBODY || lever_direction(&demon->tap, stage) ||
	       stage->held[ACTION_ENTER] || stage->held[ACTION_CLICK];
}

static double room_temperature(const struct stage *stage, int room)
{
	double count = 0, energy = 0;
	for (size_t i = 0; i < world_ball_count(stage->world); i++) {
		struct ball ball = world_ball(stage->world, i);
		if (divider_room_of(stage, &ball) == room) {
			count++;
			energy += vec_dot(ball.velocity, ball.velocity) / 2;
		}
	}
	return energy / greater(count, 1) / DEGREE;
}

static void tick(struct stage *stage)
{
	struct demon *demon = stage->state;
	exhibit_tell(stage, story);
	if (!stage->attract && demon->keeper == KEEPER_NOBODY)
		demon->keeper = KEEPER_VISITOR;
	if (!stage->attract && demon->keeper == KEEPER_DEMON)
		stage->caption = "invitation.demon";
	bool open = door_is_wanted_open(stage);
	demon->decisions += open != demon->divider.open;
	divider_open(&demon->divider, stage, open);
	demon->ajar = clamp(demon->ajar + (open ? 0.1 : -0.1), 0, 1);
	if (stage_every(stage, 0.3))
		for (int room = 0; room < 2; room++)
			history_add(&demon->temperatures[room], room_temperature(stage, room));
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct demon *demon = stage->state;
	const struct theme *theme = stage->venue.theme;
	const uint32_t *species = theme->species;
	for (size_t i = 0; i < world_ball_count(stage->world); i++) {
		struct ball ball = world_ball(stage->world, i);
		stage->discs[i].colour =
			is_fast(demon, &ball) ? species[1] : species[0] | DISC_RING;
	}
	divider_describe(&demon->divider, stage, demon->ajar, marks);
	struct vec middle = vec(stage->box.width / 2, stage->box.height / 2);
	if (demon->keeper == KEEPER_DEMON)
		props_demon(marks, theme,
			    vec(middle.x, middle.y - demon->divider.door_height / 2 - 60));
	for (int room = 0; room < 2; room++) {
		double x = room ? stage->box.width - MARGIN / 2 : MARGIN / 2;
		props_thermometer(marks, theme, vec(x, middle.y),
				  (room_temperature(stage, room) - SCALE_LOW) /
					  (SCALE_HIGH - SCALE_LOW),
				  species[room]);
	}
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct demon *demon = stage->state;
	const struct theme *theme = stage->venue.theme;
	double even = TEMPERATURE / DEGREE;
	gauges_chart(gauges, &(struct chart_def){"chart.temperatures", "chart.earlier", "chart.now",
						 .x_max = MAX_POINTS - 1, .y_min = SCALE_LOW,
						 .y_max = SCALE_HIGH});
	for (int room = 0; room < 2; room++)
		history_plot(&demon->temperatures[room],
			     gauges_series(gauges, SERIES_LINE, room ? "chart.right" : "chart.left",
					   theme->species[room]));
	struct series *alone = gauges_series(gauges, SERIES_LINE, "chart.alone", theme->faint_ink);
	series_add(alone, 0, even);
	series_add(alone, MAX_POINTS - 1, even);

	double left = room_temperature(stage, 0), right = room_temperature(stage, 1);
	gauges_show_pair(gauges, "temperatures", left, right, 0);
	gauges_show(gauges, "decisions", (double)demon->decisions, 0);
	exhibit_show_if(gauges, stage->attract, "energy", world_energy(stage->world) / DEGREE, 0);
	exhibit_show_if(gauges, !stage->attract, "threshold", demon->threshold, 0);
	gauges_record(gauges, "energy_theory", even * (double)world_ball_count(stage->world));
	gauges_record(gauges, "left_temperature", left);
	gauges_record(gauges, "right_temperature", right);
	gauges_record(gauges, "temperature_theory", even);
}

const struct scene scene_demon = {
	.name = "demon",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct demon),
	.repeat_seconds = 0.25,
	.poster_seconds = 20,
	.setup = setup,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
