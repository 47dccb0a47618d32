/* The cases in which an event-driven solver stalls, leaks energy or loses a ball. */
#include "support/worlds.h"

static void assert_promise_throughout(struct world *world, struct vec box, int ticks, int looks)
{
	for (int look = 0; look < looks; look++) {
		run_ticks(world, ticks / looks);
		assert_between(overlap_of_all_pairs(world, box, world_wall_count(world)), 0, 1e-9);
		assert_promise(world);
	}
	world_destroy(world);
}

static void the_promise_holds_when_dense_fast_and_mixed(void **state)
{
	(void)state;
	const double fast = 100 * 60;
	int ticks = getenv("CAROM_EMULATOR") ? 20 : testing_slowly() ? 300 : 10 * TICKS_PER_SECOND;
	assert_promise_throughout(make_gas(1000, 0.7, GAS_SPEED, 1), gas_box(1000, 0.7), ticks, 20);
	assert_promise_throughout(make_gas(100, 0.1, fast, 1), gas_box(100, 0.1), ticks, 20);
	assert_promise_throughout(make_gas(24, 0.7, fast, 1), gas_box(24, 0.7), ticks, 20);
	for (int gravity = 0; gravity <= 100; gravity += 100) {
		struct world *world = make_box(160, 90, gravity);
		put_fill(world, (struct fill_def){3, 20, 400, .speed = 5}, 1);
		put_fill(world, (struct fill_def){1000, 1, 1, .speed = GAS_SPEED}, 2);
		assert_promise_throughout(world, vec(160, 90), ticks, 20);
	}
}

/* Masses whose sum is a hair from a power of two are the likeliest to round one way. */
static void energy_holds_for_an_hour(void **state)
{
	(void)state;
	skip_if_slow();
	struct world *world = world_create(&(struct world_def){16, 9, .gravity = 9.8});
	put_wall(world, vec(3, 4), vec(7, 5.3));
	put_ball(world, vec(12, 5), vec(0, 0), 0.7, INFINITY);
	put_fill(world, (struct fill_def){15, 0.7, 1.7, .speed = 20}, 1);
	put_fill(world, (struct fill_def){15, 0.6, 0.3, .speed = 20}, 2);
	run_seconds(world, 3600);
	print_message("energy error after an hour: %.1e\n", ledger_error(world, 0));
	assert_true(world_time(world) == 3600);
	assert_between(ledger_error(world, 0), 0, 1e-9);
	assert_between(overlap_of_all_pairs(world, vec(16, 9), 1), 0, 1e-9);
	world_destroy(world);
}

/* Every hit on a slanted wall has the same normal, and so would round the same way. */
static void a_slanted_wall_leaks_no_energy(void **state)
{
	(void)state;
	skip_if_slow();
	struct world *world = make_box(16, 9, 0);
	put_wall(world, vec(3, 1), vec(9, 7.3));
	put_fill(world, (struct fill_def){1, 0.5, 1, .speed = 3e5}, 1);
	run_seconds(world, 10);
	assert_between(ledger_error(world, 0), 0, 1e-12);
	world_destroy(world);
}

static void a_slow_ball_keeps_its_appointment_for_hours(void **state)
{
	(void)state;
	skip_if_slow();
	struct world *world = make_box(1000, 100, 0);
	put_ball(world, vec(100.1, 50), vec(0.01, 0), 1, 1);
	put_ball(world, vec(202.1, 50), vec(0, 0), 1, 1);
	run_seconds(world, 9999);
	assert_int_equal(world_ledger(world).collisions, 0);
	run_seconds(world, 101);
	assert_near(world_ball(world, 1).position.x - world_ball(world, 0).position.x, 3, 1e-8);
	assert_vec_near(world_ball(world, 0).velocity, 0, 0, 1e-15);
	world_destroy(world);
}

static void a_touching_row_passes_the_blow_along(void **state)
{
	(void)state;
	/* Tenths are not exact, so some of these overlap by a rounding and some are apart. */
	struct world *world = make_box(10, 1, 0);
	put_ball(world, vec(0.3, 0.5), vec(1, 0), 0.1, 1);
	for (int i = 0; i < 20; i++)
		put_ball(world, vec(1 + 0.2 * i, 0.5), vec(0, 0), 0.1, 1);
	run_briskly(world, 1);
	for (size_t i = 0; i <= 20; i++)
		assert_vec_near(world_ball(world, i).velocity, i == 20, 0, 1e-14);
	assert_near(world_ball(world, 20).position.x, 5.3, 1e-12);
	assert_promise_throughout(world, vec(10, 1), 6000, 20);
}

static void an_overlap_collides_now_or_never(void **state)
{
	(void)state;
	for (int way = -1; way <= 1; way += 2) {
		struct world *world = make_box(100, 100, 0);
		put_ball(world, vec(50, 50), vec(way, 0), 1, 1);
		put_ball(world, vec(52 - 1e-10, 50), vec(0, 0), 1, 1);
		put_ball(world, vec(99 + 1e-10, 20), vec(way, 0), 1, 1);
		put_wall(world, vec(21 - 1e-10, 70), vec(21 - 1e-10, 90));
		put_ball(world, vec(20, 80), vec(way, 0), 1, 1);
		run_ticks(world, 1);
		assert_int_equal(world_ledger(world).collisions, way > 0);
		assert_int_equal(world_ledger(world).wall_hits, 2 * (way > 0));
		assert_promise(world);
		world_destroy(world);
	}
}

