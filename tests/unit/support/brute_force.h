/*
 * A second solver, which shares no method with the real one. After every event it tests all pairs
 * afresh, and finds each contact as the root of a polynomial, by bisection.
 */
#pragma once

#include "physics/world.h"

struct brute_force {
	struct world_def def;
	struct ball balls[64];
	struct wall walls[16];
	size_t ball_count, wall_count;
	uint64_t hits;
};

/* Walls keep the velocity that they have now. */
struct brute_force brute_force_copy(const struct world *world, const struct world_def *def);
void brute_force_run(struct brute_force *table, double seconds);
