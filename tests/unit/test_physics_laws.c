/* What theory says of a gas of hard discs, measured from the collisions. */
#include "support/worlds.h"

/* Kolafa and Rottner, Mol. Phys. 104, 3435 (2006): pressure over that of an ideal gas. */
static const struct {
	double cover, z;
	double tolerance; /* once the walls are allowed for */
	int seconds;      /* enough for that tolerance */
} STATES[] = {{0.1, 1.23614, 0.01, 60},
	      {0.3, 2.06326, 0.005, 40},
	      {0.5, 4.10636, 0.005, 15},
	      {0.6, 6.45535, 0.005, 10}};

static double impulse_on_box(const struct ledger *ledger)
{
	double sum = 0;
	for (int side = 0; side < SIDE_COUNT; side++)
		sum += ledger->side_impulse[side];
	return sum;
}

static void pressure_and_collision_rate_follow_the_equation_of_state(void **state)
{
	(void)state;
	skip_if_slow();
	const size_t count = 10000;
	for (size_t i = 0; i < LENGTH(STATES); i++) {
		double cover = STATES[i].cover, z = STATES[i].z;
		double seconds = testing_fully() ? 60 : STATES[i].seconds;
		struct vec box = gas_box(count, cover);
		double area = box.x * box.y, perimeter = 2 * (box.x + box.y);
		struct world *world = make_gas(count, cover, GAS_SPEED, 1);
		run_briskly(world, 2);
		struct ledger before = world_ledger(world);
		run_briskly(world, seconds);
		struct ledger after = world_ledger(world);

		double energy = world_energy(world), kt = energy / count;
		double impulse = impulse_on_box(&after) - impulse_on_box(&before);
		double measured = impulse / (seconds * perimeter) * area / energy;
		double free = 1 - cover;
		double walls = perimeter / area * (1 / (free * free) - 1 / (2 * free));
		double rate =
			2.0 * (double)(after.collisions - before.collisions) / count / seconds;
		double enskog = 4 * count / area * (z - 1) / (2 * cover) * sqrt(M_PI * kt);
		print_message(
			"cover %g: Z %.4f, with walls in theory %.4f; rate over Enskog's %.4f\n",
			cover, measured, z + walls, rate / enskog);
		assert_close(measured, z, 0.02);
		assert_close(measured, z + walls, STATES[i].tolerance);
		assert_close(rate, enskog, 0.01);
		assert_promise(world);
		world_destroy(world);
	}
}

/* Means over some balls, and over looks at them a quarter of a second apart. */
struct means {
	double speed, speed2, speed4, energy, height;
};

static void take_means(struct world *world, int seconds, double floor, struct means halves[2])
{
	size_t count = world_ball_count(world);
	double weight = 2.0 / (double)count / (4 * seconds);
	halves[0] = halves[1] = (struct means){0};
	for (int look = 0; look < 4 * seconds; look++) {
		run_briskly(world, 0.25);
		for (size_t i = 0; i < count; i++) {
			struct ball ball = world_ball(world, i);
			struct means *means = &halves[i >= count / 2];
			double speed2 = vec_dot(ball.velocity, ball.velocity);
			means->speed += weight * sqrt(speed2);
			means->speed2 += weight * speed2;
			means->speed4 += weight * speed2 * speed2;
			means->energy += weight * ball.mass * speed2 / 2;
			means->height += weight * (floor - ball.position.y);
		}
	}
	assert_promise(world);
}

static void assert_maxwellian(const struct means *means)
{
	double first = means->speed * means->speed / means->speed2;
	double second = means->speed4 / (means->speed2 * means->speed2);
	print_message("Maxwell's ratios: %.4f, %.3f\n", first, second);
	assert_near(first, M_PI / 4, 0.003);
	assert_near(second, 2, 0.03);
}

static void light_and_heavy_balls_settle_to_maxwell_at_one_temperature(void **state)
{
	(void)state;
	skip_if_slow();
	for (int seed = 1; seed <= case_count(1); seed++) {
		struct world *world = make_box(190, 110, 0);
		put_fill(world, (struct fill_def){1000, 1, 1, .speed = 0}, seed);
		put_fill(world, (struct fill_def){1000, 1, 10, .speed = 20}, seed + 100);
		run_briskly(world, 3);
		struct means kinds[2];
		take_means(world, 30, 0, kinds);
		print_message("heavy over light: %.4f\n", kinds[1].energy / kinds[0].energy);
		assert_close(kinds[1].energy, kinds[0].energy, 0.02);
		assert_maxwellian(&kinds[0]);
		assert_maxwellian(&kinds[1]);
		world_destroy(world);
	}
}

