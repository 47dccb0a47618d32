/* A swirling gas that becomes a picture, because each ball was painted for where it will land. */
#include "base/exact.h"
#include "scenes/eddies.h"
#include "scenes/exhibit.h"
#include "scenes/rehearsal.h"
#include "scenes/scatter.h"
#include "scenes/sight.h"

/* The ticks at which each part of the story begins. */
enum {
	/* Set-up is spread over a few frames, so that none is late. */
	CUTTING = 10,
	COPYING = 20,
	REHEARSING = 30,
	PAINTING = 6 * TICKS_PER_SECOND,
	GATHERING = 15 * TICKS_PER_SECOND / 2,
	LANDED = 23 * TICKS_PER_SECOND,
	DISSOLVING = 29 * TICKS_PER_SECOND,
	END = 40 * TICKS_PER_SECOND,
	TICKS_PER_POINT = (END - GATHERING) / (MAX_POINTS - 1) + 1,
};

static const double COVER = 0.44;
static const double REHEARSAL_EVENTS = 0.10;   /* for each ball in each tick */
static const double NUDGE_TURNS = 0.001 / 360; /* as the captions say */
static const double FLOW_SPEED = 12;           /* radii a second */

struct logo {
	int clock; /* the tick of the story, which goes back for a new take */
	struct stencil stencil;
	struct rehearsal rehearsal;
	struct world *start;
	struct vec sight;
	struct take {
		int nudges, nudged_at;
		size_t nudged;
		double match, on_target; /* at the landing */
		bool identical;
		size_t point_count;
		struct point points[MAX_POINTS];
	} take;
};

static const struct word words[] = {
	{"title", "Order out of chaos"},
	{"caption", "Each ball is painted for the spot where it will land."},
	{"banner", "Where will {1} balls land?"},
	{"story.rehearsing", "First we run the whole gas once, unseen, to find out."},
	{"story.gathering", "Now the same run again. Nothing steers them: they only collide."},
	{"story.landed", "The same start always gives the same end. Here we stop the clock."},
	{"story.dissolving", "The clock runs on. To the balls, that was a moment like any other."},
	{"invitation", "Nudge just one ball. Will the picture still come?"},
	{"nudged", "You turned one ball by a thousandth of a degree. Does it matter?"},
	{"spoilt", "The nudge spread from ball to ball and spoilt the picture. That is chaos."},
	{"too_late", "The nudge had no time to spread. Try an earlier one."},
	{"hint.across", "aim across"},
	{"hint.down", "aim up, down"},
	{"hint.nudge", "nudge one ball"},
	{"chart.match", "Match with the picture"},
	{"chart.foreseen", "foreseen"},
	{"chart.start", "start"},
	{"chart.end", "end"},
	{"reading.match", "Match"},
	{"format.match", "{1}%"},
	{"reading.foreseen", "Collisions foreseen"},
	{0},
};

static const struct setting settings[] = {
	EXHIBIT_COUNT_SETTING(1000, 60000, 1000),
	{"text", SETTING_TEXT, SETTING_LETTERING, .max = 60,
	 .help = "Words for the balls to form, in any script. If empty, they form theme.logo."},
	{0},
};

static const struct control controls[] = {
	{{ACTION_ENTER}, "hint.nudge"},
	{{ACTION_LEFT, ACTION_RIGHT}, "hint.across"},
	{{ACTION_UP, ACTION_DOWN}, "hint.down"},
	{.word = NULL},
};

static uint32_t unpainted(const struct theme *theme)
{
	return colour_mix(theme->line, theme->faint_ink, 0.3);
}

static void cut_stencil(struct stage *stage)
{
	struct logo *logo = stage->state;
	const struct picture *text = section_value(stage->settings, "text")->picture;
	stencil_init(&logo->stencil,
		     &(struct stencil_def){text ? text : stage->venue.logo, stage->venue.theme,
					   exhibit_box(stage), 1.5 * stage->discs[0].radius,
					   .lettering = text != NULL});
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct logo *logo = stage->state;
	struct vec box = exhibit_make_world(stage);
	size_t count = stage_ball_count(stage, 20000, 5000);
	double radius = scatter_balls(stage, count, COVER, unpainted(stage->venue.theme));
	stage->frozen = true;                       /* the story sets the pace */
	logo->sight = vec(box.x / 2, 0.36 * box.y); /* clear of the opening title */
	if (stage->poster) {
		cut_stencil(stage);
		for (size_t i = 0; i < count; i++)
			stage->discs[i].colour = stencil_colour(
				&logo->stencil, world_ball(stage->world, i).position);
		return true;
	}
	eddies_stir(stage->world, box, FLOW_SPEED * radius, &stage->random);
	rehearsal_init(&logo->rehearsal, stage->world, &logo->stencil);
	stage->caption = "story.rehearsing";
	char number[SHORT_TEXT];
	words_fill(stage->banner, sizeof(stage->banner), stage_word(stage, "banner"),
		   words_number(stage->venue.words, number, sizeof(number), (double)count, 0),
		   NULL);
	return true;
}

