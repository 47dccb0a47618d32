/* A piston that squeezes a gas into crystals, or drives a shock through it. */
#include "scenes/barometer.h"
#include "scenes/colouring.h"
#include "scenes/exhibit.h"
#include "scenes/hard_discs.h"
#include "scenes/isotherm.h"
#include "scenes/shock.h"

static const double LOOSEST = 0.34, TIGHTEST = 0.77, JAMMED = 0.82; /* covers */
static const double TEMPERATURE = 75 * 75;                          /* every mass is 1 */
static const double SLOW = 50, FAST = 250; /* sound goes at 240 in the loosest gas */
static const double HEAD = 28; /* the piston's thickness, and so its place when fully out */
static const double TAP_SECONDS = 0.25;
static const double RINGING_SECONDS = 4; /* the gas is left to itself this long from a fast push */

struct piston {
	double ball_area; /* of them all */
	struct lever lever;
	bool fast;
	double velocity;      /* wanted; the gas may stall it */
	double speed_tint;    /* 0 colours the balls by order, and 1 by speed */
	struct lever ringing; /* worked as each fast push begins */
	struct shades shades;
	struct paces paces;
	struct order order;
	struct barometer barometer;
	struct isotherm isotherm;
	struct shock shock;
};

static const struct word words[] = {
	{"title", "Squeezing a gas"},
	{"caption", "Push fast, and a shock runs ahead. Push slowly, and crystals grow."},
	{"story.still", "A piston and a gas. What if we push faster than sound?"},
	{"story.shock", "A shock wave runs ahead, and leaves the gas hot and dense."},
	{"story.slowly", "And if we push slowly, and let the heat out?"},
	{"story.pressure", "As the room runs out, the pressure soars."},
	{"story.crystals", "Crystals appear. The colour shows the balls that have lined up."},
	{"story.answer", "Nothing sticks. In rows, each ball simply has more room to rattle."},
	{"invitation", "Push slowly, all the way, and crystals grow."},
	{"invitation.fast", "Pull right back, let the gas settle, then push: a shock runs ahead."},
	{"control.piston", "pull, push"},
	{"control.speed", "fast, slow"},
	{"control.ram", "make a shock"},
	{"reading.cover", "Space filled"},
	{"format.cover", "{1}%"},
	{"reading.crystalline", "Balls in crystals"},
	{"format.crystalline", "{1}%"},
	{"reading.shock_jump", "Density in the shock"},
	{"format.shock_jump", "× {1}"},
	{"chart.pressure", "Pressure"},
	{"chart.loose", "loose"},
	{"chart.tight", "tight"},
	{"chart.fluid", "theory, for a gas"},
	{0},
};

static const struct setting settings[] = {
	EXHIBIT_COUNT_SETTING(300, 10000, 100),
	{0},
};

static const struct control controls[] = {
	{{ACTION_LEFT, ACTION_RIGHT}, "control.piston"},
	{{ACTION_UP, ACTION_DOWN}, "control.speed"},
	{{ACTION_ENTER}, "control.ram"},
	{.word = NULL},
};

static void ram(struct stage *stage)
{
	struct piston *piston = stage->state;
	piston->fast = true;
	lever_work(&piston->lever, stage, 1, 0.26 * stage->box.width / FAST);
}

static void squeeze(struct stage *stage)
{
	struct piston *piston = stage->state;
	piston->fast = false;
	lever_work(&piston->lever, stage, 1, 30);
}

static const struct beat story[] = {
	{0, "story.still", NULL},
	{4.5, "story.shock", ram},
	{11, "story.slowly", squeeze},
	{16, "story.pressure", NULL},
	{23, "story.crystals", NULL},
	{32, "story.answer", NULL},
	{40, NULL, NULL},
};

static double gas_width(const struct stage *stage)
{
	return stage->box.width - world_wall(stage->world, 0).from.x;
}

/* The cover times the gas's width is constant, so this gives either from the other. */
static double cover_or_width(const struct stage *stage, double other)
{
	const struct piston *piston = stage->state;
	return piston->ball_area / (stage->box.height * other);
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct piston *piston = stage->state;
	struct vec size = exhibit_make_world(stage);
	size_t count = stage_ball_count(stage, 5000, stage->poster ? 900 : 700);
	double area = (size.x - HEAD) * size.y;
	piston->ball_area = LOOSEST * area;
	double place = stage->poster ? size.x - cover_or_width(stage, 0.72) : HEAD;
	world_add_wall(stage->world, vec(place, 0), vec(place, size.y), NULL);
	struct fill_def fill = {count, exhibit_radius(area, count, LOOSEST), 1, .from = {place, 0},
				.to = size};
	exhibit_fill_gas(stage, &fill, TEMPERATURE, 0);
	shades_init(&piston->shades, stage->venue.theme);
	order_sample(&piston->order, stage, 1);
	piston->fast = stage->attract && !stage->poster;
	piston->speed_tint = piston->fast;
	exhibit_tell(stage, story);
	return true;
}

static void finish(struct stage *stage)
{
	struct piston *piston = stage->state;
	paces_finish(&piston->paces);
	order_finish(&piston->order);
}

static void press(struct stage *stage, enum action action)
{
	struct piston *piston = stage->state;
	int pushing = exhibit_pressed(action, ACTION_RIGHT, ACTION_LEFT);
	if (pushing)
		lever_work(&piston->lever, stage, pushing, TAP_SECONDS);
	else if (action == ACTION_ENTER)
		ram(stage);
	else if (action == ACTION_UP || action == ACTION_DOWN)
		piston->fast = action == ACTION_UP;
}

