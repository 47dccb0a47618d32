/* Seeded random worlds: against a second solver, against themselves, and under random meddling. */
#include "support/brute_force.h"
#include "support/worlds.h"

struct table {
	struct world *world;
	struct world_def def;
	struct random random;
	double radius, speed; /* typical ones */
	double most_energy;
	bool tidy;          /* round numbers, which make balls touch and events coincide */
	size_t fixed_walls; /* the first ones; the rest may open and move */
};

static int current_seed;

static int name_the_seed(void **state)
{
	(void)state;
	if (current_seed)
		print_error("the seed was %d\n", current_seed);
	current_seed = 0;
	return 0;
}

static bool one_in(struct table *table, uint32_t count)
{
	return random_below(&table->random, count) == 0;
}

static double between(struct table *table, double low, double high, double step)
{
	double value = random_between(&table->random, low, high);
	return table->tidy ? floor(value / step + 0.5) * step : value;
}

/* From 1 to 2 to the power `doublings`, evenly in the exponent. */
static double factor(struct table *table, uint32_t doublings)
{
	double base = between(table, 1, 2, 1);
	return ldexp(base, (int)random_below(&table->random, doublings));
}

static struct vec any_point(struct table *table)
{
	double x = between(table, 0, table->def.width, table->radius);
	return vec(x, between(table, 0, table->def.height, table->radius));
}

static struct vec any_velocity(struct table *table)
{
	double x = between(table, -table->speed, table->speed, table->speed);
	return vec(x, between(table, -table->speed, table->speed, table->speed));
}

static void try_ball(struct table *table, bool may_touch)
{
	struct ball ball = {any_point(table), .radius = table->radius, .mass = 1};
	ball.velocity = any_velocity(table);
	if (one_in(table, 3))
		ball.radius *= factor(table, one_in(table, 4) ? 4 : 1);
	if (one_in(table, 3))
		ball.mass = one_in(table, 3) ? INFINITY : factor(table, 7);
	size_t count = world_ball_count(table->world);
	if (may_touch && count && one_in(table, 2)) {
		struct ball other = world_ball(table->world, random_below(&table->random, count));
		struct vec way = random_direction(&table->random);
		if (table->tidy)
			way = fabs(way.x) > fabs(way.y) ? vec(copysign(1, way.x), 0)
							: vec(0, copysign(1, way.y));
		ball.position = vec_step(other.position, way, ball.radius + other.radius);
	} else if (may_touch && one_in(table, 4)) {
		ball.position.y = table->def.height - ball.radius;
	}
	world_add_ball(table->world, &ball, NULL);
}

static void try_wall(struct table *table)
{
	struct vec from = any_point(table), to = any_point(table);
	if (one_in(table, 3))
		to.x = from.x;
	else if (one_in(table, 2))
		to.y = from.y;
	if (from.x != to.x || from.y != to.y)
		world_add_wall(table->world, from, to, NULL);
}

/* A `rough` table may have touching balls and ties, which two solvers need not break alike. */
static struct table make_table(int seed, int most_balls, bool rough)
{
	current_seed = seed;
	struct table table = {.random = random_seeded(seed)};
	table.radius = factor(&table, 12) / 64;
	table.tidy = rough && one_in(&table, 2);
	table.speed = table.radius * 4 * factor(&table, 6);
	table.def.width = table.radius * between(&table, 8, 80, 2);
	table.def.height = table.radius * between(&table, 8, 50, 2);
	table.def.gravity = one_in(&table, 2) ? 0 : table.radius * factor(&table, 10);
	table.def.seed = seed;
	table.world = world_create(&table.def);
	for (uint32_t i = random_below(&table.random, 6); i > 0; i--)
		try_wall(&table);
	table.fixed_walls = world_wall_count(table.world);
	for (uint32_t i = 1 + random_below(&table.random, most_balls); i > 0; i--)
		try_ball(&table, rough);
	return table;
}

static void drop_table(struct table *table)
{
	world_destroy(table->world);
	current_seed = 0;
}

static uint64_t count_hits(const struct world *world)
{
	struct ledger ledger = world_ledger(world);
	return ledger.collisions + ledger.wall_hits;
}

