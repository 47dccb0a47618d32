/* What a scene can do to a world: add, remove, fill, reverse, open doors and drive walls. */
#include "support/worlds.h"

static void assert_refused(struct world *world, struct vec at, double radius, int kind,
			   size_t index)
{
	struct obstacle obstacle;
	size_t count = world_ball_count(world);
	assert_false(world_add_ball(world, &(struct ball){at, vec(0, 0), radius, 1}, &obstacle));
	assert_int_equal(obstacle.kind, kind);
	assert_int_equal(obstacle.index, index);
	assert_int_equal(world_ball_count(world), count);
}

static void what_does_not_fit_is_refused_with_the_reason(void **state)
{
	(void)state;
	struct world *world = make_box(100, 100, 0);
	put_wall(world, vec(0, 90), vec(10, 90));
	put_wall(world, vec(60, 10), vec(60, 30));
	put_ball(world, vec(10, 10), vec(0, 0), 1, 1);
	put_ball(world, vec(40, 60), vec(0, 0), 20, 1);
	put_fill(world, (struct fill_def){300, 0.5, 1, 0, vec(70, 0), vec(100, 100)}, 1);
	run_ticks(world, 1);
	assert_refused(world, vec(0.99, 50), 1, OBSTACLE_BOX, 0);
	assert_refused(world, vec(-1e30, 1e30), 1, OBSTACLE_BOX, 0);
	assert_refused(world, vec(12 - 1e-8, 10), 1, OBSTACLE_BALL, 0);
	assert_refused(world, vec(40, 60), 0.1, OBSTACLE_BALL, 1);
	assert_refused(world, vec(15, 15), 14, OBSTACLE_BALL, 0);
	assert_refused(world, vec(60, 30.5), 1, OBSTACLE_WALL, 1);
	struct obstacle obstacle;
	assert_false(world_add_wall(world, vec(0, 10), vec(20, 10.5), &obstacle));
	assert_true(obstacle.kind == OBSTACLE_BALL && obstacle.index == 0);
	assert_false(world_add_wall(world, vec(0, 3), vec(-1, 3), NULL));
	world_destroy(world);
}

static void balls_come_and_go_in_mid_flight(void **state)
{
	(void)state;
	struct world *world = make_box(100, 10, 0);
	put_ball(world, vec(10, 5), vec(10, 0), 1, 2);
	put_ball(world, vec(24, 5), vec(-1, 0), 1, 2);
	put_ball(world, vec(32, 5), vec(0, 0), 1, 2);
	run_seconds(world, 1);
	world_remove_ball(world, 1);
	assert_near(world_ball(world, 1).position.x, 32, 0);
	run_seconds(world, 1.5);
	assert_near(world_ball(world, 0).position.x, 30, 1e-12);
	put_ball(world, vec(44, 5), vec(0, 0), 1, INFINITY);
	put_ball(world, vec(80, 5), vec(3, 0), 1, 2);
	run_seconds(world, 1);
	assert_near(world_ball(world, 1).position.x, 37, 1e-12);
	struct ledger ledger = world_ledger(world);
	assert_true(ledger.energy_start == 101 && ledger.heat == 9 - 1 && ledger.work == 0);
	assert_int_equal(ledger.collisions, 2);
	while (world_ball_count(world))
		world_remove_ball(world, 0);
	run_seconds(world, 2);
	assert_promise(world);
	world_destroy(world);
}

static void the_ledger_tells_work_from_heat(void **state)
{
	(void)state;
	struct world *world = make_box(100, 100, 0);
	put_ball(world, vec(50, 60), vec(0, 0), 1, 2);
	world_set_velocity(world, 0, vec(3, 0));
	run_seconds(world, 0.1);
	world_set_velocity(world, 0, vec(4, 0));
	world_scale_velocities(world, 0.5);
	world_set_gravity(world, 10);
	struct ledger ledger = world_ledger(world);
	assert_near(ledger.energy_start, 9, 0);
	assert_near(ledger.work, 7 + 2 * 10 * 40, 1e-12);
	assert_near(ledger.heat, -12, 1e-12);
	assert_near(world_kinetic_energy(world), 4, 1e-12);
	run_seconds(world, 1);
	struct disc disc = {.radius = 7};
	world_sample(world, &disc);
	assert_vec_near(disc, 52.3, 65, 1e-5);
	assert_true(disc.radius == 7);
	assert_promise(world);
	world_destroy(world);
}