static double wanted_velocity(const struct stage *stage)
{
	const struct piston *piston = stage->state;
	int direction = lever_direction(&piston->lever, stage);
	double width = gas_width(stage), speed = FAST;
	/* Slow means slow for the room that is left, or the balls would jam before they line up. */
	if (!piston->fast)
		speed = direction < 0
				? SLOW
				: lesser(SLOW, 0.13 * (width - cover_or_width(stage, JAMMED)));
	double room =
		direction * (width - cover_or_width(stage, direction > 0 ? TIGHTEST : LOOSEST));
	return room > 1e-6 ? direction * lesser(speed, room * TICKS_PER_SECOND) : 0;
}

static void drive(struct stage *stage)
{
	struct piston *piston = stage->state;
	double velocity = wanted_velocity(stage), width = gas_width(stage);
	double cover = cover_or_width(stage, width);
	if (velocity == FAST && piston->velocity != FAST) {
		if (!lever_direction(&piston->ringing, stage) && cover < 0.5)
			shock_begin(&piston->shock, stage, stage->box.width - width, FAST, cover);
		lever_work(&piston->ringing, stage, 1, RINGING_SECONDS);
	}
	piston->velocity = velocity;
	/* A limit to the pressure is a limit to the collisions in a second, however hot the gas. */
	double most_z = 18, count = (double)world_ball_count(stage->world);
	double force = most_z * count * TEMPERATURE / cover_or_width(stage, TIGHTEST);
	world_drive_wall(stage->world, 0, &(struct drive){{velocity, 0}, force});
}

/* Unchecked, the squeeze would make the gas a hundred times hotter. */
static void keep_temperature(struct stage *stage)
{
	double change = clamp(TEMPERATURE / exhibit_temperature(stage->world), 0.85, 1.15);
	if (fabs(change - 1) > 0.01)
		world_scale_velocities(stage->world, sqrt(change));
}

/* What as many points would press with. The gas may be flowing along x, so y alone gives kT. */
static double ideal_pressure(const struct stage *stage)
{
	double sum = 0;
	for (size_t i = 0; i < world_ball_count(stage->world); i++) {
		double speed = world_ball(stage->world, i).velocity.y;
		sum += speed * speed;
	}
	return sum / (gas_width(stage) * stage->box.height);
}

static void read_gauges(struct stage *stage, bool calm)
{
	struct piston *piston = stage->state;
	struct wall wall = world_wall(stage->world, 0);
	shock_sample(&piston->shock, stage, &wall);
	barometer_sample(&piston->barometer, stage->world, gas_width(stage), 0.2);
	if (calm && stage->ticks > 0 && fabs(piston->velocity) < FAST)
		isotherm_add(&piston->isotherm, cover_or_width(stage, gas_width(stage)),
			     piston->barometer.latest / ideal_pressure(stage));
}

static void tick(struct stage *stage)
{
	struct piston *piston = stage->state;
	exhibit_tell(stage, story);
	if (!stage->attract && piston->fast)
		stage->caption = "invitation.fast";
	piston->speed_tint = exhibit_blend(piston->speed_tint, piston->fast);
	if (piston->speed_tint > 0)
		paces_follow(&piston->paces, stage);
	drive(stage);
	/* Each is done ten times a second, but in frames of their own. */
	bool calm = !lever_direction(&piston->ringing, stage);
	uint64_t phase = stage->ticks % (TICKS_PER_SECOND / 10);
	if (phase == 0)
		read_gauges(stage, calm);
	else if (phase == 10)
		order_sample(&piston->order, stage, 0.4);
	else if (phase == 15 && calm)
		keep_temperature(stage);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	struct piston *piston = stage->state;
	const struct theme *theme = stage->venue.theme;
	if (piston->speed_tint > 0)
		colour_by_speed(stage, &piston->shades, &piston->paces, 540);
	if (piston->speed_tint < 1)
		colour_by_order(stage, &piston->shades, &piston->order, 1 - piston->speed_tint);
	double face = stage->box.width - gas_width(stage), middle = stage->box.height / 2;
	shapes_rect(marks, vec(0, middle - 20), vec(face - HEAD / 2, middle + 20), 0, theme->line);
	shapes_rect(marks, vec(face - HEAD, 0), vec(face, stage->box.height), 0,
		    piston->fast ? theme->accent : theme->wall);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct piston *piston = stage->state;
	double cover = cover_or_width(stage, gas_width(stage));
	isotherm_chart(&piston->isotherm, LOOSEST, TIGHTEST, stage->venue.theme, gauges);
	gauges_show(gauges, "cover", 100 * cover, 0);
	gauges_show(gauges, "pressure", piston->barometer.pressure, 0);
	gauges_record(gauges, "pressure_theory",
		      cover <= FLUID_COVER ? hard_disc_z(cover) * ideal_pressure(stage) : NAN);
	exhibit_show_if(gauges, !piston->fast, "crystalline", 100 * piston->order.crystalline, 0);
	exhibit_show_if(gauges, piston->fast, "shock_jump", shock_jump(&piston->shock), 2);
	gauges_record(gauges, "shock_jump_theory", greater(piston->shock.theory, 1));
}

const struct scene scene_piston = {
	.name = "piston",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct piston),
	.repeat_seconds = 0.1,
	.poster_seconds = 1,
	.setup = setup,
	.finish = finish,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
