/* Who is where on the grid. */
#include "base/alloc.h"
#include "physics/state.h"

static struct zone *id_zone(struct world *world, uint32_t id)
{
	return id & ID_WALL ? &world->walls[id - ID_WALL].zone : world->extras[id].zone;
}

void layout_anchor(struct world *world, uint32_t id, double leash)
{
	struct zone *zone = id_zone(world, id);
	struct capsule capsule = id_capsule(world, id);
	cells_unmark(&world->cells, zone, id);
	zone->anchor = capsule.from;
	zone->leash = leash;
	cells_cover(&world->cells, &capsule, zone);
	cells_mark(&world->cells, zone, id);
	if (!(id & ID_WALL))
		world->extras[id].anchor_hits = world->bodies[id].version;
}

void layout_enter(struct world *world, uint32_t ball)
{
	struct body *body = &world->bodies[ball];
	struct cells *cells = &world->cells;
	bool fixed = world->masses[ball] == INFINITY;
	if (fixed || body->radius > cells->largest_radius) {
		body->column = body->row = 0;
		world->extras[ball].zone = xcalloc(1, sizeof(struct zone));
		layout_anchor(world, ball, fixed ? 0 : cells->largest_radius);
		return;
	}
	struct vec position = body_flight(world, body).position;
	body->column = cells_column(cells, position.x);
	body->row = cells_row(cells, position.y);
	layer_enter(&cells->balls, body_cell(world, body), ball);
}

static void free_zone(struct ball_extra *extra)
{
	zone_destroy(extra->zone);
	extra->zone = NULL;
}

void layout_leave(struct world *world, uint32_t ball)
{
	if (ball_has_cell(world, ball)) {
		layer_leave(&world->cells.balls, body_cell(world, &world->bodies[ball]), ball);
		return;
	}
	cells_unmark(&world->cells, world->extras[ball].zone, ball);
	free_zone(&world->extras[ball]);
}

void layout_regrid(struct world *world, double pitch)
{
	cells_finish(&world->cells);
	cells_init(&world->cells, vec(world->def.width, world->def.height), pitch);
	for (uint32_t ball = 0; ball < world->count; ball++) {
		if (!ball_has_cell(world, ball))
			free_zone(&world->extras[ball]);
		layout_enter(world, ball);
	}
	for (uint32_t index = 0; index < world->wall_count; index++) {
		struct segment *wall = &world->walls[index];
		wall->zone.cells.count = 0;
		layout_anchor(world, ID_WALL + index,
			      wall->driven ? 2 * wall->track_speed * TICK : 0);
	}
	world->planned = false;
}
