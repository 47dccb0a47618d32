/* WormChase: click the worm's head, soon and with few misses. */
#include "scenes/stage.h"
#include "scenes/worm_art.h"

enum {
	PAR = 40,          /* for seconds, and for boxes */
	CATCH_RADIUS = 20, /* from the middle of the head */
	CROSSHAIR_RADIUS = 13,
	TAP_DISTANCE = 10,
	GLIDE_SPEED = 210, /* units a second, under an arrow that is held */
	GLIDE_DELAY_TICKS = TICKS_PER_SECOND / 8,
	RIPPLE_TICKS = TICKS_PER_SECOND * 2 / 5,
	ATTRACT_BOXES = 7
};

struct worm {
	struct field field;
	struct vec cursor;
	int held_ticks;
	int ripple_ticks; /* left, of the ring that spreads from the latest box */
	struct vec ripple;
	struct vec glide;       /* attract's crosshair has some weight */
	uint64_t next_click_at; /* attract's, in ticks */
};

static const struct word words[] = {
	{"title", "Catch the worm"},
	{"caption", "Hit its head, and be quick. Every miss drops a box."},
	{"game_over", "Game Over. Your Score: {1}"},
	{"control.across", "aim left, right"},
	{"control.down", "aim up, down"},
	{"control.catch", "catch"},
	{"control.again", "play again"},
	{"reading.seconds", "Seconds"},
	{"reading.boxes", "Boxes"},
	{"reading.score", "Score"},
	{0},
};

static const struct setting settings[] = {{0}};

static const struct control controls[] = {
	{{ACTION_LEFT, ACTION_RIGHT}, "control.across"},
	{{ACTION_UP, ACTION_DOWN}, "control.down"},
	{{ACTION_ENTER}, "control.catch"},
	{{ACTION_NONE}, NULL},
};

static double score(const struct stage *stage)
{
	const struct worm *worm = stage->state;
	return (PAR - floor(stage_seconds(stage))) + (PAR - (double)worm->field.boxes_dropped);
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct worm *worm = stage->state;
	stage->box.width = FIELD_WIDTH;
	stage->box.height = FIELD_HEIGHT;
	if (stage_is_dressed(stage))
		worm_draw_meadow(stage_new_scenery(stage), stage->venue.theme);
	field_init(&worm->field, &stage->random);
	worm->cursor = vec(FIELD_WIDTH / 2.0, FIELD_HEIGHT / 2.0);
	worm->next_click_at = TICKS_PER_SECOND;
	return true;
}

static void put_cursor(struct worm *worm, struct vec place)
{
	worm->cursor = vec(clamp(place.x, 0, FIELD_WIDTH), clamp(place.y, 0, FIELD_HEIGHT));
}

static double distance_to_segment(const struct worm *worm, size_t index)
{
	return vec_length(field_way(worm->cursor, field_segment(&worm->field, index).centre));
}

static void click(struct stage *stage)
{
	struct worm *worm = stage->state;
	if (distance_to_segment(worm, 0) <= CATCH_RADIUS) {
		stage_end_game(stage, score(stage));
		return;
	}
	/* The margin fills the notches between one segment and the next. */
	for (size_t i = 1; i < WORM_SEGMENTS; i++) {
		if (distance_to_segment(worm, i) <= field_segment(&worm->field, i).radius + 2)
			return;
	}
	field_drop_box(&worm->field, worm->cursor);
	worm->ripple = worm->cursor;
	worm->ripple_ticks = RIPPLE_TICKS;
}

static void press(struct stage *stage, enum action action)
{
	struct worm *worm = stage->state;
	if (stage->over)
		return;
	struct vec arrow = {(action == ACTION_RIGHT) - (action == ACTION_LEFT),
			    (action == ACTION_DOWN) - (action == ACTION_UP)};
	put_cursor(worm, action == ACTION_CLICK ? stage->click
						: vec_step(worm->cursor, arrow, TAP_DISTANCE));
	if (action == ACTION_CLICK || action == ACTION_ENTER)
		click(stage);
}