static void three_balls_meet_at_once(void **state)
{
	(void)state;
	struct world *world = make_box(100, 100, 0);
	for (int i = 0; i < 3; i++) {
		struct vec way = vec(cos(2 * M_PI * i / 3), sin(2 * M_PI * i / 3));
		put_ball(world, vec_step(vec(50, 50), way, 10), vec_scale(way, -10), 1, 1);
	}
	run_briskly(world, 1);
	struct vec momentum = vec(0, 0);
	for (size_t i = 0; i < 3; i++)
		momentum = vec_add(momentum, world_ball(world, i).velocity);
	assert_vec_near(momentum, 0, 0, 1e-13);
	assert_true(world_ledger(world).collisions >= 2);
	assert_promise_throughout(world, vec(100, 100), 300, 10);
}

static void a_corner_sends_a_ball_straight_back(void **state)
{
	(void)state;
	for (int walled = 0; walled < 2; walled++) {
		struct world *world = make_box(10 + 10 * walled, 10 + 10 * walled, 0);
		put_wall(world, vec(10 * walled, 0), vec(10 * walled, 10));
		put_wall(world, vec(0, 10 * walled), vec(10, 10 * walled));
		put_ball(world, vec(5, 5), vec(4, 4), 1, 1);
		run_briskly(world, 2);
		assert_vec_near(world_ball(world, 0).position, 5, 5, 1e-13);
		assert_vec_near(world_ball(world, 0).velocity, -4, -4, 1e-13);
		world_destroy(world);
	}
}

/* A contact is placed to 1e-13 radii, and a graze that deep turns a ball by the root of that. */
static void a_graze_turns_a_ball_by_under_a_millionth(void **state)
{
	(void)state;
	struct world *world = make_box(100, 50, 0);
	put_ball(world, vec(20, 3), vec(0, 0), 1, 1);
	put_ball(world, vec(30, 22), vec(0, 0), 1, INFINITY);
	put_wall(world, vec(0, 41), vec(30, 41));
	put_wall(world, vec(30, 41), vec(60, 41));
	const double lanes[] = {1, 20, 40};
	for (size_t i = 0; i < LENGTH(lanes); i++)
		put_ball(world, vec(5, lanes[i]), vec(50, 0), 1, 1);
	run_briskly(world, 1);
	for (size_t i = 0; i < LENGTH(lanes); i++)
		assert_vec_near(world_ball(world, 2 + i).velocity, 50, 0, 50e-6);
	assert_promise(world);
	world_destroy(world);
}

static void no_speed_takes_a_ball_through_a_wall(void **state)
{
	(void)state;
	struct world *world = make_box(100, 50, 0);
	put_wall(world, vec(40, 0), vec(60, 50));
	put_fill(world, (struct fill_def){3, 1, 1, 1e5, vec(0, 0), vec(40, 50)}, 1);
	for (int tick = 0; tick < case_count(300); tick++) {
		run_ticks(world, 1);
		for (size_t i = 0; i < 3; i++) {
			struct vec at = world_ball(world, i).position;
			assert_true(at.x < 40 + 0.4 * at.y);
		}
		assert_promise(world);
	}
	world_destroy(world);
}

/* Between them, these heights put an apex on the edge of a cell, and on the ceiling. */
static void a_dropped_ball_returns_to_its_height(void **state)
{
	(void)state;
	struct world *world = make_box(400, 64, 128);
	for (int i = 0; i < 124; i++)
		put_ball(world, vec(2 + 3 * i, 1 + 0.5 * i), vec(0, 0), 1, 1);
	run_briskly(world, 3);
	for (size_t i = 0; i < 124; i++) {
		double start = 1 + 0.5 * (double)i, period = 2 * sqrt((63 - start) / 64);
		double from_apex = remainder(3, period);
		assert_near(world_ball(world, i).position.y, start + 64 * from_apex * from_apex,
			    1e-9);
	}
	world_destroy(world);
}

static void a_ball_at_rest_stays_put_at_little_cost(void **state)
{
	(void)state;
	struct world *world = make_box(100, 50, 1000);
	put_ball(world, vec(20, 30), vec(0, 0), 5, INFINITY);
	put_wall(world, vec(30, 30), vec(40, 30));
	put_wall(world, vec(50, 20), vec(60, 30));
	put_wall(world, vec(70, 20), vec(60, 30));
	put_wall(world, vec(80, 30), vec(80, 40));
	/* On the floor, a peg, a shelf, in a groove, on a wall's end, and two in a stack. */
	const struct vec places[] = {{5, 49},  {20, 24}, {35, 29}, {60, 30 - M_SQRT2},
				     {80, 29}, {90, 49}, {90, 47}};
	for (size_t i = 0; i < LENGTH(places); i++)
		put_ball(world, places[i], vec(0, 0), 1, 1);
	run_briskly(world, 2);
	for (size_t i = 0; i < LENGTH(places); i++)
		assert_vec_near(world_ball(world, i + 1).position, places[i].x, places[i].y, 0.01);
	struct ledger ledger = world_ledger(world);
	assert_between((double)(ledger.collisions + ledger.wall_hits), 600, 20 * 600);
	assert_between(ledger.work, 1e-9, 1e-3 * ledger.energy_start);
	assert_promise_throughout(world, vec(100, 50), 300, 10);
}

