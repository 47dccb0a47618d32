/*
 * Each ball has one event: the first hit that it foresees, or else its exit from its cell. A hit is
 * foreseen by whichever of the two changed course last. If the other changes course before then,
 * the event comes to nothing, and the ball looks again.
 */
#include "physics/state.h"

struct bounds {
	struct vec low, high;
};

static inline struct bounds cell_bounds(const struct world *world, const struct body *body)
{
	struct vec size = world->cells.size;
	double column = (int)body->column, row = (int)body->row;
	return (struct bounds){vec((column - 1) * size.x, (row - 1) * size.y),
			       vec(column * size.x, row * size.y)};
}

static struct bounds leash_bounds(const struct zone *zone)
{
	struct vec leash = vec(zone->leash, zone->leash);
	return (struct bounds){vec_sub(zone->anchor, leash), vec_add(zone->anchor, leash)};
}

bool plan_exit_is_side(const struct world *world, uint32_t ball)
{
	const struct body *body = &world->bodies[ball];
	struct bounds bounds = leash_bounds(world->extras[ball].zone);
	const bool reaches[SIDE_COUNT] = {
		[SIDE_LEFT] = bounds.low.x <= body->radius,
		[SIDE_RIGHT] = bounds.high.x >= world->def.width - body->radius,
		[SIDE_TOP] = bounds.low.y <= body->radius,
		[SIDE_FLOOR] = bounds.high.y >= world->def.height - body->radius,
	};
	return reaches[body->exit];
}

struct exit {
	double delay;
	bool onward; /* by the high bound */
};

/* Which way a ball goes is a toss-up, so this is written to need no branch. */
static inline struct exit coast_out(double position, double speed, double low, double high)
{
	bool onward = speed > 0;
	const double gaps[] = {position - low, high - position};
	double delay = greater(gaps[onward], 0) / fabs(speed);
	return (struct exit){lesser(delay, INFINITY), onward}; /* 0/0 is never */
}

static struct exit fall_out(const struct flight *flight, double low, double high)
{
	/* An apex right on a bound would otherwise cross it back and forth in no time. */
	double graze = flight->radius * 1e-11, y = flight->position.y;
	double up = flight_gap_time(y - low, flight->velocity.y, flight->gravity, graze);
	double down = flight_gap_time(high - y, -flight->velocity.y, -flight->gravity, graze);
	return (struct exit){lesser(up, down), down < up};
}

/* Sets the side by which the ball will leave its bounds or meet the box, and returns when. */
static inline double plan_exit(const struct world *world, struct body *body, struct bounds bounds)
{
	struct flight flight = body_flight(world, body);
	double left = greater(bounds.low.x, body->radius),
	       top = greater(bounds.low.y, body->radius);
	double right = lesser(bounds.high.x, world->def.width - body->radius);
	double bottom = lesser(bounds.high.y, world->def.height - body->radius);
	struct exit x = coast_out(flight.position.x, flight.velocity.x, left, right);
	struct exit y = flight.gravity == 0
				? coast_out(flight.position.y, flight.velocity.y, top, bottom)
				: fall_out(&flight, top, bottom);
	unsigned vertical = y.delay < x.delay;
	body->exit = vertical * (SIDE_TOP + y.onward) + !vertical * (SIDE_LEFT + x.onward);
	return world->now + lesser(x.delay, y.delay);
}

static inline void expect_hit(const struct world *world, struct body *body, double time,
			      uint32_t id)
{
	if (time < body->hit_time) {
		body->hit_time = time;
		body->partner = id;
		body->partner_version = id == ID_REVIEW ? 0 : id_version(world, id);
	}
}

/* Whether a ball is still on its way through a door that shut on it. */
static bool is_passing(struct world *world, uint32_t ball, uint32_t id)
{
	struct pass *pass = walls_find_pass(world, ball, id - ID_WALL);
	if (!pass)
		return false;
	struct capsule door = id_capsule(world, id), self = id_capsule(world, ball);
	if (vec_length(capsule_offset(&door, self.from)) < self.radius)
		return true;
	walls_end_pass(world, pass);
	return false;
}

/* Looks for a hit on a wall or a fixed ball, no later than `horizon`. */
static void foresee_obstacle(struct world *world, uint32_t ball, uint32_t id, double horizon)
{
	struct body *body = &world->bodies[ball];
	if (id & ID_WALL) {
		if (world->walls[id - ID_WALL].open)
			return;
		if (is_passing(world, ball, id)) {
			expect_hit(world, body, world->now + TICK, ID_REVIEW);
			return;
		}
	}
	struct flight flight = body_flight(world, body);
	flight.velocity = vec_sub(flight.velocity, id_velocity(world, id));
	struct capsule capsule = id_capsule(world, id);
	double delay = flight_capsule_time(&flight, &capsule,
					   lesser(horizon, body->hit_time) - world->now + 0x1p-50);
	expect_hit(world, body, world->now + delay, id);
}

/* Deals with the marks of obstacles, and adds those of big balls to the balls that are near. */
static void foresee_marks(struct world *world, uint32_t ball, double horizon)
{
	id_list_reserve(&world->near, world->marks.count + PAIRS_PADDING);
	for (size_t i = 0; i < world->marks.count; i++) {
		uint32_t id = world->marks.ids[i];
		if (id_is_obstacle(world, id))
			foresee_obstacle(world, ball, id, horizon);
		else
			world->near.ids[world->near.count++] = id;
	}
}