static void finish(struct stage *stage)
{
	struct logo *logo = stage->state;
	rehearsal_finish(&logo->rehearsal);
	stencil_finish(&logo->stencil);
	world_destroy(logo->start);
}

/* The world's time as a share of the landing's. It slows to a stop there, and then picks up. */
static double progress(int clock)
{
	double before = greater(LANDED - clock, 0) / (LANDED - GATHERING);
	double after = greater(clock - DISSOLVING, 0) / (END - DISSOLVING);
	return 1 - before * before + 0.9 * after * after;
}

static void rehearse(struct stage *stage)
{
	struct logo *logo = stage->state;
	struct rehearsal *rehearsal = &logo->rehearsal;
	/* Glimpses crowd towards the end, as the frames of the replay will. */
	double left = 1 - (double)rehearsal->glimpse_count / (MOST_GLIMPSES - 1);
	if (left > 0 && logo->clock >= lerp(PAINTING - 1, REHEARSING, left * left))
		rehearsal_glimpse(rehearsal);
	rehearsal_advance(rehearsal, (size_t)(REHEARSAL_EVENTS * (double)stage->box.disc_count));
	if (logo->clock == PAINTING) {
		rehearsal_end(rehearsal);
		stage->banner[0] = 0;
	}
}

/* A small budget stops the world between ticks, and never changes a trajectory. */
static void replay(struct stage *stage)
{
	struct logo *logo = stage->state;
	struct take *take = &logo->take;
	const struct world *landed = logo->rehearsal.world;
	while (world_time(stage->world) < progress(logo->clock) * world_time(landed))
		world_step(stage->world, 1 + stage->box.disc_count / 2000);
	if ((logo->clock - GATHERING) % TICKS_PER_POINT == 0)
		take->points[take->point_count++] = (struct point){
			(float)logo->clock, (float)rehearsal_match(&logo->rehearsal, stage->world)};
	if (logo->clock == LANDED) {
		take->match = rehearsal_match(&logo->rehearsal, stage->world);
		take->on_target = share_in_place(stage->world, landed);
		take->identical = world_hash(stage->world) == world_hash(landed);
	}
}

static void begin_take(struct stage *stage)
{
	struct logo *logo = stage->state;
	world_destroy(stage->world);
	stage->world = world_clone(logo->start);
	logo->take = (struct take){0};
	logo->clock = GATHERING - 1;
}

static const char *caption(const struct stage *stage)
{
	const struct logo *logo = stage->state;
	if (logo->take.nudges && logo->clock < LANDED)
		return "nudged";
	if (logo->take.nudges)
		return logo->take.match < 0.97 ? "spoilt" : "too_late";
	if (logo->clock < PAINTING)
		return "story.rehearsing";
	if (logo->clock < GATHERING + 3 * TICKS_PER_SECOND)
		return "caption";
	if (logo->clock < LANDED)
		return stage->attract ? "story.gathering" : "invitation";
	if (logo->clock < DISSOLVING)
		return "story.landed";
	return logo->clock < END - 5 * TICKS_PER_SECOND ? "story.dissolving" : "invitation";
}

static void press(struct stage *stage, enum action action)
{
	struct logo *logo = stage->state;
	sight_press(&logo->sight, stage, action);
	if (action != ACTION_ENTER && action != ACTION_CLICK)
		return;
	if (logo->clock >= LANDED)
		begin_take(stage);
	size_t ball = sight_nearest_ball(logo->sight, stage->world);
	world_set_velocity(
		stage->world, ball,
		vec_turn(world_ball(stage->world, ball).velocity, exact_direction(NUDGE_TURNS)));
	logo->take.nudges++;
	logo->take.nudged = ball;
	logo->take.nudged_at = logo->clock;
	stage->caption = caption(stage);
}