static void hits_are_listed_in_order_with_their_impulses(void **state)
{
	(void)state;
	struct world *world = make_box(10, 10, 0);
	put_wall(world, vec(1, 0), vec(1, 10));
	put_ball(world, vec(3, 5), vec(3000, 0), 1, 2);
	put_ball(world, vec(7, 5), vec(0, 0), 1, 2);
	run_ticks(world, 1);
	const struct hit expected[] = {{HIT_BALL, 0, 1, 6000},
				       {HIT_SIDE, 1, SIDE_RIGHT, 12000},
				       {HIT_BALL, 0, 1, 6000},
				       {HIT_WALL, 0, 0, 12000}};
	size_t count;
	const struct hit *hits = world_hits(world, &count);
	assert_int_equal(count, LENGTH(expected));
	for (size_t i = 0; i < count; i++) {
		assert_int_equal(hits[i].kind, expected[i].kind);
		assert_int_equal(hits[i].ball + hits[i].other,
				 expected[i].ball + expected[i].other);
		assert_close(hits[i].impulse, expected[i].impulse, 1e-14);
	}
	assert_close(world_wall(world, 0).impulse, 12000.0, 1e-14);
	assert_close(world_ledger(world).side_impulse[SIDE_RIGHT], 12000.0, 1e-14);
	world_destroy(world);
}

static void equal_balls_fill_a_box_to_70_percent(void **state)
{
	(void)state;
	for (size_t count = 22; count < (testing_slowly() ? 200 : 3000); count += 1 + count / 5) {
		struct world *world = make_gas(count, 0.7, 5, count);
		assert_int_equal(world_ball_count(world), count);
		assert_between(overlap_of_all_pairs(world, gas_box(count, 0.7), 0), 0, 1e-9);
		assert_close(world_energy(world), 12.5 * (double)count, 1e-14);
		world_destroy(world);
	}
}

static void a_fill_keeps_to_its_region_or_adds_nothing(void **state)
{
	(void)state;
	struct world *world = make_box(100, 50, 0);
	put_ball(world, vec(75, 25), vec(0, 0), 10, INFINITY);
	struct random random = random_seeded(1);
	struct fill_def fill = {700, 1, 1, 5, vec(100, 50), vec(50, 0)};
	assert_false(world_fill(world, &fill, &random));
	assert_int_equal(world_ball_count(world), 1);
	fill.count = 450;
	assert_true(world_fill(world, &fill, &random));
	for (size_t i = 0; i <= 450; i++)
		assert_between(world_ball(world, i).position.x, 51, 99);
	assert_between(overlap_of_all_pairs(world, vec(100, 50), 0), 0, 1e-9);
	world_destroy(world);
}

static void reversed_balls_retrace_their_paths(void **state)
{
	(void)state;
	struct world *world = make_box(80, 45, 30);
	put_wall(world, vec(10, 20), vec(30, 30));
	put_fill(world, (struct fill_def){200, 1, 1, .speed = GAS_SPEED}, 1);
	struct world *start = world_clone(world);
	run_seconds(world, 0.3);
	assert_true(world_ledger(world).collisions > 200);
	world_reverse(world);
	run_seconds(world, 0.3);
	for (size_t i = 0; i < 200; i++) {
		struct vec home = world_ball(start, i).position;
		assert_vec_near(world_ball(world, i).position, home.x, home.y, 1e-6);
	}
	world_destroy(start);
	world_destroy(world);
}

