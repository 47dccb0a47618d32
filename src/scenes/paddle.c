/* The steered ball as a game: keep it off the floor with a paddle. */
#include "base/exact.h"
#include "scenes/steered_ball.h"

enum {
	PADDLE_TOP = 226,
	PADDLE_THICKNESS = 5,
	PADDLE_SPEED = 270, /* units a second, as are the next three */
	FIRST_RETURN_SPEED = 130,
	SPEED_GAINED = 22,
	TOP_SPEED = 600,
	TAP_TICKS = TICKS_PER_SECOND / 20, /* the shortest press moves it this long */
	GLOW_TICKS = TICKS_PER_SECOND / 3,
};

struct paddle {
	struct trail trail;
	int score;
	int direction, tap_ticks; /* of the latest press, and how long it has still to run */
	int glow_ticks;
	double aim; /* where on the paddle, from -1 to 1, attract means to take the ball */
};

static const struct word words[] = {
	{"title", "Keep it up"},
	{"caption", "Do not let it fall. Every return is faster than the last."},
	{"game_over", "Game Over. Your Score: {1}"},
	{"control.move", "move the paddle"},
	{"control.nudge", "push the ball"},
	{"control.again", "play again"},
	{"reading.score", "Score"},
	{"reading.speed", "Speed"},
	{0},
};

static const struct setting settings[] = {
	{"width", SETTING_INTEGER, .fallback = "56", .min = 10, .max = 200, .step = 4,
	 .label = "Paddle width", .help = "Of the paddle, in a box 320 wide."},
	{0},
};

static const struct control controls[] = {
	{{ACTION_LEFT, ACTION_RIGHT}, "control.move"},
	{{ACTION_UP, ACTION_DOWN}, "control.nudge"},
	{{ACTION_NONE}, NULL},
};

static double centre_of(struct wall wall)
{
	return (wall.from.x + wall.to.x) / 2;
}

static double reach_of(struct wall wall)
{
	return (wall.to.x - wall.from.x) / 2;
}

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	struct paddle *paddle = stage->state;
	steered_ball_setup(stage, &paddle->trail, stage->poster ? 3 : 0.8);
	double width = stage_number(stage, "width");
	world_add_wall(stage->world, vec((STEERED_WIDTH - width) / 2, PADDLE_TOP),
		       vec((STEERED_WIDTH + width) / 2, PADDLE_TOP), NULL);
	paddle->aim = -0.5;
	return true;
}

static void press(struct stage *stage, enum action action)
{
	struct paddle *paddle = stage->state;
	if (stage->over) {
		stage->wants_restart |= action == ACTION_ENTER;
	} else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
		paddle->direction = action == ACTION_RIGHT ? 1 : -1;
		paddle->tap_ticks = TAP_TICKS;
	} else {
		steered_ball_nudge(stage, action);
	}
}

/* Where a falling ball will be when it is down to the paddle, after its bounces off the sides. */
static double landing_place(const struct ball *ball)
{
	double span = STEERED_WIDTH - 2 * ball->radius;
	double seconds = (PADDLE_TOP - ball->radius - ball->position.y) / ball->velocity.y;
	double unfolded = fabs(ball->position.x - ball->radius + ball->velocity.x * seconds);
	return ball->radius + span -
	       fabs(unfolded - 2 * span * floor(unfolded / (2 * span)) - span);
}

static void attract(struct stage *stage)
{
	struct paddle *paddle = stage->state;
	struct ball ball = world_ball(stage->world, 0);
	struct wall wall = world_wall(stage->world, 0);
	double goal = ball.velocity.y > 0 ? landing_place(&ball) - paddle->aim * reach_of(wall)
					  : STEERED_WIDTH / 2.0;
	/* It sets off no sooner than a player would. */
	bool waits = ball.velocity.y > 0 && ball.position.y < PADDLE_TOP - ball.velocity.y;
	if (waits || fabs(goal - centre_of(wall)) < 1)
		return;
	paddle->direction = goal > centre_of(wall) ? 1 : -1;
	paddle->tap_ticks = 1;
}

