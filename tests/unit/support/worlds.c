#include "worlds.h"

struct world *make_box(double width, double height, double gravity)
{
	return world_create(&(struct world_def){width, height, gravity, .record_hits = true});
}

struct vec gas_box(size_t count, double cover)
{
	double height = sqrt((double)count * M_PI / cover * 9 / 16);
	return vec(height * 16 / 9, height);
}

struct world *make_gas(size_t count, double cover, double speed, uint64_t seed)
{
	struct vec box = gas_box(count, cover);
	struct world *world = world_create(&(struct world_def){box.x, box.y, .seed = seed});
	put_fill(world, (struct fill_def){count, 1, 1, .speed = speed}, seed);
	return world;
}

void put_ball(struct world *world, struct vec position, struct vec velocity, double radius,
	      double mass)
{
	assert_true(world_add_ball(world, &(struct ball){position, velocity, radius, mass}, NULL));
}

void put_wall(struct world *world, struct vec from, struct vec to)
{
	assert_true(world_add_wall(world, from, to, NULL));
}

void put_fill(struct world *world, struct fill_def def, uint64_t seed)
{
	struct random random = random_seeded(seed);
	assert_true(world_fill(world, &def, &random));
}

void run_ticks(struct world *world, int ticks)
{
	for (int tick = 0; tick < ticks; tick++)
		if (!world_step(world, 10000000))
			fail_msg("time stands still at %.17g s", world_time(world));
}

static int count_ticks(double seconds)
{
	return (int)lround(seconds * TICKS_PER_SECOND);
}

void run_seconds(struct world *world, double seconds)
{
	run_ticks(world, count_ticks(seconds));
}

void run_briskly(struct world *world, double seconds)
{
	for (int tick = count_ticks(seconds); tick > 0; tick--)
		if (!world_step(world, world_usual_budget(world)))
			fail_msg("time slows at %.17g s", world_time(world));
}

double ledger_error(const struct world *world, double scale)
{
	struct ledger ledger = world_ledger(world);
	double energy = world_energy(world);
	double error = fabs(energy - (ledger.energy_start + ledger.work + ledger.heat));
	const double terms[] = {energy, ledger.energy_start, ledger.work, ledger.heat};
	for (size_t i = 0; i < LENGTH(terms); i++)
		scale = greater(scale, fabs(terms[i]));
	return error == 0 ? 0 : error / scale;
}

double distance_to_wall(struct vec point, const struct wall *wall)
{
	struct vec span = vec_sub(wall->to, wall->from), offset = vec_sub(point, wall->from);
	double share = clamp(vec_dot(offset, span) / vec_dot(span, span), 0, 1);
	return vec_length(vec_step(offset, span, -share));
}

double overlap_of_all_pairs(const struct world *world, struct vec box, size_t walls)
{
	size_t count = world_ball_count(world);
	struct ball *balls = calloc(count + 1, sizeof(*balls));
	double worst = 0;
	for (size_t i = 0; i < count; i++) {
		struct ball ball = balls[i] = world_ball(world, i);
		struct vec at = ball.position;
		assert_true(isfinite(at.x + at.y));
		double room = lesser(lesser(at.x, box.x - at.x), lesser(at.y, box.y - at.y));
		for (size_t index = 0; index < walls; index++) {
			struct wall wall = world_wall(world, index);
			room = lesser(room, distance_to_wall(at, &wall));
		}
		worst = greater(worst, 1 - room / ball.radius);
		for (const struct ball *other = balls; other < balls + i; other++) {
			double depth = ball.radius + other->radius -
				       vec_length(vec_sub(at, other->position));
			if (depth > 0)
				worst = greater(worst, depth / lesser(ball.radius, other->radius));
		}
	}
	free(balls);
	return worst;
}

void skip_if_slow(void)
{
	if (testing_slowly())
		skip();
}

int case_count(int usual)
{
	if (getenv("CAROM_EMULATOR"))
		return usual / 100 + 1;
	return testing_slowly() ? usual / 3 + 1 : testing_fully() ? 3 * usual : usual;
}
