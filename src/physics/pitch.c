/*
 * Choosing the size of the cells. Small cells are crossed often and make more balls big; large ones
 * hold many balls to test. The choice affects speed and the last bit, never the promise.
 */
#include "physics/state.h"

enum {
	SAMPLES = 96,
	/* Four to each doubling of the radius, down from the size of the box. */
	CLASSES = 4 * 24,
	OBSTACLE_COST = 2 /* in pair tests */
};

static const double IDEAL_OCCUPANCY = 0.7; /* balls a cell */

/* The moving balls of about one size. */
struct size_class {
	double count, largest;
};

struct survey {
	struct size_class classes[CLASSES];
	double density; /* things to a unit of area, where the balls are */
};

/* The exponent and the first two bits of the fraction. */
static int quarter_doublings(double length)
{
	uint64_t bits;
	memcpy(&bits, &length, sizeof(bits));
	return (int)(bits >> 50);
}

static void count_sizes(const struct world *world, struct survey *survey)
{
	int top = quarter_doublings(lesser(world->def.width, world->def.height));
	for (uint32_t ball = 0; ball < world->count; ball++) {
		if (ball_is_fixed(world, ball))
			continue;
		double radius = world->bodies[ball].radius;
		struct size_class *class = &survey->classes[clamp_int(
			top - quarter_doublings(radius), 0, CLASSES - 1)];
		class->count++;
		class->largest = greater(class->largest, radius);
	}
}

/* The pair tests that a small ball would make in this ball's place. */
static double count_neighbours(struct world *world, uint32_t ball)
{
	const struct cells *cells = &world->cells;
	size_t cell = cells_at(cells, id_capsule(world, ball).from);
	cells_list_around(cells, cell, &world->near);
	cells_list_marks(cells, cell, &world->marks);
	double tests = (double)world->near.count - 1;
	for (size_t i = 0; i < world->marks.count; i++)
		tests += id_is_obstacle(world, world->marks.ids[i]) ? OBSTACLE_COST : 1;
	return tests;
}

static double measure_density(struct world *world)
{
	double tests = 0;
	int samples = world->count < SAMPLES ? (int)world->count : SAMPLES;
	for (int i = 0; i < samples; i++) {
		uint64_t share = golden_share(i);
		tests += count_neighbours(world, samples < SAMPLES ? (size_t)i
								   : share * world->count >> 32);
	}
	double overall = (double)(world->count + world->wall_count + 1) /
			 (world->def.width * world->def.height);
	double block = 9 * world->cells.size.x * world->cells.size.y;
	return greater(overall, tests / block / max_int(samples, 1));
}

/* Roughly what the events of all balls cost with cells of this size, in pair tests. */
static double estimate_cost(const struct survey *survey, double pitch)
{
	double occupancy = survey->density * pitch * pitch;
	double crossings = 18 * IDEAL_OCCUPANCY * sqrt(IDEAL_OCCUPANCY / occupancy);
	double small = 10 + crossings + 9 * occupancy, total = small;
	for (const struct size_class *class = survey->classes; class < survey->classes + CLASSES;
	     class ++) {
		/* A big ball is hit in proportion to its rim, and then searches all of it. */
		double girth = 1 + class->largest / pitch;
		bool big = 2 * class->largest > pitch;
		total +=
			class->count * (big ? small + 20 * girth * girth * (2 + occupancy) : small);
	}
	return total;
}

static double best_pitch(const struct world *world, const struct survey *survey)
{
	/* A cluster in a vast box must not ask for endless memory. */
	double things = (double)(world->count + world->wall_count);
	double most_cells = lesser(64 * things + 4096, greater(4 * things, 1 << 20));
	double finest = greater(sqrt(IDEAL_OCCUPANCY / survey->density),
				sqrt(world->def.width * world->def.height / most_cells));
	double best = finest, best_cost = estimate_cost(survey, finest);
	for (int i = 0; i < CLASSES; i++) {
		double pitch = 2 * survey->classes[i].largest;
		double cost = pitch > finest ? estimate_cost(survey, pitch) : INFINITY;
		if (cost < best_cost) {
			best = pitch;
			best_cost = cost;
		}
	}
	return best;
}

void pitch_review(struct world *world)
{
	world->effort = 0;
	struct survey survey = {0};
	count_sizes(world, &survey);
	/* Coarse cells hide how dense a cluster is, so look again after each change. */
	for (int round = 0; round < 4; round++) {
		survey.density = measure_density(world);
		double pitch = best_pitch(world, &survey);
		bool first_plan = world->started && world->ticks == 0 && round == 0;
		double worthwhile = first_plan ? 1 : 1.2;
		if (estimate_cost(&survey, world->cells.pitch) <=
		    worthwhile * estimate_cost(&survey, pitch))
			return;
		layout_regrid(world, pitch);
	}
}
