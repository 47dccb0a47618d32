#include "scenes/colouring.h"

#include <stdlib.h>

#include "base/alloc.h"

/* In radii: between a crystal's first ring of neighbours and its second. */
static const double REACH = 3;
/* Hardly a ball reaches this in a fluid at 65% cover, and few in a crystal fall short of it. */
static const double CRYSTAL_ORDER = 0.75;

struct order_site {
	struct vec position;
	struct vec phase; /* the mean of exp(6iθ) over the directions θ of its neighbours */
	double order;
	uint32_t next; /* in its cell, from 1 */
	uint32_t neighbour_count, neighbours[MOST_NEIGHBOURS];
};

void shades_init(struct shades *shades, const struct theme *theme)
{
	for (int i = 0; i < SHADES; i++)
		shades->colours[i] = theme_ramp(theme, (i + 0.5) / SHADES);
}

void shades_wash(struct shades *shades, uint32_t colour, double share)
{
	for (int i = 0; i < SHADES; i++)
		shades->colours[i] = colour_mix(shades->colours[i], colour, share);
}

static void recolour(struct disc *disc, uint32_t colour)
{
	disc->colour = (disc->colour & ~(uint32_t)DISC_RGB) | colour;
}

/* A ball that has not been followed yet has only its present speed. */
static double pace_of(const struct paces *paces, const struct world *world, size_t index)
{
	return index < paces->count ? paces->speeds[index]
				    : vec_length(world_ball(world, index).velocity);
}

void paces_follow(struct paces *paces, const struct stage *stage)
{
	if (!stage_every(stage, 1.0 / 30))
		return;
	size_t count = world_ball_count(stage->world);
	paces->speeds = xgrow(paces->speeds, &paces->capacity, count, sizeof(*paces->speeds));
	for (size_t i = 0; i < count; i++) {
		double speed = vec_length(world_ball(stage->world, i).velocity);
		paces->speeds[i] = (float)lerp(pace_of(paces, stage->world, i), speed, 0.4);
	}
	paces->count = count;
}

void paces_finish(struct paces *paces)
{
	free(paces->speeds);
	*paces = (struct paces){0};
}

void colour_by_speed(struct stage *stage, const struct shades *shades, const struct paces *paces,
		     double fastest)
{
	size_t count = world_ball_count(stage->world);
	double scale = 1 / fastest;
	for (size_t i = 0; i < count; i++)
		recolour(&stage->discs[i],
			 shades_pick(shades, pace_of(paces, stage->world, i) * scale));
}

static void link_if_near(struct order_site *sites, uint32_t first, uint32_t second, double reach)
{
	struct order_site *a = &sites[first], *b = &sites[second];
	struct vec line = vec_sub(b->position, a->position);
	double length2 = vec_dot(line, line);
	if (length2 > reach * reach || a->neighbour_count == MOST_NEIGHBOURS ||
	    b->neighbour_count == MOST_NEIGHBOURS)
		return;
	struct vec twice = vec_scale(vec_turn(line, line), 1 / length2);
	struct vec sixfold = vec_turn(vec_turn(twice, twice), twice);
	a->phase = vec_add(a->phase, sixfold);
	b->phase = vec_add(b->phase, sixfold);
	a->neighbours[a->neighbour_count++] = second;
	b->neighbours[b->neighbour_count++] = first;
}

/* Each ball meets those that entered the grid before it. The grid has an empty border. */
static void find_neighbours(struct order *order, const struct stage *stage)
{
	double reach = REACH * world_ball(stage->world, 0).radius;
	size_t columns = (size_t)(stage->box.width / reach) + 3;
	size_t rows = (size_t)(stage->box.height / reach) + 3;
	uint32_t *cells = xcalloc(columns * rows, sizeof(*cells));
	for (uint32_t i = 0; i < order->count; i++) {
		struct order_site *site = &order->sites[i];
		*site = (struct order_site){world_ball(stage->world, i).position,
					    .order = site->order};
		uint32_t *corner = &cells[(size_t)(site->position.y / reach) * columns +
					  (size_t)(site->position.x / reach)];
		for (size_t near = 0; near < 9; near++)
			for (uint32_t other = corner[near / 3 * columns + near % 3]; other;
			     other = order->sites[other - 1].next)
				link_if_near(order->sites, i, other - 1, reach);
		site->next = corner[columns + 1];
		corner[columns + 1] = i + 1;
	}
	free(cells);
}

/* Six neighbours can fall into a hexagon by chance. Only in a crystal do theirs line up with it. */
static double shared_order(const struct order *order, const struct order_site *site)
{
	struct vec sum = site->phase;
	for (uint32_t i = 0; i < site->neighbour_count; i++)
		sum = vec_add(sum, order->sites[site->neighbours[i]].phase);
	/* Along a wall a crystal has four neighbours; fewer than that count against it. */
	return vec_length(sum) / (1 + greater(site->neighbour_count, 4));
}

void order_sample(struct order *order, const struct stage *stage, double weight)
{
	if (!order->sites) {
		order->count = world_ball_count(stage->world);
		order->sites = xcalloc(order->count, sizeof(*order->sites));
	}
	find_neighbours(order, stage);
	for (size_t i = 0; i < order->count; i++) {
		struct order_site *site = &order->sites[i];
		site->phase = vec_scale(site->phase, 1 / greater(site->neighbour_count, 4));
	}
	size_t in_crystals = 0;
	for (size_t i = 0; i < order->count; i++) {
		struct order_site *site = &order->sites[i];
		site->order = lerp(site->order, shared_order(order, site), weight);
		in_crystals += site->order > CRYSTAL_ORDER;
	}
	order->crystalline = (double)in_crystals / (double)order->count;
}

void order_finish(struct order *order)
{
	free(order->sites);
	*order = (struct order){0};
}

void colour_by_order(struct stage *stage, const struct shades *shades, const struct order *order,
		     double weight)
{
	for (size_t i = 0; i < order->count; i++) {
		/* Squared, so that a dense fluid stays at the ramp's cold end. */
		double share = order->sites[i].order * order->sites[i].order;
		uint32_t colour = shades_pick(shades, lerp(0.12, 0.9, share));
		struct disc *disc = &stage->discs[i];
		recolour(disc, weight < 1 ? colour_mix(disc->colour, colour, weight) : colour);
	}
}
