/*
 * Events come in order of time, which is no order in memory, and a big world does not fit in the
 * cache. But the calendar knows which are next, so what each will need is fetched while the ones
 * before it are handled: first the ball, then its cells and partner, then the balls in those cells.
 * A wrong guess costs only time.
 */
#include "physics/state.h"

/* GCC takes a function that only prefetches to have no effect, and drops the calls to it. */
#define FETCHER static inline __attribute__((always_inline))

/* In turns of the calendar. */
enum {
	BALL_LEAD = 12,
	CELLS_LEAD = 8,
	NEIGHBOURS_LEAD = 5,
	PARTNERS_NEIGHBOURS_LEAD = 2
};

_Static_assert((int)BALL_LEAD <= CALENDAR_LOOKAHEAD, "the calendar is padded for the longest lead");

FETCHER void fetch_ball(const struct world *world, uint32_t ball)
{
	__builtin_prefetch(&world->bodies[ball]);
	__builtin_prefetch(&world->calendar.times[ball]);
}

FETCHER void fetch_cells_around(const struct cells *cells, size_t index)
{
	const struct cell *row = &cells->balls.cells[index - cells->stride];
#pragma GCC unroll 3
	for (int i = 0; i < 3; i++, row += cells->stride) {
		__builtin_prefetch(row - 1);
		__builtin_prefetch(row + 1);
	}
}

FETCHER void fetch_listed(const struct world *world, size_t most)
{
#pragma GCC unroll 8
	for (size_t i = 0; i < most; i++)
		__builtin_prefetch(&world->bodies[world->near.ids[i]]);
}

static inline bool is_live(const struct world *world, const struct calendar_entry *entry)
{
	return entry->time == world->calendar.times[entry->ball] &&
	       ball_has_cell(world, entry->ball);
}

static inline bool is_hit(const struct world *world, const struct calendar_entry *entry)
{
	return entry->time == world->bodies[entry->ball].hit_time;
}

/* The ball in a cell that an entry's ball expects to hit, or NULL. */
static inline const struct body *find_partner(const struct world *world,
					      const struct calendar_entry *entry)
{
	const struct body *body = &world->bodies[entry->ball];
	if (!is_hit(world, entry) || body->partner & ID_WALL)
		return NULL;
	const struct body *partner = &world->bodies[body->partner];
	return partner->version == body->partner_version && partner->row ? partner : NULL;
}

/* The cell in which an entry's ball will be planned again. */
static inline size_t next_cell(const struct world *world, const struct calendar_entry *entry)
{
	const struct body *body = &world->bodies[entry->ball];
	struct crossing crossing = body_crossing(world, body);
	return crossing.inside && !is_hit(world, entry) ? crossing.cell : body_cell(world, body);
}

FETCHER void fetch_cells(const struct world *world, const struct calendar_entry *entry)
{
	const struct body *body = &world->bodies[entry->ball];
	size_t cell = next_cell(world, entry);
	fetch_cells_around(&world->cells, cell);
	if (world->cells.mark_count)
		__builtin_prefetch(&world->cells.marks.cells[cell]);
	if (is_hit(world, entry) && !(body->partner & ID_WALL)) {
		fetch_ball(world, body->partner);
		__builtin_prefetch(&world->masses[entry->ball]);
		__builtin_prefetch(&world->masses[body->partner]);
	}
}

FETCHER void fetch_marked(const struct world *world, const struct cell *marks)
{
	for (uint32_t seat = 0; seat < (marks->state & CELL_SEATED); seat++) {
		uint32_t id = marks->seats[seat];
		if (id & ID_WALL) {
			__builtin_prefetch(&world->walls[id - ID_WALL].origin);
			__builtin_prefetch(&world->walls[id - ID_WALL].open);
		} else {
			__builtin_prefetch(&world->bodies[id]);
			__builtin_prefetch(&world->masses[id]);
		}
	}
}

FETCHER void fetch_neighbours(struct world *world, const struct calendar_entry *entry)
{
	const struct cells *cells = &world->cells;
	const struct body *body = &world->bodies[entry->ball];
	struct crossing crossing = body_crossing(world, body);
	size_t cell = next_cell(world, entry);
	if (cells_has_marks(cells, cell))
		fetch_marked(world, &cells->marks.cells[cell]);
	if (is_hit(world, entry)) {
		cells_list_around(cells, cell, &world->near);
		fetch_listed(world, 8);
		const struct body *partner = find_partner(world, entry);
		if (partner)
			fetch_cells_around(cells, body_cell(world, partner));
	} else if (crossing.inside) {
		cells_list_ahead(cells, &crossing, &world->near);
		fetch_listed(world, 4);
	}
}

void prefetch_events(struct world *world)
{
	struct calendar *calendar = &world->calendar;
	for (; calendar->foreseen < calendar->next; calendar->foreseen++) {
		const struct calendar_entry *entries = &calendar->sorted[calendar->foreseen];
		fetch_ball(world, entries[BALL_LEAD].ball);
		if (is_live(world, &entries[CELLS_LEAD]))
			fetch_cells(world, &entries[CELLS_LEAD]);
		if (is_live(world, &entries[NEIGHBOURS_LEAD]))
			fetch_neighbours(world, &entries[NEIGHBOURS_LEAD]);
		const struct body *partner =
			find_partner(world, &entries[PARTNERS_NEIGHBOURS_LEAD]);
		if (partner) {
			cells_list_around(&world->cells, body_cell(world, partner), &world->near);
			fetch_listed(world, 8);
		}
	}
}
