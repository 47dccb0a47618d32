/* A table that the user lays out. */
#include <stdlib.h>

#include "base/alloc.h"
#include "scenes/sandbox_lines.h"
#include "scenes/stage.h"
#include "scenes/trail.h"

enum {
	MAX_TRAILS = 8,
	TRAIL_SECONDS = 6
};

struct sandbox {
	size_t trail_count;
	struct trail trails[MAX_TRAILS];
};

/* A `ball` or `fill` line. */
struct group {
	const struct value *line;
	bool is_fill;
	struct ball ball;
	struct fill_def fill; /* its count is 1 for a ball */
	struct paint paint;
	size_t first; /* its first ball's number in the world where it was placed */
};

static const struct word words[] = {
	{"title", "Sandbox"},
	{"caption", "Any balls, any walls, and every collision exact."},
	{0},
};

static const struct setting settings[] = {
	{"width", SETTING_NUMBER, .fallback = "1600", .min = 0.001, .max = SANDBOX_MAX_SIDE,
	 .help = "The box, wall to wall."},
	{"height", SETTING_NUMBER, .fallback = "900", .min = 0.001, .max = SANDBOX_MAX_SIDE,
	 .help = "The box, ceiling to floor."},
	{"gravity", SETTING_NUMBER, .fallback = "0", .max = 1e9, .step = 50, .label = "Gravity",
	 .help = "Downward, in units per second squared."},
	{"ball", SETTING_TEXT, SETTING_REPEATS, .max = SANDBOX_MAX_BALLS,
	 .check = sandbox_check_ball,
	 .help = "X Y VX VY RADIUS MASS [#RRGGBB]: one ball. MASS may be the word fixed."},
	{"fill", SETTING_TEXT, SETTING_REPEATS, .max = SANDBOX_MAX_FILLS,
	 .check = sandbox_check_fill,
	 .help = "COUNT RADIUS MASS SPEED [#RRGGBB]: balls placed all over the box, each with "
		 "that speed in a random direction."},
	{"wall", SETTING_TEXT, SETTING_REPEATS, .max = SANDBOX_MAX_WALLS,
	 .check = sandbox_check_wall,
	 .help = "X1 Y1 X2 Y2: a wall of no thickness, solid on both sides and at its ends."},
	{"trails", SETTING_INTEGER, .fallback = "0", .max = MAX_TRAILS, .step = 1,
	 .label = "Trails", .help = "How many balls, from number 1, draw their paths."},
	{"again", SETTING_NUMBER, .fallback = "0", .max = 86400, .unit = "s",
	 .help = "While nobody plays, it starts again after this long. 0 is never."},
	{0},
};

static bool blame(const struct value *line, const char *key, struct error *error)
{
	error_prefix(error, "%s = %s: ", key, line->text);
	return origin_blame(&line->origin, error);
}

static int compare_given(const void *left, const void *right)
{
	const struct origin *a = &((const struct group *)left)->line->origin;
	const struct origin *b = &((const struct group *)right)->line->origin;
	return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->line - b->line;
}

/* Balls have their own places, so they go first; and small balls fit between large ones. */
static int compare_placed(const void *left, const void *right)
{
	const struct group *a = left, *b = right;
	if (a->is_fill != b->is_fill)
		return a->is_fill - b->is_fill;
	if (a->fill.radius != b->fill.radius)
		return a->fill.radius > b->fill.radius ? -1 : 1;
	return compare_given(a, b);
}

static bool read_groups(const struct entry *balls, const struct entry *fills, struct group *groups,
			struct error *error)
{
	size_t total = 0;
	for (size_t i = 0; i < balls->count + fills->count; i++) {
		struct group *group = &groups[i];
		group->is_fill = i >= balls->count;
		group->line = group->is_fill ? &fills->values[i - balls->count] : &balls->values[i];
		group->fill.count = 1;
		if (group->is_fill)
			sandbox_read_fill(group->line->text, &group->fill, &group->paint, error);
		else
			sandbox_read_ball(group->line->text, &group->ball, &group->paint, error);
		total += group->fill.count;
		if (total > SANDBOX_MAX_BALLS) {
			error_set(error, "a sandbox holds at most %d balls", SANDBOX_MAX_BALLS);
			return blame(group->line, group->is_fill ? "fill" : "ball", error);
		}
	}
	return true;
}

static bool add_walls(struct world *world, const struct entry *walls, struct error *error)
{
	for (size_t i = 0; i < walls->count; i++) {
		struct vec ends[2];
		sandbox_read_wall(walls->values[i].text, ends, error);
		if (world_add_wall(world, ends[0], ends[1], NULL))
			continue;
		error_set(error, "the wall is not inside the box");
		return blame(&walls->values[i], "wall", error);
	}
	return true;
}

