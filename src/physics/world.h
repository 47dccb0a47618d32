/*
 * Elastic discs in a box, solved exactly: the time of every collision is computed.
 *
 * Lengths are in box units, with the origin top left and y down; time is in seconds; temperatures
 * are energies (kT). No ball overlaps another or a wall by more than 1e-9 of its radius, and the
 * energy always equals the ledger's energy_start + work + heat. The same calls give the same bits
 * on every CPU. Functions that take a const world never change what happens next.
 *
 * docs/physics.md gives the limits, and what happens where no exact answer exists.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/disc.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/vec.h"

struct world;

enum side {
	SIDE_LEFT,
	SIDE_RIGHT,
	SIDE_TOP,
	SIDE_FLOOR,
	SIDE_COUNT
};

struct world_def {
	double width, height;
	double gravity;   /* downward, units/s² */
	uint64_t seed;    /* for thermal walls */
	bool record_hits; /* keep each step's collisions for world_hits() */
};

struct ball {
	struct vec position, velocity;
	double radius;
	double mass; /* INFINITY: fixed */
};

/* Why something cannot go where it was asked to. */
struct obstacle {
	enum {
		OBSTACLE_BOX,
		OBSTACLE_BALL,
		OBSTACLE_WALL
	} kind;
	size_t index;
};

/* What is done before the first step is set-up, and counts towards energy_start alone. */
struct ledger {
	double energy_start;
	double work; /* by moving walls, changes of gravity and world_set_velocity() */
	double heat; /* by thermal walls, world_scale_velocities(), and balls added and removed */
	uint64_t collisions;             /* ball against ball */
	uint64_t wall_hits;              /* against the box, segments and moving walls */
	double side_impulse[SIDE_COUNT]; /* momentum given to each side of the box */
};

struct world *world_create(const struct world_def *def);
/* A copy that goes on exactly as the original would. */
struct world *world_clone(const struct world *original);
void world_destroy(struct world *world);
/* A new world uses the best set. All give the same bits. */
void world_use_simd(struct world *world, enum simd set);

/* Time */

/*
 * Advances by one tick of 1/TICKS_PER_SECOND s, and returns true. If that needs more than `budget`
 * events it stops short and returns false; the next step finishes the same tick, so time slows
 * and nothing is dropped. The budget never changes a trajectory.
 */
bool world_step(struct world *world, size_t budget);
/* A budget that slows only a jam, given the number of balls. */
size_t world_usual_budget(const struct world *world);
double world_time(const struct world *world);

/* Balls: numbered from 0 in the order added */

/* Touching is allowed. `obstacle` may be NULL. */
bool world_add_ball(struct world *world, const struct ball *ball, struct obstacle *obstacle);
/* The last ball takes the removed one's number. */
void world_remove_ball(struct world *world, size_t index);
size_t world_ball_count(const struct world *world);
struct ball world_ball(const struct world *world, size_t index);
/* Writes x and y of one disc for each ball, and leaves its radius and colour. */
void world_sample(const struct world *world, struct disc *discs);
void world_set_velocity(struct world *world, size_t index, struct vec velocity);
void world_scale_velocities(struct world *world, double factor);
/* Negates every velocity. */
void world_reverse(struct world *world);
void world_set_gravity(struct world *world, double gravity);

struct fill_def {
	size_t count;
	double radius, mass;
	double speed;        /* of each ball, in a random direction */
	struct vec from, to; /* the corners of the region; both zero for the whole box */
};

/*
 * Adds balls all over a region, clear of what is there. Equal balls fill an empty box to at least
 * 70%. Returns false, soon and with nothing added, if they do not fit.
 */
bool world_fill(struct world *world, const struct fill_def *def, struct random *random);

/* Walls: numbered from 0 in the order added */

/* A segment of no thickness, solid on both sides and at its ends. */
bool world_add_wall(struct world *world, struct vec from, struct vec to, struct obstacle *obstacle);
size_t world_wall_count(const struct world *world);

struct wall {
	struct vec from, to, velocity;
	bool open;
	double impulse; /* the momentum that balls have given it, summed as magnitudes */
};

struct wall world_wall(const struct world *world, size_t index);
/* Makes a wall a door. A ball that is in the doorway as it shuts goes on until it is clear. */
void world_open_wall(struct world *world, size_t index, bool open);

struct drive {
	struct vec velocity; /* wanted; the wall stops where an end would leave the box */
	double force;        /* the most that it pushes with; against more it stalls */
};

/* Moves a wall without turning it: a piston if it spans the box, else a paddle. */
void world_drive_wall(struct world *world, size_t index, const struct drive *drive);
/* Balls leave a side at this temperature; 0 makes it elastic again. */
void world_set_side_temperature(struct world *world, enum side side, double temperature);

/* Measuring */

struct hit {
	enum {
		HIT_BALL,
		HIT_SIDE,
		HIT_WALL
	} kind;
	uint32_t ball, other; /* `other` is a ball, an enum side or a wall */
	double impulse;
};

/* The collisions of the last step, in order, if the definition asked for them. */
const struct hit *world_hits(const struct world *world, size_t *count);
struct ledger world_ledger(const struct world *world);
double world_kinetic_energy(const struct world *world);
/* Kinetic, plus potential above the floor. */
double world_energy(const struct world *world);
uint64_t world_hash(const struct world *world);
/* The deepest that a ball is in another, in a wall or out of the box, in its own radii. */
double world_worst_overlap(const struct world *world);
