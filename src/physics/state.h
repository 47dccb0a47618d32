/* The inside of a world, shared by the files of this folder. */
#pragma once

#include "physics/calendar.h"
#include "physics/cells.h"
#include "physics/pairs.h"
#include "physics/sum.h"
#include "physics/world.h"

/* An id, in a mark or as a partner, is a ball's number or one of these. */
enum {
	ID_WALL = 1 << 30,     /* plus the wall's number */
	ID_REVIEW = INT32_MAX, /* no hit, but a time to look again */
};

/* What few events need of a ball. */
struct ball_extra {
	struct zone *zone;    /* NULL if it lives in a cell */
	uint32_t anchor_hits; /* its version when the zone was laid */
	uint32_t bounce_tick; /* the last tick in which it hit a side, a wall or a fixed ball, */
	uint32_t bounces;     /* and how often it did */
	double lap_start;     /* when that count last passed a round number */
};

struct segment {
	struct vec origin; /* where `from` would have been at time 0 */
	struct vec end;    /* the same for `to` */
	struct vec velocity;
	uint32_t version;
	uint32_t passing; /* how many passes name it */
	bool open, driven;
	bool yielded; /* it has backed off from a trapped ball in this tick */
	double impulse;
	struct drive drive;
	struct vec track;   /* the direction in which it was last driven, */
	double track_speed; /* and how fast */
	double credit;      /* the impulse that it can still push against */
	struct zone zone;
};

/* A ball that was in a doorway as it shut. */
struct pass {
	uint32_t ball, wall;
};

struct world {
	struct world_def def;
	const struct pair_test *pair_test;
	struct random random;
	double temperatures[SIDE_COUNT];

	/* Times count from the start of the epoch, so that they keep their digits for ever. */
	uint64_t ticks;
	double now, tick_end;
	uint64_t tick_events;
	bool started, in_tick;
	bool planned; /* false: no ball's next event is known, until the next step */

	struct body *bodies;
	double *masses;
	struct ball_extra *extras;
	size_t count, capacity;

	struct segment *walls;
	size_t wall_count, wall_capacity;
	struct id_list driven;
	struct pass *passes;
	size_t pass_count, pass_capacity;

	struct cells cells;
	size_t effort; /* spent on finding room since the grid was last judged */
	struct calendar calendar;
	struct id_list near, marks; /* scratch */
	struct zone probe;          /* scratch */

	struct ledger ledger; /* but for these two: */
	struct sum work, heat;
	struct hit *hits;
	size_t hit_count, hit_capacity;
};

#define TICK (1.0 / TICKS_PER_SECOND)

/* Steps of the golden ratio round a circle of 2 to the 32nd, which fall in with no pattern. */
static inline uint32_t golden_share(uint32_t step)
{
	return step * 2654435769u;
}

/*
 * Stretches a vector by up to a quarter, differently at each hit. The normal of a contact is much
 * the same from one hit to the next, so its square would round the same way, and leak energy.
 */
static inline struct vec dither(const struct world *world, struct vec normal)
{
	uint32_t share = golden_share(world->ledger.collisions + world->ledger.wall_hits);
	return vec_scale(normal, 1 + share * 0x1p-34);
}

static inline bool ball_has_cell(const struct world *world, uint32_t ball)
{
	return world->bodies[ball].row != 0;
}

static inline bool ball_is_fixed(const struct world *world, uint32_t ball)
{
	return !ball_has_cell(world, ball) && world->masses[ball] == INFINITY;
}

/* A wall or a fixed ball: what does not give. */
static inline bool id_is_obstacle(const struct world *world, uint32_t id)
{
	return id & ID_WALL || ball_is_fixed(world, id);
}

static inline size_t body_cell(const struct world *world, const struct body *body)
{
	return cells_index(&world->cells, body->column, body->row);
}

/* The step out of its cell that a ball has planned. */
static inline struct crossing body_crossing(const struct world *world, const struct body *body)
{
	static const int rightward[SIDE_COUNT] = {[SIDE_LEFT] = -1, [SIDE_RIGHT] = 1};
	static const int downward[SIDE_COUNT] = {[SIDE_TOP] = -1, [SIDE_FLOOR] = 1};
	const struct cells *cells = &world->cells;
	int dx = rightward[body->exit], dy = downward[body->exit];
	int column = (int)body->column + dx, row = (int)body->row + dy;
	return (struct crossing){
		.column = column,
		.row = row,
		.inside = (unsigned)(column - 1) < (unsigned)cells->columns &&
			  (unsigned)(row - 1) < (unsigned)cells->rows,
		.cell = cells_index(cells, column, row),
		.ahead = (ptrdiff_t)dy * cells->stride + dx,
		.across = (ptrdiff_t)dx * dx * (cells->stride - 1) + 1,
	};
}

