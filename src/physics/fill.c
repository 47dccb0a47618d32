/*
 * Filling a region. Balls are dropped at random while that is quick. A denser fill takes random
 * sites of the roomiest lattice that has enough of them, and is then shaken.
 */
#include <assert.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "physics/state.h"

enum {
	SHAKES = 12
};

/* Dropping at random jams at 55% cover, and is slow well before. */
static const double DENSEST_DROP = 0.45;
static const double DENSEST_PACKING = 0.9069;

struct filling {
	struct world *world;
	const struct fill_def *def;
	struct random *random;
	struct vec low, span; /* where a centre may be */
	size_t first;         /* the first new ball */
};

static bool has_room(const struct filling *filling, struct vec position, uint32_t self)
{
	struct capsule capsule = capsule_round(position, filling->def->radius);
	return room_for(filling->world, &capsule, self, NULL);
}

static void place(const struct filling *filling, struct vec position)
{
	const struct fill_def *def = filling->def;
	balls_append(
		filling->world,
		&(struct ball){.position = position, .radius = def->radius, .mass = def->mass});
}

static bool drop_at_random(const struct filling *filling)
{
	struct world *world = filling->world;
	size_t wanted = filling->first + filling->def->count;
	/* Each ball that finds room pays for more tries, so a hopeless fill ends soon. */
	for (int tries = 20000; tries > 0 && world->count < wanted; tries--) {
		struct vec position = filling->low;
		position.x += filling->span.x * random_unit(filling->random);
		position.y += filling->span.y * random_unit(filling->random);
		if (has_room(filling, position, ID_REVIEW)) {
			place(filling, position);
			tries = min_int(tries + 200, 20000);
		}
	}
	if (world->count == wanted)
		return true;
	while (world->count > filling->first)
		balls_drop_last(world);
	return false;
}

/* Sites on a grid: all of them, or as a chequerboard, which can be a triangular lattice. */
struct lattice {
	size_t columns, rows;
	bool chequered;
	double spacing; /* between the nearest sites */
};

static double interval(double span, size_t sites)
{
	return sites > 1 ? span / (double)(sites - 1) : INFINITY;
}

static struct lattice lattice_make(struct vec span, size_t sites, size_t rows, bool chequered)
{
	size_t points = chequered ? 2 * sites - 1 : sites;
	struct lattice lattice = {(points + rows - 1) / rows, rows, chequered, 0};
	struct vec step = vec(interval(span.x, lattice.columns), interval(span.y, rows));
	lattice.spacing = lesser(step.x, step.y);
	if (chequered)
		lattice.spacing =
			lesser(vec_length(step), lesser(lattice.columns > 2 ? 2 * step.x : INFINITY,
							rows > 2 ? 2 * step.y : INFINITY));
	return lattice;
}

static struct lattice roomiest_lattice(struct vec span, size_t sites)
{
	struct lattice best = lattice_make(span, sites, 1, false);
	for (size_t rows = 2; rows <= 2 * sites && 2 * interval(span.y, rows - 1) >= best.spacing;
	     rows++) {
		for (int chequered = 0; chequered < 2; chequered++) {
			struct lattice lattice = lattice_make(span, sites, rows, chequered);
			if (lattice.spacing > best.spacing)
				best = lattice;
		}
	}
	return best;
}

static double share_across(size_t site, size_t sites)
{
	return sites > 1 ? (double)site / (double)(sites - 1) : 0.5;
}

static struct vec *list_free_sites(const struct filling *filling, const struct lattice *lattice,
				   size_t *count)
{
	struct vec *sites = xcalloc(lattice->columns * lattice->rows, sizeof(*sites));
	*count = 0;
	for (size_t row = 0; row < lattice->rows; row++) {
		for (size_t column = 0; column < lattice->columns; column++) {
			if (lattice->chequered && (row + column) % 2)
				continue;
			struct vec site = filling->low;
			site.x += filling->span.x * share_across(column, lattice->columns);
			site.y += filling->span.y * share_across(row, lattice->rows);
			if (has_room(filling, site, ID_REVIEW))
				sites[(*count)++] = site;
		}
	}
	return sites;
}

