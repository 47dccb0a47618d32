/* The event loop. */
#include "physics/state.h"

enum {
	EPOCH_TICKS = TICKS_PER_SECOND / 4, /* a whole number of the calendar's longest pages */
	CACHED_BALLS = 4000, /* more than this do not stay in the cache while a frame is drawn */
	EPOCHS_A_PLAN = 256  /* the longest that a plan is trusted */
};

static void collide(struct world *world, uint32_t first, uint32_t second)
{
	struct body *a = &world->bodies[first], *b = &world->bodies[second];
	double mass_a = world->masses[first], mass_b = world->masses[second];
	struct vec closing = vec_sub(b->velocity, a->velocity);
	struct vec line = vec_step(vec_sub(b->origin, a->origin), closing, world->now);
	line = dither(world, line);
	/* In this order no term is the sum of the masses, which would round the same way each time.
	 */
	double x2 = line.x * line.x, y2 = line.y * line.y;
	double inertia = (x2 * mass_a + y2 * mass_b) + (x2 * mass_b + y2 * mass_a);
	/* A push too faint to change a velocity would leave a grazing pair approaching for ever. */
	double faintest = (fabs(a->velocity.x) + fabs(a->velocity.y) + fabs(b->velocity.x) +
			   fabs(b->velocity.y)) *
			  (a->radius + b->radius) * 0x1p-51;
	double approach = greater(-vec_dot(line, closing), faintest);
	double push = 2 * approach / inertia;
	body_push(a, vec_scale(line, -push * mass_b), world->now);
	body_push(b, vec_scale(line, push * mass_a), world->now);

	world->ledger.collisions++;
	if (world->def.record_hits)
		bounce_record(world, (struct hit){HIT_BALL, first, second,
						  push * mass_a * mass_b * vec_length(line)});
	plan_ball(world, first);
	plan_ball(world, second);
}

static void reach_leash(struct world *world, uint32_t ball)
{
	const struct body *body = &world->bodies[ball];
	if (plan_exit_is_side(world, ball)) {
		bounce_off_side(world, ball, body->exit);
		return;
	}
	const struct ball_extra *extra = &world->extras[ball];
	double leash = extra->zone->leash;
	if (body->version == extra->anchor_hits && 4 * leash < body->radius)
		leash *= 2;
	layout_anchor(world, ball, leash);
	plan_ball(world, ball);
}

static void handle_event(struct world *world, uint32_t ball)
{
	const struct body *body = &world->bodies[ball];
	uint32_t partner = body->partner;
	if (world->now < body->hit_time) {
		if (ball_has_cell(world, ball))
			plan_crossing(world, ball);
		else
			reach_leash(world, ball);
	} else if (partner == ID_REVIEW || id_version(world, partner) != body->partner_version) {
		plan_ball(world, ball);
	} else if (id_is_obstacle(world, partner)) {
		bounce_off_obstacle(world, ball, partner);
	} else {
		collide(world, ball, partner);
	}
}

static void begin_tick(struct world *world)
{
	if (!world->started) {
		world->ledger = world_ledger(world);
		world->work = world->heat = (struct sum){0};
	}
	world->started = world->in_tick = true;
	world->tick_end = (double)(world->ticks % EPOCH_TICKS + 1) / TICKS_PER_SECOND;
	world->tick_events = 0;
	walls_steer(world);
}

/* Makes the present time 0. */
static void begin_epoch(struct world *world)
{
	for (uint32_t ball = 0; ball < world->count; ball++) {
		struct body *body = &world->bodies[ball];
		if (ball_is_fixed(world, ball))
			continue;
		struct flight flight = body_flight(world, body);
		body->origin = flight.position;
		body->velocity = flight.velocity;
		body->hit_time -= world->now;
	}
	for (uint32_t wall = 0; wall < world->wall_count; wall++) {
		struct capsule capsule = id_capsule(world, ID_WALL + wall);
		world->walls[wall].origin = capsule.from;
		world->walls[wall].end = capsule.to;
	}
	calendar_shift(&world->calendar, world->now);
	world->now = 0;

	uint64_t epoch = world->ticks / EPOCH_TICKS;
	pitch_review(world);
	/* Each epoch rounds positions, and in the end that would make a slow ball's plan wrong. */
	if (world->planned)
		for (uint32_t ball = epoch % EPOCHS_A_PLAN; ball < world->count;
		     ball += EPOCHS_A_PLAN)
			plan_ball(world, ball);
}

bool world_step(struct world *world, size_t budget)
{
	world->hit_count = 0;
	if (!world->in_tick)
		begin_tick(world);
	if (!world->planned && world->ticks == 0)
		pitch_review(world);
	if (!world->planned)
		plan_all(world);
	struct calendar_entry event;
	while (calendar_take(&world->calendar, world->tick_end, &event)) {
		if (budget-- == 0) {
			calendar_set(&world->calendar, event.ball, event.time);
			return false;
		}
		world->now = event.time;
		world->tick_events++;
		if (world->count > CACHED_BALLS)
			prefetch_events(world);
		handle_event(world, event.ball);
	}
	world->now = world->tick_end;
	world->in_tick = false;
	if (++world->ticks % EPOCH_TICKS == 0)
		begin_epoch(world);
	return true;
}

size_t world_usual_budget(const struct world *world)
{
	return 20000 + 2 * world->count;
}

double world_time(const struct world *world)
{
	if (!world->in_tick)
		return (double)world->ticks / TICKS_PER_SECOND;
	return (double)(world->ticks - world->ticks % EPOCH_TICKS) / TICKS_PER_SECOND + world->now;
}