static bool place_groups(struct stage *stage, struct world *world, struct group *groups,
			 size_t count, struct error *error)
{
	const struct entry *walls = section_find(stage->settings, "wall");
	for (struct group *group = groups; group < groups + count; group++) {
		group->first = world_ball_count(world);
		struct obstacle obstacle;
		if (group->is_fill) {
			if (world_fill(world, &group->fill, &stage->random))
				continue;
			error_set(error, "the balls do not fit: use fewer or smaller ones");
			return blame(group->line, "fill", error);
		}
		if (world_add_ball(world, &group->ball, &obstacle))
			continue;
		if (obstacle.kind == OBSTACLE_BOX)
			error_set(error, "the ball is not wholly inside the box of %g by %g",
				  stage->box.width, stage->box.height);
		else if (obstacle.kind == OBSTACLE_BALL)
			error_set(error, "the ball overlaps the ball at %s",
				  groups[obstacle.index].line->text);
		else
			error_set(error, "the ball overlaps the wall at %s",
				  walls->values[obstacle.index].text);
		return blame(group->line, "ball", error);
	}
	return true;
}

static void copy_group(struct stage *stage, const struct world *placed, const struct group *group)
{
	const struct theme *theme = stage->venue.theme;
	for (size_t i = 0; i < group->fill.count; i++) {
		struct ball ball = world_ball(placed, group->first + i);
		uint32_t usual = isinf(ball.mass)
					 ? theme->faint_ink
					 : theme->palette[stage->box.disc_count % PALETTE_SIZE];
		stage_add_ball(stage, &ball, group->paint.given ? group->paint.colour : usual,
			       NULL);
	}
}

static double line_width(const struct stage *stage)
{
	return greater(stage->box.width, stage->box.height) / 600;
}

static void start_trails(struct stage *stage)
{
	struct sandbox *sandbox = stage->state;
	sandbox->trail_count =
		(size_t)min_int(stage_integer(stage, "trails"), (int)stage->box.disc_count);
	for (size_t i = 0; i < sandbox->trail_count; i++)
		trail_init(&sandbox->trails[i], (struct trail_def){TRAIL_SECONDS, line_width(stage),
								   stage->discs[i].colour});
}

static void draw_walls(struct stage *stage)
{
	struct shapes *scenery = stage_new_scenery(stage);
	for (size_t i = 0; i < world_wall_count(stage->world); i++) {
		struct wall wall = world_wall(stage->world, i);
		shapes_line(scenery, wall.from, wall.to, line_width(stage),
			    stage->venue.theme->wall);
	}
}

/* The balls are placed in one order, in a scratch world, and numbered in another. */
static bool setup(struct stage *stage, struct error *error)
{
	const struct entry *balls = section_find(stage->settings, "ball");
	const struct entry *fills = section_find(stage->settings, "fill");
	size_t count = balls->count + fills->count;
	stage_make_world(stage, (struct world_def){stage_number(stage, "width"),
						   stage_number(stage, "height"),
						   .gravity = stage_number(stage, "gravity")});
	if (!add_walls(stage->world, section_find(stage->settings, "wall"), error))
		return false;
	draw_walls(stage);

	struct group *groups = xcalloc(count, sizeof(*groups));
	struct world *scratch = world_clone(stage->world);
	bool placed = read_groups(balls, fills, groups, error);
	if (placed) {
		qsort(groups, count, sizeof(*groups), compare_placed);
		placed = place_groups(stage, scratch, groups, count, error);
	}
	if (placed) {
		qsort(groups, count, sizeof(*groups), compare_given);
		for (size_t i = 0; i < count; i++)
			copy_group(stage, scratch, &groups[i]);
		start_trails(stage);
	}
	world_destroy(scratch);
	free(groups);
	return placed;
}

static void attract(struct stage *stage)
{
	double again = stage_number(stage, "again");
	stage->wants_restart = again > 0 && stage_seconds(stage) >= again;
}

static void tick(struct stage *stage)
{
	struct sandbox *sandbox = stage->state;
	for (size_t i = 0; i < sandbox->trail_count; i++) {
		struct ball ball = world_ball(stage->world, i);
		trail_follow(&sandbox->trails[i], &ball);
	}
}

static void describe(struct stage *stage, struct shapes *marks)
{
	const struct sandbox *sandbox = stage->state;
	for (size_t i = 0; i < sandbox->trail_count; i++)
		trail_describe(&sandbox->trails[i], world_ball(stage->world, i).position, marks);
}

static void measure(const struct stage *stage, struct gauges *gauges)
{
	struct ledger ledger = world_ledger(stage->world);
	gauges_show(gauges, "collisions", (double)ledger.collisions, 0);
	gauges_show(gauges, "wall_hits", (double)ledger.wall_hits, 0);
	gauges_show(gauges, "balls", (double)world_ball_count(stage->world), 0);
}

const struct scene scene_sandbox = {
	.name = "sandbox",
	.words = words,
	.settings = settings,
	.state_size = sizeof(struct sandbox),
	.unlisted = true,
	.poster_seconds = 0.5,
	.setup = setup,
	.attract = attract,
	.tick = tick,
	.describe = describe,
	.measure = measure,
};