/* Offers each new ball a few random moves, which it takes if there is room. */
static void shake(const struct filling *filling, double reach)
{
	struct world *world = filling->world;
	for (int round = 0; round < SHAKES; round++) {
		for (uint32_t ball = filling->first; ball < world->count; ball++) {
			struct vec move;
			move.x = random_between(filling->random, -reach, reach);
			move.y = random_between(filling->random, -reach, reach);
			struct vec position = vec_add(id_capsule(world, ball).from, move);
			struct vec within = vec_sub(position, filling->low);
			if (within.x < 0 || within.x > filling->span.x || within.y < 0 ||
			    within.y > filling->span.y || !has_room(filling, position, ball))
				continue;
			layout_leave(world, ball);
			world->bodies[ball].origin = vec_add(world->bodies[ball].origin, move);
			layout_enter(world, ball);
		}
	}
}

static void take_sites(const struct filling *filling, struct vec *sites, size_t count)
{
	/* In random order, so that a ball's number says nothing of where it is. */
	for (size_t i = 0; i < filling->def->count; i++) {
		size_t chosen = i + random_below(filling->random, count - i);
		place(filling, sites[chosen]);
		sites[chosen] = sites[i];
	}
}

static bool set_on_lattice(const struct filling *filling)
{
	double diameter = 2 * filling->def->radius;
	size_t wanted = filling->def->count, too_few = wanted - 1, too_many = SIZE_MAX;
	size_t size = wanted;
	for (int round = 0; round < 16 && size > too_few && size < too_many; round++) {
		struct lattice lattice = roomiest_lattice(filling->span, size);
		if (lattice.spacing < diameter * (1 - 1e-12)) {
			too_many = size;
			size = too_few + (too_many - too_few) / 2;
			continue;
		}
		size_t count;
		struct vec *sites = list_free_sites(filling, &lattice, &count);
		if (count >= wanted) {
			take_sites(filling, sites, count);
			shake(filling, lesser(lattice.spacing - diameter, diameter));
		}
		free(sites);
		if (count >= wanted)
			return true;
		/* Something is in the way of some sites: try a finer lattice. */
		too_few = size;
		double finer =
			(double)size * lesser(1.02 * (double)wanted / ((double)count + 1), 2);
		size = too_many == SIZE_MAX ? (size_t)greater(finer, (double)size + 1)
					    : too_few + (too_many - too_few) / 2;
		if (size > 16 * wanted + 4096)
			break;
	}
	return false;
}

bool world_fill(struct world *world, const struct fill_def *def, struct random *random)
{
	assert(def->radius > 0 && def->mass > 0 && isfinite(def->speed));
	if (def->count == 0)
		return true;
	struct vec low = vec(0, 0), high = vec(world->def.width, world->def.height);
	struct vec from = def->from, to = def->to;
	if (from.x != 0 || from.y != 0 || to.x != 0 || to.y != 0) {
		low = vec(greater(lesser(from.x, to.x), 0), greater(lesser(from.y, to.y), 0));
		high = vec(lesser(greater(from.x, to.x), high.x),
			   lesser(greater(from.y, to.y), high.y));
	}
	struct vec size = vec_sub(high, low), corner = vec(def->radius, def->radius);
	struct filling filling = {
		world, def, random, vec_add(low, corner), vec_step(size, corner, -2), world->count};
	double cover = (double)def->count * M_PI * def->radius * def->radius / (size.x * size.y);
	if (filling.span.x < 0 || filling.span.y < 0 || cover > DENSEST_PACKING)
		return false;
	if (!(cover <= DENSEST_DROP && drop_at_random(&filling)) && !set_on_lattice(&filling))
		return false;
	for (uint32_t ball = filling.first; ball < world->count; ball++)
		if (def->mass != INFINITY)
			body_set_velocity(world, &world->bodies[ball],
					  vec_scale(random_direction(random), def->speed));
	for (uint32_t ball = filling.first; ball < world->count; ball++)
		balls_admit(world, ball);
	return true;
}
