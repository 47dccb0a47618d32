/* A world's life, and measurements of the whole. */
#include <assert.h>
#include <stdlib.h>

#include "base/hash.h"
#include "physics/copy.h"
#include "physics/state.h"

struct world *world_create(const struct world_def *def)
{
	assert(def->width > 0 && def->height > 0 && isfinite(def->width * def->height));
	assert(isfinite(def->gravity));
	struct world *world = xcalloc(1, sizeof(*world));
	world->def = *def;
	world->random = random_seeded(def->seed);
	world->capacity = 16;
	world->bodies = xcalloc_aligned(world->capacity, sizeof(*world->bodies));
	world->masses = xcalloc(world->capacity, sizeof(*world->masses));
	world->extras = xcalloc(world->capacity, sizeof(*world->extras));
	id_list_reserve(&world->near, world->capacity + PAIRS_PADDING);
	cells_init(&world->cells, vec(def->width, def->height), greater(def->width, def->height));
	calendar_init(&world->calendar);
	world_use_simd(world, simd_best());
	return world;
}

void world_use_simd(struct world *world, enum simd set)
{
	assert(simd_available(set));
	world->pair_test = SIMD_CHOOSE(pair_test, set);
}

static void own_ids(struct id_list *list)
{
	list->ids = COPY(list->ids, list->capacity);
}

struct world *world_clone(const struct world *original)
{
	struct world *world = COPY(original, 1);
	world->bodies = COPY(world->bodies, world->capacity);
	world->masses = COPY(world->masses, world->capacity);
	world->extras = COPY(world->extras, world->capacity);
	for (size_t i = 0; i < world->count; i++) {
		struct ball_extra *extra = &world->extras[i];
		if (extra->zone) {
			extra->zone = COPY(extra->zone, 1);
			own_ids(&extra->zone->cells);
		}
	}
	world->walls = COPY(world->walls, world->wall_capacity);
	for (size_t i = 0; i < world->wall_count; i++)
		own_ids(&world->walls[i].zone.cells);
	own_ids(&world->driven);
	own_ids(&world->near);
	own_ids(&world->marks);
	own_ids(&world->probe.cells);
	world->passes = COPY(world->passes, world->pass_capacity);
	world->hits = COPY(world->hits, world->hit_capacity);
	cells_init_copy(&world->cells, &original->cells);
	calendar_init_copy(&world->calendar, &original->calendar);
	return world;
}

void world_destroy(struct world *world)
{
	if (!world)
		return;
	for (size_t i = 0; i < world->count; i++)
		zone_destroy(world->extras[i].zone);
	for (size_t i = 0; i < world->wall_count; i++)
		free(world->walls[i].zone.cells.ids);
	free(world->bodies);
	free(world->masses);
	free(world->extras);
	free(world->walls);
	free(world->driven.ids);
	free(world->near.ids);
	free(world->marks.ids);
	free(world->probe.cells.ids);
	free(world->passes);
	free(world->hits);
	cells_finish(&world->cells);
	calendar_finish(&world->calendar);
	free(world);
}

void world_set_side_temperature(struct world *world, enum side side, double temperature)
{
	assert(side < SIDE_COUNT && temperature >= 0 && isfinite(temperature));
	world->temperatures[side] = temperature;
}

const struct hit *world_hits(const struct world *world, size_t *count)
{
	*count = world->hit_count;
	return world->hits;
}

struct ledger world_ledger(const struct world *world)
{
	if (!world->started)
		return (struct ledger){.energy_start = world_energy(world)};
	struct ledger ledger = world->ledger;
	ledger.work = world->work.total;
	ledger.heat = world->heat.total;
	return ledger;
}

static double sum_energy(const struct world *world, bool potential)
{
	struct sum sum = {0};
	for (size_t i = 0; i < world->count; i++) {
		struct ball ball = world_ball(world, i);
		if (!potential)
			ball.position.y = world->def.height;
		sum_add(&sum, ball_energy(world, &ball));
	}
	return sum.total;
}

double world_kinetic_energy(const struct world *world)
{
	return sum_energy(world, false);
}

double world_energy(const struct world *world)
{
	return sum_energy(world, true);
}

uint64_t world_hash(const struct world *world)
{
	uint64_t hash = HASH_START;
	for (size_t i = 0; i < world->count; i++) {
		struct ball ball = world_ball(world, i);
		hash = hash_bytes(hash, &ball, sizeof(ball));
	}
	for (size_t i = 0; i < world->wall_count; i++) {
		struct capsule wall = id_capsule(world, ID_WALL + i);
		hash = hash_number(hash_bytes(hash, &wall, sizeof(wall)), world->walls[i].open);
	}
	return hash;
}