/* The second solver knows nothing of a wall that stops or yields. */
static bool walls_keep_going(const struct table *table, const struct brute_force *second)
{
	for (size_t i = 0; i < second->wall_count; i++) {
		struct vec velocity = world_wall(table->world, i).velocity;
		if (velocity.x != second->walls[i].velocity.x ||
		    velocity.y != second->walls[i].velocity.y)
			return false;
	}
	return true;
}

/* Runs both solvers for a few hits, before chaos can part them. Returns their gap, in radii. */
static double compare_solvers(struct table *table, uint64_t *hits)
{
	struct brute_force second = brute_force_copy(table->world, &table->def);
	uint64_t before = count_hits(table->world);
	int ticks = 0;
	for (; ticks < 30 && count_hits(table->world) < before + 8; ticks++) {
		run_ticks(table->world, 1);
		if (!walls_keep_going(table, &second))
			return 0;
	}
	brute_force_run(&second, (double)ticks / TICKS_PER_SECOND);
	assert_int_equal(count_hits(table->world) - before, second.hits);
	*hits += second.hits;
	double sum = 0;
	for (size_t i = 0; i < second.ball_count; i++)
		sum += vec_length(
			vec_sub(world_ball(table->world, i).position, second.balls[i].position));
	return sum / table->radius;
}

static void a_brute_force_solver_finds_the_same_paths(void **state)
{
	(void)state;
	uint64_t hits = 0;
	double worst = 0;
	for (int seed = 1; seed <= case_count(300); seed++) {
		struct table table = make_table(seed, 60, false);
		for (int round = 0; round < 20; round++) {
			bool paddle = round >= 10 && table.fixed_walls > 0;
			if (paddle)
				world_drive_wall(
					table.world, 0,
					&(struct drive){vec_scale(any_velocity(&table), 0.3),
							INFINITY});
			double gap = compare_solvers(&table, &hits);
			assert_between(gap, 0, 1e-8);
			worst = greater(worst, gap);
		}
		drop_table(&table);
	}
	print_message("%.0f hits agree, to %.1e radii\n", (double)hits, worst);
	assert_true(hits > 10 * (uint64_t)case_count(300));
}

static void meddle_with_walls(struct table *table)
{
	struct world *world = table->world;
	size_t loose = world_wall_count(world) - table->fixed_walls;
	if (loose == 0 || (loose < 3 && one_in(table, 4))) {
		try_wall(table);
		return;
	}
	size_t wall = table->fixed_walls + random_below(&table->random, loose);
	if (one_in(table, 3)) {
		world_open_wall(world, wall, !world_wall(world, wall).open);
		return;
	}
	struct drive drive = {any_velocity(table), table->speed * table->speed / table->radius};
	drive.force *= factor(table, 8) / 4;
	world_drive_wall(world, wall, &drive);
}

static void meddle(struct table *table)
{
	struct world *world = table->world;
	size_t count = world_ball_count(world), ball = random_below(&table->random, count);
	switch (count ? random_below(&table->random, 12) : 0) {
	case 0:
	case 1:
		try_ball(table, true);
		break;
	case 2:
		world_remove_ball(world, ball);
		break;
	case 3:
		world_set_velocity(world, ball, any_velocity(table));
		break;
	case 4:
		world_scale_velocities(world, between(table, -1.2, 1.2, 1));
		break;
	case 5:
		world_set_gravity(world, between(table, -1, 2, 1) * table->def.gravity);
		break;
	case 6: {
		enum side side = random_below(&table->random, SIDE_COUNT);
		world_set_side_temperature(world, side,
					   between(table, 0, 1, 1) * table->speed * table->speed);
		break;
	}
	case 7:
		world_fill(world,
			   &(struct fill_def){5, table->radius / 2, 1, .speed = table->speed},
			   &table->random);
		break;
	default:
		meddle_with_walls(table);
	}
}

static void assert_table_is_sound(struct table *table)
{
	struct vec box = vec(table->def.width, table->def.height);
	assert_between(overlap_of_all_pairs(table->world, box, table->fixed_walls), 0, 1e-9);
	assert_between(world_worst_overlap(table->world), 0, 1e-9);
	table->most_energy = greater(table->most_energy, world_kinetic_energy(table->world));
	assert_between(ledger_error(table->world, table->most_energy), 0, 1e-12);
}

