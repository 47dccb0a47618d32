/* Worlds for the solver's tests, and checks on them that use nothing of the solver's own. */
#pragma once

#include "base/util.h"
#include "check.h"
#include "physics/world.h"

/* A fill at this speed settles to a mean of 30. */
#define GAS_SPEED 33.85

struct world *make_box(double width, double height, double gravity);
/* Balls of radius and mass 1 in a 16:9 box, of which they cover this share. */
struct world *make_gas(size_t count, double cover, double speed, uint64_t seed);
struct vec gas_box(size_t count, double cover);
/* These must find room. */
void put_ball(struct world *world, struct vec position, struct vec velocity, double radius,
	      double mass);
void put_wall(struct world *world, struct vec from, struct vec to);
void put_fill(struct world *world, struct fill_def def, uint64_t seed);

/* Runs whole ticks. Fails if one of them seems to have no end. */
void run_ticks(struct world *world, int ticks);
void run_seconds(struct world *world, double seconds);
/* The same, but fails if the usual budget would slow time. */
void run_briskly(struct world *world, double seconds);

/* How far the energy is from what the ledger says, as a share of its largest term or of `scale`. */
double ledger_error(const struct world *world, double scale);
double distance_to_wall(struct vec point, const struct wall *wall);
/* The deepest overlap, in radii, among all pairs and with the box and the first `walls` walls. */
double overlap_of_all_pairs(const struct world *world, struct vec box, size_t walls);

#define assert_promise(world)                                                                      \
	do {                                                                                       \
		assert_between(world_worst_overlap(world), 0, 1e-9);                               \
		assert_between(ledger_error(world, 0), 0, 1e-12);                                  \
	} while (0)

#define assert_vec_near(actual, expected_x, expected_y, tolerance)                                 \
	do {                                                                                       \
		assert_near((actual).x, expected_x, tolerance);                                    \
		assert_near((actual).y, expected_y, tolerance);                                    \
	} while (0)

/* For a test that only repeats itself under the sanitizers or an emulator. */
void skip_if_slow(void);
/* How many cases a seeded test runs here, if `usual` is right for `make test`. */
int case_count(int usual);
