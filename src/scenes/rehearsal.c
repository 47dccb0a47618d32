#include "scenes/rehearsal.h"

#include <assert.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/util.h"

/* A step that ends a tick wastes the rest of its budget, so steps are kept small. */
enum {
	STEP_EVENTS = 50
};

void rehearsal_init(struct rehearsal *rehearsal, const struct world *world,
		    const struct stencil *stencil)
{
	rehearsal->world = world_clone(world);
	rehearsal->stencil = stencil;
}

void rehearsal_finish(struct rehearsal *rehearsal)
{
	world_destroy(rehearsal->world);
	free(rehearsal->paints);
}

void rehearsal_advance(struct rehearsal *rehearsal, size_t events)
{
	size_t step = events < STEP_EVENTS ? events : STEP_EVENTS;
	for (size_t spent = step; spent <= events; spent += STEP_EVENTS)
		world_step(rehearsal->world, step);
}

static size_t witness_count(const struct world *world)
{
	return world_ball_count(world) < WITNESSES ? world_ball_count(world) : WITNESSES;
}

/* Lists the stencil's colours under `count` balls, spread evenly over them all. */
static void look_under(const struct stencil *stencil, const struct world *world, size_t count,
		       uint32_t *colours)
{
	size_t all = world_ball_count(world);
	for (size_t i = 0; i < count; i++)
		colours[i] = stencil_colour(stencil, world_ball(world, i * all / count).position);
}

void rehearsal_glimpse(struct rehearsal *rehearsal)
{
	assert(rehearsal->glimpse_count < MOST_GLIMPSES);
	struct glimpse *glimpse = &rehearsal->glimpses[rehearsal->glimpse_count++];
	glimpse->time = world_time(rehearsal->world);
	look_under(rehearsal->stencil, rehearsal->world, witness_count(rehearsal->world),
		   glimpse->colours);
}

/* Over red, green and blue together, and times the square of the count. */
static double covariance(const uint32_t *first, const uint32_t *second, size_t count)
{
	double total = 0;
	for (int shift = 0; shift < 24; shift += 8) {
		uint32_t sum_first = 0, sum_second = 0, products = 0;
		for (size_t i = 0; i < count; i++) {
			uint32_t a = first[i] >> shift & 0xff, b = second[i] >> shift & 0xff;
			sum_first += a;
			sum_second += b;
			products += a * b;
		}
		total += (double)products * (double)count - (double)sum_first * sum_second;
	}
	return total;
}

static double match_of(const struct rehearsal *rehearsal, const uint32_t *colours)
{
	size_t count = witness_count(rehearsal->world);
	const uint32_t *paints = rehearsal->glimpses[rehearsal->glimpse_count - 1].colours;
	double spread = covariance(paints, paints, count) * covariance(colours, colours, count);
	return spread > 0 ? covariance(paints, colours, count) / sqrt(spread) : 0;
}

void rehearsal_end(struct rehearsal *rehearsal)
{
	world_step(rehearsal->world, SIZE_MAX);
	rehearsal_glimpse(rehearsal);
	size_t count = world_ball_count(rehearsal->world);
	rehearsal->paints = xcalloc(count, sizeof(*rehearsal->paints));
	look_under(rehearsal->stencil, rehearsal->world, count, rehearsal->paints);
	for (size_t i = 0; i < rehearsal->glimpse_count; i++)
		rehearsal->glimpses[i].match = match_of(rehearsal, rehearsal->glimpses[i].colours);
}

double rehearsal_match(const struct rehearsal *rehearsal, const struct world *world)
{
	uint32_t colours[WITNESSES];
	look_under(rehearsal->stencil, world, witness_count(world), colours);
	return match_of(rehearsal, colours);
}

double share_in_place(const struct world *world, const struct world *other)
{
	size_t count = world_ball_count(world), in_place = 0;
	for (size_t i = 0; i < count; i++) {
		struct ball ball = world_ball(world, i);
		struct vec miss = vec_sub(ball.position, world_ball(other, i).position);
		in_place += vec_dot(miss, miss) < ball.radius * ball.radius;
	}
	return (double)in_place / (double)count;
}
