#include "base/alloc.h"
#include "physics/state.h"

enum {
	/* A ball that bounces more often in one tick is lying on something, or being crushed. */
	MOST_BOUNCES = 32,
	LAP_BOUNCES = 256,
	STUCK_TICK_EVENTS = 1 << 14
};

/* In radii: the flight between bounces of a ball that is wedged, and the play that it is given. */
static const double WEDGED = 1e-7, PLAY = 1e-3;

void bounce_record(struct world *world, struct hit hit)
{
	if (!world->def.record_hits)
		return;
	world->hits = xgrow(world->hits, &world->hit_capacity, world->hit_count + 1, sizeof(hit));
	world->hits[world->hit_count++] = hit;
}

/*
 * Balls that touch from one wall to another bounce endlessly in no time: no motion is exact there.
 * Once it is clear that the tick will never end, the one at the wall shrinks too little to see.
 */
static void loosen_if_wedged(struct world *world, uint32_t ball)
{
	struct body *body = &world->bodies[ball];
	struct ball_extra *extra = &world->extras[ball];
	double flown =
		(world->now - extra->lap_start) * vec_length(body_flight(world, body).velocity);
	extra->lap_start = world->now;
	if (world->tick_events < STUCK_TICK_EVENTS || extra->bounces == LAP_BOUNCES ||
	    flown > LAP_BOUNCES * WEDGED * body->radius)
		return;
	body->radius *= 1 - PLAY;
	if (extra->zone)
		layout_anchor(world, ball, extra->zone->leash);
}

static bool count_bounce(struct world *world, uint32_t ball)
{
	struct ball_extra *extra = &world->extras[ball];
	if (extra->bounce_tick != (uint32_t)world->ticks)
		extra->bounces = 0;
	extra->bounce_tick = (uint32_t)world->ticks;
	if (++extra->bounces % LAP_BOUNCES == 0)
		loosen_if_wedged(world, ball);
	return extra->bounces > MOST_BOUNCES;
}

/*
 * A ball at rest on something would bounce endlessly in no time. This is the speed that keeps it
 * up for one tick instead, but lifts it by no more than a thousandth of its radius.
 */
static double least_rebound(const struct flight *flight, struct vec normal)
{
	double press = greater(-flight->gravity * normal.y, 0);
	return lesser(press * TICK / 2, sqrt(press * flight->radius * 2e-3));
}

struct rebound {
	double impulse;
	bool repeated;
};

/* Reflects a ball in the frame of a surface that moves at `carry`. */
static struct rebound reflect(struct world *world, uint32_t ball, struct vec normal,
			      struct vec carry)
{
	struct body *body = &world->bodies[ball];
	struct flight flight = body_flight(world, body);
	double mass = world->masses[ball], carried = vec_dot(carry, normal);
	/* Along an axis the arithmetic is exact as it is. */
	struct vec way = normal.x == 0 || normal.y == 0 ? normal : dither(world, normal);
	struct vec relative = vec_sub(flight.velocity, carry);
	struct vec kick =
		vec_scale(way, greater(-2 * vec_dot(relative, way), 0) / vec_dot(way, way));
	double speed = vec_dot(relative, normal);
	sum_add(&world->work, mass * vec_dot(kick, carry));

	bool repeated = count_bounce(world, ball);
	if (repeated) {
		/* The second term outweighs any round-off that keeps a grazing ball approaching. */
		double least = least_rebound(&flight, normal) +
			       (vec_length(body->velocity) + vec_length(carry)) * 0x1p-48;
		double lift = greater(least - fabs(speed), 0);
		sum_add(&world->work, mass * lift * (fabs(speed) + carried + lift / 2));
		kick = vec_step(kick, normal, lift);
	}
	body_push(body, kick, world->now);
	return (struct rebound){mass * vec_dot(kick, normal), repeated};
}

/* Sends a ball off as if it came out of a gas beyond the side. Returns the impulse. */
static double emit(struct world *world, uint32_t ball, struct vec normal, double temperature)
{
	struct body *body = &world->bodies[ball];
	struct flight flight = body_flight(world, body);
	double mass = world->masses[ball], scale = sqrt(temperature / mass);
	double outward = scale * random_rayleigh(&world->random);
	double sideways = scale * random_gauss(&world->random).x;
	if (count_bounce(world, ball))
		outward = greater(outward, least_rebound(&flight, normal));
	struct vec before = flight.velocity, after = vec_turn(vec(outward, sideways), normal);
	sum_add(&world->heat, mass / 2 * (vec_dot(after, after) - vec_dot(before, before)));
	body_set_velocity(world, body, after);
	return mass * vec_dot(vec_sub(after, before), normal);
}

void bounce_off_side(struct world *world, uint32_t ball, enum side side)
{
	static const struct vec normals[SIDE_COUNT] = {
		[SIDE_LEFT] = {1, 0},
		[SIDE_RIGHT] = {-1, 0},
		[SIDE_TOP] = {0, 1},
		[SIDE_FLOOR] = {0, -1},
	};
	double temperature = world->temperatures[side];
	double impulse = temperature > 0 ? emit(world, ball, normals[side], temperature)
					 : reflect(world, ball, normals[side], vec(0, 0)).impulse;
	world->ledger.wall_hits++;
	world->ledger.side_impulse[side] += impulse;
	bounce_record(world, (struct hit){HIT_SIDE, ball, side, impulse});
	plan_ball(world, ball);
}

void bounce_off_obstacle(struct world *world, uint32_t ball, uint32_t id)
{
	struct capsule capsule = id_capsule(world, id);
	struct vec offset = capsule_offset(&capsule, id_capsule(world, ball).from);
	double distance = vec_length(offset);
	struct vec normal = vec(offset.x / distance, offset.y / distance);
	struct rebound rebound = reflect(world, ball, normal, id_velocity(world, id));
	plan_ball(world, ball);
	if (id & ID_WALL) {
		world->ledger.wall_hits++;
		bounce_record(world, (struct hit){HIT_WALL, ball, id - ID_WALL, rebound.impulse});
		walls_recoil(world, id - ID_WALL, normal, rebound.impulse, rebound.repeated);
	} else {
		world->ledger.collisions++;
		bounce_record(world, (struct hit){HIT_BALL, ball, id, rebound.impulse});
	}
}