/* Heads the worm off with a few boxes, to show it steering, and then goes for its head. */
static void attract(struct stage *stage)
{
	struct worm *worm = stage->state;
	struct vec head = field_segment(&worm->field, 0).centre;
	bool pouncing = worm->field.boxes_dropped >= ATTRACT_BOXES;
	struct vec goal = vec_step(head, worm->field.heading, pouncing ? 12 : 70);
	struct vec way = vec_sub(goal, worm->cursor);
	double speed = lesser(GLIDE_SPEED, 5 * vec_length(way));
	struct vec wanted = vec_scale(way, speed / greater(vec_length(way), 1));
	worm->glide = vec_step(worm->glide, vec_sub(wanted, worm->glide), 0.04);
	put_cursor(worm, vec_step(worm->cursor, worm->glide, 1.0 / TICKS_PER_SECOND));

	double off_head = distance_to_segment(worm, 0);
	bool on_target = pouncing ? off_head < 5 : vec_length(way) < 25 && off_head > 40;
	if (on_target && stage->ticks >= worm->next_click_at) {
		worm->next_click_at = stage->ticks + TICKS_PER_SECOND * 8 / 5;
		click(stage);
	}
}

static void tick(struct stage *stage)
{
	struct worm *worm = stage->state;
	struct vec arrows = {stage->held[ACTION_RIGHT] - stage->held[ACTION_LEFT],
			     stage->held[ACTION_DOWN] - stage->held[ACTION_UP]};
	if (vec_length(arrows) == 0)
		worm->held_ticks = 0;
	else if (worm->held_ticks < GLIDE_DELAY_TICKS)
		worm->held_ticks++;
	else
		put_cursor(worm,
			   vec_step(worm->cursor, arrows, (double)GLIDE_SPEED / TICKS_PER_SECOND));
	worm->ripple_ticks -= worm->ripple_ticks > 0;
	field_tick(&worm->field, &stage->random);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct worm *worm = stage->state;
	const struct theme *theme = stage->venue.theme;
	worm_draw_boxes(marks, theme, &worm->field);
	if (worm->ripple_ticks > 0 && !stage->over) {
		double age = 1 - (double)worm->ripple_ticks / RIPPLE_TICKS;
		shapes_ring(marks, worm->ripple, lerp(CROSSHAIR_RADIUS, 30, age), 1.3,
			    theme->species[0])
			->transparency = (float)age;
	}
	worm_draw(marks, theme, &worm->field, worm->cursor, stage->over);
	if (stage->over)
		shapes_ring(marks, field_segment(&worm->field, 0).centre, CATCH_RADIUS, 1.6,
			    theme->yellow);
	else
		worm_draw_crosshair(marks, worm->cursor, CROSSHAIR_RADIUS, theme->ink);
}

static bool body(const struct stage *stage, size_t index, struct ball *ball)
{
	const struct worm *worm = stage->state;
	if (index >= WORM_SEGMENTS)
		return false;
	struct segment_place segment = field_segment(&worm->field, index);
	*ball = (struct ball){segment.centre, segment.velocity, segment.radius, .mass = 1};
	return true;
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct worm *worm = stage->state;
	struct vec head = field_segment(&worm->field, 0).centre;
	gauges_show(gauges, "seconds", floor(stage_seconds(stage)), 0);
	gauges_show(gauges, "boxes", (double)worm->field.boxes_dropped, 0);
	gauges_show(gauges, "score", score(stage), 0);
	gauges_record(gauges, "head_x", head.x);
	gauges_record(gauges, "head_y", head.y);
	gauges_record(gauges, "cursor_x", worm->cursor.x);
	gauges_record(gauges, "cursor_y", worm->cursor.y);
}

const struct scene scene_worm = {
	.name = "worm",
	.words = words,
	.settings = settings,
	.controls = controls,
	/* Not Enter, which is a click, and so does nothing after the end. */
	.play_again = {{ACTION_RESTART}, "control.again"},
	.state_size = sizeof(struct worm),
	.shows_rates = true,
	.restarts_to_play = true,
	.poster_seconds = 5,
	.setup = setup,
	.press = press,
	.attract = attract,
	.tick = tick,
	.describe = describe,
	.body = body,
	.measure = measure,
};