static void play_tables(int count, bool meddling)
{
	for (int seed = 1; seed <= count; seed++) {
		struct table table = make_table(seed, 150, true);
		for (int round = 0; round < 60; round++) {
			/* As in a jam, where a key comes in the middle of a tick. */
			if (meddling && one_in(&table, 2))
				world_step(table.world, random_below(&table.random, 4));
			if (meddling)
				meddle(&table);
			run_ticks(table.world, 1 + (int)random_below(&table.random, 12));
			assert_table_is_sound(&table);
		}
		drop_table(&table);
	}
}

static void the_promise_holds_from_any_start(void **state)
{
	(void)state;
	play_tables(case_count(300), false);
}

static void the_promise_holds_under_any_meddling(void **state)
{
	(void)state;
	play_tables(case_count(300), true);
}

/* Enough balls for the solver to read ahead in its calendar, and for it to regrid as they fall. */
static void the_promise_holds_in_a_meddled_crowd(void **state)
{
	(void)state;
	for (int seed = 1; seed <= case_count(3); seed++) {
		current_seed = seed;
		struct table table = {.def = {400, 200, 300 * (seed % 2), seed},
				      .random = random_seeded(seed),
				      .radius = 1,
				      .speed = 30};
		table.world = world_create(&table.def);
		for (; table.fixed_walls < 10; table.fixed_walls = world_wall_count(table.world))
			try_wall(&table);
		while (world_ball_count(table.world) < 4500)
			try_ball(&table, true);
		for (int round = 0; round < (testing_slowly() ? 10 : 100); round++) {
			meddle(&table);
			run_ticks(table.world, 3);
			assert_promise(table.world);
		}
		assert_table_is_sound(&table);
		drop_table(&table);
	}
}

/* Plays one meddled game, and hashes every state on the way. */
static uint64_t play_for_hash(int seed, enum simd set, size_t budget, bool cloning)
{
	struct table table = make_table(seed, 150, true);
	world_use_simd(table.world, set);
	uint64_t hash = 0;
	for (int round = 0; round < 20; round++) {
		meddle(&table);
		for (int ticks = 0; ticks < 10;)
			ticks += world_step(table.world, budget);
		if (cloning) {
			struct world *clone = world_clone(table.world);
			world_destroy(table.world);
			table.world = clone;
		}
		hash = hash * 31 + world_hash(table.world);
	}
	drop_table(&table);
	return hash;
}

static void vectors_budgets_and_cloning_change_no_bit(void **state)
{
	(void)state;
	for (int seed = 1; seed <= case_count(100); seed++) {
		uint64_t plain = play_for_hash(seed, SIMD_PLAIN, SIZE_MAX, false);
		for (enum simd set = SIMD_PLAIN + 1; set < SIMD_COUNT; set++)
			if (simd_available(set))
				assert_int_equal(play_for_hash(seed, set, SIZE_MAX, false), plain);
		assert_int_equal(play_for_hash(seed, SIMD_PLAIN, 1 + seed % 5, false), plain);
		assert_int_equal(play_for_hash(seed, SIMD_PLAIN, SIZE_MAX, true), plain);
	}
}

/* Any change to the solver's arithmetic changes these. Another CPU or compiler must not. */
static void every_machine_gives_the_same_bits(void **state)
{
	(void)state;
	uint64_t hash = 0;
	for (int seed = 1; seed <= 12; seed++)
		hash = hash * 31 + play_for_hash(seed, simd_best(), SIZE_MAX, false);
	struct world *gas = make_gas(1000, 0.6, GAS_SPEED, 1);
	run_seconds(gas, 0.6);
	hash = hash * 31 + world_hash(gas);
	world_destroy(gas);
	assert_int_equal(hash, UINT64_C(0xa0b3518879ad39f3));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_teardown(a_brute_force_solver_finds_the_same_paths, name_the_seed),
		cmocka_unit_test_teardown(the_promise_holds_from_any_start, name_the_seed),
		cmocka_unit_test_teardown(the_promise_holds_under_any_meddling, name_the_seed),
		cmocka_unit_test_teardown(the_promise_holds_in_a_meddled_crowd, name_the_seed),
		cmocka_unit_test_teardown(vectors_budgets_and_cloning_change_no_bit, name_the_seed),
		cmocka_unit_test(every_machine_gives_the_same_bits),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