/* It never goes straight up, so a paddle that is left alone cannot play for ever. */
static void return_ball(struct stage *stage, const struct ball *ball)
{
	struct paddle *paddle = stage->state;
	struct wall wall = world_wall(stage->world, 0);
	double offset = clamp((ball->position.x - centre_of(wall)) / reach_of(wall), -1, 1);
	double lean = copysign(lerp(15, 55, fabs(offset)), offset) / 360;
	double speed = lesser(FIRST_RETURN_SPEED + SPEED_GAINED * paddle->score, TOP_SPEED);
	world_set_velocity(stage->world, 0, vec_scale(exact_direction(lean - 0.25), speed));
	paddle->score++;
	paddle->glow_ticks = GLOW_TICKS;
	paddle->aim = random_between(&stage->random, -0.8, 0.8);
}

static void judge_hits(struct stage *stage)
{
	const struct paddle *paddle = stage->state;
	size_t count;
	const struct hit *hits = world_hits(stage->world, &count);
	bool struck = false, missed = false;
	for (size_t i = 0; i < count; i++) {
		struck |= hits[i].kind == HIT_WALL;
		missed |= hits[i].kind == HIT_SIDE && hits[i].other == SIDE_FLOOR;
	}
	struct ball ball = world_ball(stage->world, 0);
	if (missed)
		stage_end_game(stage, paddle->score);
	else if (struck && ball.position.y < PADDLE_TOP && paddle->glow_ticks == 0)
		return_ball(stage, &ball);
}

static void tick(struct stage *stage)
{
	struct paddle *paddle = stage->state;
	paddle->glow_ticks -= paddle->glow_ticks > 0;
	judge_hits(stage);
	int direction = stage->held[ACTION_RIGHT] - stage->held[ACTION_LEFT];
	if (paddle->tap_ticks > 0) {
		paddle->tap_ticks--;
		direction = direction ? direction : paddle->direction;
	}
	/* The force is enough to bat the ball, and too little to crush it against a side. */
	world_drive_wall(stage->world, 0, &(struct drive){{direction * PADDLE_SPEED, 0}, 2e4});
	struct ball ball = world_ball(stage->world, 0);
	trail_follow(&paddle->trail, &ball);
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct paddle *paddle = stage->state;
	const struct theme *theme = stage->venue.theme;
	struct wall wall = world_wall(stage->world, 0);
	steered_ball_describe(stage, &paddle->trail, marks);
	double glow = (double)paddle->glow_ticks / GLOW_TICKS;
	shapes_rect(marks, wall.from, vec(wall.to.x, PADDLE_TOP + PADDLE_THICKNESS),
		    PADDLE_THICKNESS / 2.0, colour_mix(theme->species[0], theme->ink, glow));
	if (stage->over)
		shapes_line(marks, vec(0, STEERED_HEIGHT), vec(STEERED_WIDTH, STEERED_HEIGHT), 3,
			    theme->warning);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	const struct paddle *paddle = stage->state;
	gauges_show(gauges, "score", paddle->score, 0);
	gauges_show(gauges, "speed",
		    vec_length(world_ball(stage->world, 0).velocity) / STEERED_STEPS_PER_SECOND, 1);
	gauges_record(gauges, "paddle_x", centre_of(world_wall(stage->world, 0)));
}

const struct scene scene_paddle = {
	.name = "paddle",
	.words = words,
	.settings = settings,
	.controls = controls,
	.play_again = {{ACTION_ENTER}, "control.again"},
	.state_size = sizeof(struct paddle),
	.restarts_to_play = true,
	.repeat_seconds = STEERED_REPEAT_SECONDS,
	.poster_seconds = 7.6,
	.setup = setup,
	.press = press,
	.attract = attract,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