static void a_thin_gas_under_gravity_follows_the_barometric_law(void **state)
{
	(void)state;
	skip_if_slow();
	const double height = 400, gravity = 400;
	for (int seed = 1; seed <= case_count(1); seed++) {
		struct world *world = make_box(3000, height, gravity);
		put_fill(world, (struct fill_def){500, 1, 1, .speed = 300}, seed);
		put_fill(world, (struct fill_def){500, 1, 3, .speed = 100}, seed + 100);
		run_briskly(world, 20);
		struct means kinds[2];
		take_means(world, 100, height - 1, kinds);
		for (int kind = 0; kind < 2; kind++) {
			double weight = (kind ? 3 : 1) * gravity, kt = kinds[kind].energy;
			double x = weight * (height - 2) / kt, expected = 1 - x / expm1(x);
			double measured = weight * kinds[kind].height / kt;
			print_message("mgh/kT %.4f, in theory %.4f\n", measured, expected);
			assert_close(measured, expected, 0.03);
		}
		world_destroy(world);
	}
}

static void hot_sides_bring_a_gas_to_their_temperature(void **state)
{
	(void)state;
	skip_if_slow();
	const double temperature = 40000;
	for (int seed = 1; seed <= case_count(1); seed++) {
		/* So thin that the speeds are the sides' own work, not that of collisions. */
		struct world *world = make_gas(1000, 0.001, 300, seed);
		for (enum side side = 0; side < SIDE_COUNT; side++)
			world_set_side_temperature(world, side, 100 * temperature);
		run_briskly(world, 20);
		struct means halves[2];
		take_means(world, 200, 0, halves);
		print_message("gas over sides: %.4f\n", halves[0].energy / (100 * temperature));
		assert_close(halves[0].energy, 100 * temperature, 0.01);
		assert_maxwellian(&halves[0]);
		assert_true(world_ledger(world).work == 0);
		world_destroy(world);
	}
}

static void a_slow_piston_heats_a_thin_gas_adiabatically(void **state)
{
	(void)state;
	skip_if_slow();
	struct world *world = make_box(402, 200, 0);
	put_wall(world, vec(0, 0), vec(0, 200));
	put_fill(world, (struct fill_def){200, 0.5, 1, .speed = 500}, 1);
	run_briskly(world, 5);
	world_drive_wall(world, 0, &(struct drive){vec(2, 0), INFINITY});
	run_briskly(world, 100.25);
	/* In two dimensions kT times the free area is constant; each ball bars twice its own. */
	double barred = 200 * 2 * M_PI * 0.25;
	double squeeze = (401 * 199 - barred) / (200.5 * 199 - barred);
	double gain = world_energy(world) / world_ledger(world).energy_start;
	print_message("energy gained %.4f times, in theory %.4f\n", gain, squeeze);
	assert_close(gain, squeeze, 0.01);
	assert_promise(world);
	world_destroy(world);
}

/* Galperin, "Playing pool with pi" (2003). */
static void collisions_count_out_pi(void **state)
{
	(void)state;
	const uint64_t digits[] = {3, 31, 314, 3141, 31415, 314159, 3141592};
	double mass = 1;
	for (size_t k = 0; k < (testing_slowly() ? 5 : LENGTH(digits)); k++, mass *= 100) {
		struct world *world = world_create(&(struct world_def){.width = 1e4, .height = 10});
		put_ball(world, vec(10, 5), vec(0, 0), 1, 1);
		put_ball(world, vec(20, 5), vec(-10, 0), 1, mass);
		run_seconds(world, 200);
		struct ledger ledger = world_ledger(world);
		assert_int_equal(ledger.collisions + ledger.wall_hits, digits[k]);
		assert_true(world_ball(world, 0).radius == 1);
		/* Past a million collisions a ball, their rounding adds up to more than 1e-12. */
		assert_between(ledger_error(world, 0), 0, digits[k] < 1000000 ? 1e-12 : 1e-11);
		world_destroy(world);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pressure_and_collision_rate_follow_the_equation_of_state),
		cmocka_unit_test(light_and_heavy_balls_settle_to_maxwell_at_one_temperature),
		cmocka_unit_test(a_thin_gas_under_gravity_follows_the_barometric_law),
		cmocka_unit_test(hot_sides_bring_a_gas_to_their_temperature),
		cmocka_unit_test(a_slow_piston_heats_a_thin_gas_adiabatically),
		cmocka_unit_test(collisions_count_out_pi),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