static void a_door_lets_balls_through_only_while_open(void **state)
{
	(void)state;
	struct world *world = make_box(100, 20, 0);
	put_wall(world, vec(50, 0), vec(50, 20));
	put_ball(world, vec(40, 3), vec(10, 0), 1, 1);
	put_ball(world, vec(30.5, 10), vec(10, 0), 1, 1);
	put_ball(world, vec(28, 17), vec(10, 0), 1, 1);
	run_seconds(world, 0.5);
	world_open_wall(world, 0, true);
	run_seconds(world, 1.4);
	/* The first is through, the second is in the doorway, and the third is too late. */
	world_open_wall(world, 0, false);
	assert_promise(world);
	run_seconds(world, 1.1);
	assert_near(world_ball(world, 0).position.x, 70, 1e-12);
	assert_near(world_ball(world, 1).position.x, 60.5, 1e-12);
	assert_near(world_ball(world, 2).position.x, 40, 1e-12);
	world_reverse(world);
	run_seconds(world, 2);
	assert_near(world_ball(world, 1).position.x, 61.5, 1e-12);
	world_destroy(world);
}

static void a_paddle_reflects_in_its_own_frame_and_stops_at_the_box(void **state)
{
	(void)state;
	struct world *world = make_box(100, 100, 0);
	put_wall(world, vec(10, 40), vec(10, 60));
	put_ball(world, vec(25, 50), vec(-4, 0), 1, 1);
	world_drive_wall(world, 0, &(struct drive){vec(10, 0), INFINITY});
	run_seconds(world, 2);
	assert_vec_near(world_ball(world, 0).velocity, 24, 0, 1e-12);
	assert_near(world_ledger(world).work, (24 * 24 - 4 * 4) / 2.0, 1e-12);
	world_drive_wall(world, 0, &(struct drive){vec(0, 70), INFINITY});
	run_seconds(world, 1);
	assert_vec_near(world_wall(world, 0).to, 30, 100, 1e-12);
	assert_vec_near(world_wall(world, 0).velocity, 0, 0, 0);
	world_destroy(world);
}

static struct world *make_cylinder(size_t count, double force)
{
	struct world *world = make_box(100, 20, 0);
	put_wall(world, vec(0, 0), vec(0, 20));
	put_fill(world, (struct fill_def){count, 1, 1, .speed = GAS_SPEED}, 1);
	world_drive_wall(world, 0, &(struct drive){vec(20, 0), force});
	return world;
}

static void assert_none_behind_the_piston(const struct world *world)
{
	for (size_t i = 0; i < world_ball_count(world); i++)
		assert_true(world_ball(world, i).position.x > world_wall(world, 0).from.x);
	assert_promise(world);
}

static void a_piston_stalls_against_more_than_its_force(void **state)
{
	(void)state;
	const double force = 20000;
	struct world *world = make_cylinder(100, force);
	run_briskly(world, 10);
	struct wall before = world_wall(world, 0);
	run_briskly(world, 10);
	struct wall after = world_wall(world, 0);
	assert_between((after.impulse - before.impulse) / 10, force, 3 * force);
	assert_between(after.from.x - before.from.x, 0, 1);
	assert_between(world_ledger(world).work, 0, 1.2 * force * after.from.x);
	assert_none_behind_the_piston(world);
	world_destroy(world);
}

static void a_piston_with_no_limit_crushes_nothing(void **state)
{
	(void)state;
	skip_if_slow();
	for (size_t count = 1; count <= 16; count *= 4) {
		struct world *world = make_cylinder(count, INFINITY);
		run_briskly(world, 10);
		assert_none_behind_the_piston(world);
		world_drive_wall(world, 0, &(struct drive){vec(-200, 0), INFINITY});
		run_briskly(world, 1);
		assert_near(world_wall(world, 0).from.x, 0, 1e-12);
		world_destroy(world);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(what_does_not_fit_is_refused_with_the_reason),
		cmocka_unit_test(balls_come_and_go_in_mid_flight),
		cmocka_unit_test(the_ledger_tells_work_from_heat),
		cmocka_unit_test(hits_are_listed_in_order_with_their_impulses),
		cmocka_unit_test(equal_balls_fill_a_box_to_70_percent),
		cmocka_unit_test(a_fill_keeps_to_its_region_or_adds_nothing),
		cmocka_unit_test(reversed_balls_retrace_their_paths),
		cmocka_unit_test(a_door_lets_balls_through_only_while_open),
		cmocka_unit_test(a_paddle_reflects_in_its_own_frame_and_stops_at_the_box),
		cmocka_unit_test(a_piston_stalls_against_more_than_its_force),
		cmocka_unit_test(a_piston_with_no_limit_crushes_nothing),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