static void a_ball_slides_down_a_slope_and_off_a_peg(void **state)
{
	(void)state;
	struct world *world = make_box(200, 200, 100);
	put_wall(world, vec(0, 10), vec(80, 70));
	put_ball(world, vec(8 + 0.6, 16 - 0.8), vec(0, 0), 1, 1);
	put_ball(world, vec(150, 50), vec(0, 0), 9, INFINITY);
	put_ball(world, vec(150, 40), vec(10, 0), 1, 1);
	run_briskly(world, 1);
	assert_vec_near(world_ball(world, 0).position, 8.6 + 24, 15.2 + 18, 0.01);
	assert_true(world_ball(world, 2).position.x > 160);
	assert_promise_throughout(world, vec(200, 200), 900, 30);
}

static void a_pile_at_rest_does_not_stop_time(void **state)
{
	(void)state;
	struct world *world = make_box(41, 50, 1000);
	for (int row = 0; row < 10; row++)
		for (int i = 0; i < 20 - row; i++)
			put_ball(world, vec(1.5 + row + 2 * i, 49 - sqrt(3) * row), vec(0, 0), 1,
				 1);
	run_ticks(world, 1);
	run_briskly(world, testing_slowly() ? 0.01 : 1);
	assert_promise_throughout(world, vec(41, 50), 10, 10);
}

static void wedged_balls_do_not_stop_time(void **state)
{
	(void)state;
	for (int count = 1; count <= 5; count += 4) {
		for (int gravity = 0; gravity <= 100; gravity += 100) {
			struct world *world = make_box(50, 2 * count, gravity);
			for (int i = 0; i < count; i++)
				put_ball(world, vec(5, 1 + 2 * i), vec(10, 3 * !i), 1, 1);
			run_briskly(world, 0.1);
			for (int i = 0; i < count; i++)
				assert_between(world_ball(world, i).radius, 0.999, 1);
			assert_near(world_ball(world, 0).position.x, 6, 0.1);
			assert_promise_throughout(world, vec(50, 2 * count), 10, 10);
		}
	}
}

static void a_jam_slows_time_and_drops_nothing(void **state)
{
	(void)state;
	struct world *slowed = make_gas(100, 0.78, 300 * GAS_SPEED, 1), *free = world_clone(slowed);
	int steps = 0;
	for (double before = 0; world_time(slowed) < 2.0 / TICKS_PER_SECOND; steps++) {
		world_step(slowed, 1000);
		assert_true(world_time(slowed) > before);
		before = world_time(slowed);
		assert_promise(slowed);
	}
	assert_true(steps > 10);
	run_ticks(free, 2);
	assert_int_equal(world_hash(slowed), world_hash(free));
	world_destroy(slowed);
	world_destroy(free);
}

static void a_heap_under_gravity_overfills_no_cell(void **state)
{
	(void)state;
	struct world *world = make_box(30, 3000, 20000);
	put_fill(world, (struct fill_def){300, 1, 1, .speed = 0}, 1);
	for (int round = 0; round < (testing_slowly() ? 2 : 30); round++) {
		run_ticks(world, 20);
		world_scale_velocities(world, 0.7);
		assert_between(overlap_of_all_pairs(world, vec(30, 3000), 0), 0, 1e-9);
	}
	assert_promise(world);
	world_destroy(world);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_promise_holds_when_dense_fast_and_mixed),
		cmocka_unit_test(energy_holds_for_an_hour),
		cmocka_unit_test(a_slanted_wall_leaks_no_energy),
		cmocka_unit_test(a_slow_ball_keeps_its_appointment_for_hours),
		cmocka_unit_test(a_touching_row_passes_the_blow_along),
		cmocka_unit_test(an_overlap_collides_now_or_never),
		cmocka_unit_test(three_balls_meet_at_once),
		cmocka_unit_test(a_corner_sends_a_ball_straight_back),
		cmocka_unit_test(a_graze_turns_a_ball_by_under_a_millionth),
		cmocka_unit_test(no_speed_takes_a_ball_through_a_wall),
		cmocka_unit_test(a_dropped_ball_returns_to_its_height),
		cmocka_unit_test(a_ball_at_rest_stays_put_at_little_cost),
		cmocka_unit_test(a_ball_slides_down_a_slope_and_off_a_peg),
		cmocka_unit_test(a_pile_at_rest_does_not_stop_time),
		cmocka_unit_test(wedged_balls_do_not_stop_time),
		cmocka_unit_test(a_jam_slows_time_and_drops_nothing),
		cmocka_unit_test(a_heap_under_gravity_overfills_no_cell),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