/* Tests the balls that are near, and enters the ball's event in the calendar. */
static inline void conclude(struct world *world, uint32_t ball, double exit_time)
{
	struct body *body = &world->bodies[ball];
	struct meeting meeting = world->pair_test->first(world->bodies, ball, world->near.ids,
							 world->near.count, world->now);
	double time = world->now + meeting.delay;
	/* expect_hit(), without the branch. */
	uint32_t sooner = -(uint32_t)(time < body->hit_time);
	body->partner ^= (body->partner ^ meeting.ball) & sooner;
	body->partner_version ^=
		(body->partner_version ^ world->bodies[meeting.ball].version) & sooner;
	body->hit_time = lesser(time, body->hit_time);
	calendar_set(&world->calendar, ball, lesser(body->hit_time, exit_time));
}

static inline void conclude_in_cell(struct world *world, uint32_t ball, size_t cell)
{
	struct body *body = &world->bodies[ball];
	double exit_time = plan_exit(world, body, cell_bounds(world, body));
	if (cells_has_marks(&world->cells, cell)) {
		cells_list_marks(&world->cells, cell, &world->marks);
		foresee_marks(world, ball, exit_time);
	}
	conclude(world, ball, exit_time);
}

static void plan_big_ball(struct world *world, uint32_t ball)
{
	struct body *body = &world->bodies[ball];
	const struct ball_extra *extra = &world->extras[ball];
	const struct zone *zone = extra->zone;
	/* A long leash suits open space. In a crowd it puts too many balls in the rim. */
	if (body->version - extra->anchor_hits > 8 && zone->leash > world->cells.largest_radius)
		layout_anchor(world, ball, world->cells.largest_radius);
	double exit_time = plan_exit(world, body, leash_bounds(zone));
	cells_list_zone(&world->cells, zone->cells.ids, zone->rim_count, &world->near,
			&world->marks);
	foresee_marks(world, ball, exit_time);
	conclude(world, ball, exit_time);
}

void plan_ball(struct world *world, uint32_t ball)
{
	struct body *body = &world->bodies[ball];
	body->hit_time = INFINITY;
	if (ball_has_cell(world, ball)) {
		size_t cell = body_cell(world, body);
		cells_list_around(&world->cells, cell, &world->near);
		conclude_in_cell(world, ball, cell);
	} else if (ball_is_fixed(world, ball)) {
		calendar_set(&world->calendar, ball, INFINITY);
	} else {
		plan_big_ball(world, ball);
	}
}

/* Cell by cell, so that most of a ball's neighbours are still in the cache. */
void plan_all(struct world *world)
{
	const struct layer *balls = &world->cells.balls;
	struct id_list *batch = &world->probe.cells;
	for (size_t index = 0, count = cells_count(&world->cells); index < count; index++) {
		size_t coming = index + world->cells.stride + 8;
		for (int seat = 0; seat < 2 && coming < count; seat++)
			__builtin_prefetch(&world->bodies[balls->cells[coming].seats[seat]]);
		batch->count = 0;
		layer_list(balls, index, batch);
		for (size_t i = 0; i < batch->count; i++)
			plan_ball(world, batch->ids[i]);
	}
	for (uint32_t ball = 0; ball < world->count; ball++)
		if (!ball_has_cell(world, ball))
			plan_ball(world, ball);
	world->planned = true;
}

void plan_crossing(struct world *world, uint32_t ball)
{
	struct body *body = &world->bodies[ball];
	struct cells *cells = &world->cells;
	struct crossing crossing = body_crossing(world, body);
	if (!crossing.inside) {
		bounce_off_side(world, ball, body->exit);
		return;
	}
	layer_leave(&cells->balls, crossing.cell - crossing.ahead, ball);
	body->column = crossing.column;
	body->row = crossing.row;
	/* The hit that it had foreseen stands, so only the three cells ahead are news. */
	cells_list_ahead(cells, &crossing, &world->near);
	conclude_in_cell(world, ball, crossing.cell);
	layer_enter(&cells->balls, crossing.cell, ball);
}

static void warn_of_obstacle(struct world *world, uint32_t ball, uint32_t id)
{
	/* A hit that it had foreseen on the obstacle's old course will make it look again. */
	double planned = world->calendar.times[ball];
	foresee_obstacle(world, ball, id, planned);
	if (world->bodies[ball].hit_time < planned)
		calendar_set(&world->calendar, ball, world->bodies[ball].hit_time);
}

void plan_around(struct world *world, uint32_t id)
{
	if (!world->planned)
		return;
	const struct zone *zone =
		id & ID_WALL ? &world->walls[id - ID_WALL].zone : world->extras[id].zone;
	cells_list_zone(&world->cells, zone->cells.ids, zone->rim_count, &world->near,
			&world->marks);
	for (size_t i = 0; i < world->near.count; i++)
		warn_of_obstacle(world, world->near.ids[i], id);
	for (size_t i = 0; i < world->marks.count; i++) {
		uint32_t mark = world->marks.ids[i];
		if (!id_is_obstacle(world, mark))
			warn_of_obstacle(world, mark, id);
	}
}