static void tick(struct stage *stage)
{
	struct logo *logo = stage->state;
	sight_glide(&logo->sight, stage);
	if (logo->clock == END && stage->attract) {
		stage->wants_restart = true;
		return;
	}
	if (logo->clock == END)
		begin_take(stage);
	if (++logo->clock == CUTTING)
		cut_stencil(stage);
	else if (logo->clock == COPYING)
		logo->start = world_clone(logo->rehearsal.world);
	else if (logo->clock >= REHEARSING && logo->clock <= PAINTING)
		rehearse(stage);
	else if (logo->clock >= GATHERING)
		replay(stage);
	stage->caption = caption(stage);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct logo *logo = stage->state;
	const struct theme *theme = stage->venue.theme;
	if (stage->poster)
		return;
	/* The paint sweeps across the box, behind the bar that showed the rehearsal's progress. */
	uint32_t grey = unpainted(theme);
	double swept = (double)(logo->clock - PAINTING) / (GATHERING - PAINTING);
	for (size_t i = 0; logo->rehearsal.paints && i < stage->box.disc_count; i++)
		stage->discs[i].colour = stage->discs[i].x < 1.1 * swept * stage->box.width
						 ? logo->rehearsal.paints[i]
						 : grey;
	if (logo->clock < PAINTING)
		shapes_rect(marks, vec(0, stage->box.height - 10),
			    vec(stage->box.width * logo->clock / PAINTING, stage->box.height), 0,
			    theme->accent);
	if (!stage->attract)
		sight_describe(logo->sight, theme, marks);
	if (logo->take.nudges) {
		double age = (double)(logo->clock - logo->take.nudged_at) / TICKS_PER_SECOND;
		struct vec ball = world_ball(stage->world, logo->take.nudged).position;
		shapes_ring(marks, ball, 14 + greater(0, 60 - 120 * age), 5, theme->warning);
	}
}

static void draw_chart(const struct logo *logo, const struct theme *theme, struct gauges *gauges)
{
	const struct rehearsal *rehearsal = &logo->rehearsal;
	gauges_chart(gauges, &(struct chart_def){"chart.match", "chart.start", "chart.end",
						 GATHERING, END, 0, 1});
	struct series *foreseen = gauges_series(gauges, SERIES_LINE, "chart.foreseen", theme->ink);
	for (size_t i = 0; rehearsal->paints && i < rehearsal->glimpse_count; i++) {
		double left = 1 - rehearsal->glimpses[i].time / world_time(rehearsal->world);
		series_add(foreseen, lerp(LANDED, GATHERING, sqrt(left)),
			   rehearsal->glimpses[i].match);
	}
	struct series *seen =
		gauges_series(gauges, SERIES_BARS, "chart.measured", theme->species[0]);
	for (size_t i = 0; i < logo->take.point_count; i++)
		series_add(seen, logo->take.points[i].x, logo->take.points[i].y);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct logo *logo = stage->state;
	const struct rehearsal *rehearsal = &logo->rehearsal;
	if (stage->poster)
		return;
	draw_chart(logo, stage->venue.theme, gauges);
	double match = rehearsal->paints ? rehearsal_match(rehearsal, stage->world) : 0;
	gauges_show(gauges, "match", 100 * match, 0);
	gauges_show(gauges, "foreseen", (double)world_ledger(rehearsal->world).collisions, 0);
	gauges_show(gauges, "collisions", (double)world_ledger(stage->world).collisions, 0);
	gauges_record(gauges, "nudges", logo->take.nudges);
	if (logo->clock < LANDED)
		return;
	gauges_record(gauges, "landing_match", 100 * logo->take.match);
	gauges_record(gauges, "landing_match_theory", 100);
	gauges_record(gauges, "on_target", 100 * logo->take.on_target);
	gauges_record(gauges, "on_target_theory", 100);
	gauges_record(gauges, "identical", logo->take.identical);
	gauges_record(gauges, "identical_theory", 1);
}

const struct scene scene_logo = {
	.name = "logo",
	.words = words,
	.settings = settings,
	.controls = controls,
	.state_size = sizeof(struct logo),
	.setup = setup,
	.finish = finish,
	.press = press,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
