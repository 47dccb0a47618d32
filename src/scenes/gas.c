/* Numbered balls on a lattice, a few of which start with all the energy. */
#include "scenes/speeds.h"

struct gas {
	struct speeds speeds;
	double tick; /* seconds */
};

static const struct word words[] = {
	{"title", "A gas in a box"},
	{"caption", "A few balls start with all the energy. Collisions share it out."},
	{"rules", "The balls start on a grid, and only the first few move. Collisions are "
		  "perfectly elastic, so the energy never changes."},
	{"reading.moving", "Balls moving"},
	{"crowded_across", "The balls do not fit across: use fewer columns or a smaller radius."},
	{"crowded_down", "The balls do not fit down: use fewer rows or a smaller radius."},
	{"too_many_movers", "There are more movers than balls."},
	{0},
};

static const struct setting settings[] = {
	{"width", SETTING_INTEGER, .fallback = "960", .min = 20, .max = 8000, .step = 20,
	 .label = "Width", .help = "The box, wall to wall."},
	{"height", SETTING_INTEGER, .fallback = "540", .min = 20, .max = 8000, .step = 20,
	 .label = "Height", .help = "The box, ceiling to floor."},
	{"columns", SETTING_INTEGER, .fallback = "16", .min = 1, .max = 200, .step = 1,
	 .label = "Columns", .help = "Balls in each row of the lattice."},
	{"rows", SETTING_INTEGER, .fallback = "9", .min = 1, .max = 200, .step = 1, .label = "Rows",
	 .help = "Balls in each column of the lattice."},
	{"energy", SETTING_NUMBER, .fallback = "400", .min = 0, .max = 1000000, .step = 50,
	 .label = "Energy",
	 .help = "The total kinetic energy, with speeds in units a tick and masses of 1."},
	{"movers", SETTING_INTEGER, .fallback = "4", .min = 1, .max = 40000, .step = 1,
	 .label = "Movers", .help = "How many balls, from number 1, share the energy at first."},
	{"radius", SETTING_NUMBER, .fallback = "16", .min = 1, .max = 1000, .step = 1,
	 .label = "Radius", .help = "Of every ball."},
	{"tick", SETTING_NUMBER, .fallback = "10", .min = 1, .max = 1000, .unit = "ms",
	 .help = "The time in which a ball moves by its speed."},
	{0},
};

/* A row that touches both walls would pass one push to and fro for ever in no time. */
static bool line_fits(const struct section *values, const char *count, const char *length)
{
	return 2 * section_number(values, "radius") * section_number(values, count) <
	       section_number(values, length);
}

static struct objection object(const struct section *values)
{
	if (!line_fits(values, "columns", "width"))
		return (struct objection){"columns", "crowded_across"};
	if (!line_fits(values, "rows", "height"))
		return (struct objection){"rows", "crowded_down"};
	if (section_integer(values, "movers") >
	    section_integer(values, "columns") * section_integer(values, "rows"))
		return (struct objection){"movers", "too_many_movers"};
	return (struct objection){0};
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct gas *gas = stage->state;
	double width = stage_number(stage, "width"), height = stage_number(stage, "height");
	int columns = stage_integer(stage, "columns"), rows = stage_integer(stage, "rows");
	int movers = stage_integer(stage, "movers");
	double radius = stage_number(stage, "radius");
	gas->tick = stage_number(stage, "tick") / 1000;
	double speed = sqrt(2 * stage_number(stage, "energy") / movers) / gas->tick;

	stage_make_world(stage, (struct world_def){.width = width, .height = height});
	stage->box.numbered = true;
	for (int i = 0; i < columns * rows; i++) {
		int column = i % columns, row = i / columns;
		struct ball ball = {
			.position = {width * (column + 0.5) / columns,
				     height - height * (row + 0.5) / rows},
			.radius = radius,
			.mass = 1,
		};
		if (i < movers)
			ball.velocity = vec_scale(random_direction(&stage->random), speed);
		uint32_t shade = random_below(&stage->random, PALETTE_SIZE);
		stage_add_ball(stage, &ball, stage->venue.theme->palette[shade], NULL);
	}
	gas->speeds.fastest = greater(1, 2.8 * speed * sqrt((double)movers / (columns * rows)));
	speeds_sample(&gas->speeds, stage->world, 1);
	return true;
}

static void tick(struct stage *stage)
{
	struct gas *gas = stage->state;
	/* Few balls make a ragged histogram, so it is averaged: briefly at first, then longer. */
	if (stage_every(stage, 0.1))
		speeds_sample(&gas->speeds, stage->world,
			      clamp(0.3 / (1 + stage_seconds(stage)), 0.015, 1));
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct gas *gas = stage->state;
	size_t count = world_ball_count(stage->world), moving = 0;
	for (size_t i = 0; i < count; i++)
		moving += vec_length(world_ball(stage->world, i).velocity) > 0;
	speeds_chart(&gas->speeds, stage->venue.theme, gauges);
	gauges_show(gauges, "collisions", (double)world_ledger(stage->world).collisions, 0);
	gauges_show(gauges, "energy", world_energy(stage->world) * gas->tick * gas->tick, 2);
	gauges_show(gauges, "moving", (double)moving, 0);
}

const struct scene scene_gas = {
	.name = "gas",
	.words = words,
	.settings = settings,
	.state_size = sizeof(struct gas),
	.opens_on_form = true,
	.poster_seconds = 0.25,
	.object = object,
	.setup = setup,
	.tick = tick,
	.measure = measure,
};