/* Of a ball that is not fixed. */
static inline struct flight body_flight(const struct world *world, const struct body *body)
{
	double fallen = world->def.gravity * world->now;
	struct vec mean = vec(body->velocity.x, body->velocity.y + fallen / 2);
	return (struct flight){
		.position = vec_step(body->origin, mean, world->now),
		.velocity = vec(body->velocity.x, body->velocity.y + fallen),
		.radius = body->radius,
		.gravity = world->def.gravity,
	};
}

/* Changes the velocity now, and leaves the ball where it is. */
static inline void body_push(struct body *body, struct vec change, double now)
{
	body->velocity = vec_add(body->velocity, change);
	body->origin = vec_step(body->origin, change, -now);
	body->version++;
}

static inline void body_set_velocity(const struct world *world, struct body *body,
				     struct vec velocity)
{
	velocity.y -= world->def.gravity * world->now;
	body_push(body, vec_sub(velocity, body->velocity), world->now);
	body->velocity = velocity;
}

/* Where a ball or a wall is now. */
static inline struct capsule id_capsule(const struct world *world, uint32_t id)
{
	if (id & ID_WALL) {
		const struct segment *wall = &world->walls[id - ID_WALL];
		return (struct capsule){vec_step(wall->origin, wall->velocity, world->now),
					vec_step(wall->end, wall->velocity, world->now), 0};
	}
	const struct body *body = &world->bodies[id];
	return capsule_round(ball_is_fixed(world, id) ? body->origin
						      : body_flight(world, body).position,
			     body->radius);
}

static inline struct vec id_velocity(const struct world *world, uint32_t id)
{
	return id & ID_WALL ? world->walls[id - ID_WALL].velocity : vec(0, 0);
}

static inline uint32_t id_version(const struct world *world, uint32_t id)
{
	return id & ID_WALL ? world->walls[id - ID_WALL].version : world->bodies[id].version;
}

/* balls.c: the roll of balls, without ledger or plans */

void balls_append(struct world *world, const struct ball *ball);
void balls_drop_last(struct world *world);
/* Books and plans a ball that was appended. */
void balls_admit(struct world *world, uint32_t ball);
double ball_energy(const struct world *world, const struct ball *ball);

/* layout.c: who is where on the grid */

void layout_enter(struct world *world, uint32_t ball);
void layout_leave(struct world *world, uint32_t ball);
/* Lays a ball's or a wall's zone afresh, round where it is now. */
void layout_anchor(struct world *world, uint32_t id, double leash);
/* Lays everything out on cells of this size. That undoes all plans. */
void layout_regrid(struct world *world, double pitch);

/* pitch.c */

/* Changes the size of the cells, if another would be clearly faster. */
void pitch_review(struct world *world);

/* room.c */

/* Whether a ball, or with no radius a wall, would be inside the box and clear of all but `self`. */
bool room_for(struct world *world, const struct capsule *capsule, uint32_t self,
	      struct obstacle *obstacle);

/* plan.c: foreseeing events */

void plan_ball(struct world *world, uint32_t ball);
void plan_all(struct world *world);
/* Moves a ball into the cell that it has reached. */
void plan_crossing(struct world *world, uint32_t ball);
/* Tells the balls near a wall or a fixed ball that it is new, or has changed. */
void plan_around(struct world *world, uint32_t id);
/* Whether a ball's planned exit is at a side of the box. */
bool plan_exit_is_side(const struct world *world, uint32_t ball);

/* prefetch.c */

/* Brings what the coming events will need into the cache. */
void prefetch_events(struct world *world);

/* bounce.c: what a ball does on hitting something that does not give */

void bounce_off_side(struct world *world, uint32_t ball, enum side side);
void bounce_off_obstacle(struct world *world, uint32_t ball, uint32_t id);
void bounce_record(struct world *world, struct hit hit);

/* walls.c */

/* Sets each driven wall's velocity for the tick that begins. */
void walls_steer(struct world *world);
/* A ball has been given this impulse along `normal`; `trapped` if it has been, again and again. */
void walls_recoil(struct world *world, uint32_t index, struct vec normal, double impulse,
		  bool trapped);
/* The pass of a ball through a shut door, or NULL. */
struct pass *walls_find_pass(const struct world *world, uint32_t ball, uint32_t wall);
void walls_end_pass(struct world *world, struct pass *pass);
