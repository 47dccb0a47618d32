/*
 * A grid over the box. A ball no wider than a cell lives in the cell that holds its centre, and
 * can touch only those in the eight around. Anything else (a big ball, a fixed ball, a wall) has a
 * zone: it leaves its mark in every cell from which a small ball could reach it.
 *
 * Columns and rows count from 1; a border of empty cells saves testing for the edge.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "physics/flight.h"

enum {
	CELL_SEATS = 3,
	CELL_SEATED = 3,  /* in `state`: how many seats are taken */
	CELL_CROWDED = 4, /* more balls stand in a list */
	CELL_MARKED = 8,
	CELLS_MOST_ACROSS = 32000
};

struct cell {
	uint32_t seats[CELL_SEATS];
	uint32_t state;
};

/* A link of a cell's list of standing balls, or of marks. Link 0 ends a list. */
struct cell_link {
	uint32_t item, next;
};

struct cells {
	struct cell *cells;
	uint32_t *standing, *marks; /* each cell's first links */
	int columns, rows, stride;
	struct vec size; /* of a cell */
	double pitch;    /* the size that was asked for */
	double largest_radius;
	struct cell_link *links;
	size_t link_count, link_capacity;
	uint32_t spare_link;
};

/* A step from one cell to the next. */
struct crossing {
	int column, row; /* where it ends, */
	bool inside;     /* if that is in the box */
	size_t cell;
	ptrdiff_t ahead, across; /* between cells, along the step and square to it */
};

struct id_list {
	uint32_t *ids;
	size_t count, capacity;
};

struct zone {
	struct id_list cells;
	size_t rim_count; /* the first cells; the rest lie wholly inside the owner */
	struct vec anchor;
	double leash; /* how far from its anchor the owner may go, along each axis */
};

void id_list_reserve(struct id_list *list, size_t more);
void zone_destroy(struct zone *zone);

void cells_init(struct cells *cells, struct vec box, double pitch);
void cells_init_copy(struct cells *cells, const struct cells *original);
void cells_finish(struct cells *cells);

void cells_stand(struct cells *cells, size_t index, uint32_t ball);
void cells_leave_crowd(struct cells *cells, size_t index, uint32_t ball);

/* Finds the cells that a capsule could be touched from, while it keeps to the zone's leash. */
void cells_cover(const struct cells *cells, const struct capsule *capsule, struct zone *zone);
void cells_mark(struct cells *cells, const struct zone *zone, uint32_t id);
void cells_unmark(struct cells *cells, const struct zone *zone, uint32_t id);

/* These append to the list. A mark may come more than once. */
void cells_list_standing(const struct cells *cells, size_t index, struct id_list *list);
void cells_list_marks(const struct cells *cells, size_t index, struct id_list *list);
void cells_list_zone(const struct cells *cells, const uint32_t *indices, size_t count,
		     struct id_list *balls, struct id_list *marks);

static inline size_t cells_count(const struct cells *cells)
{
	return (size_t)cells->stride * (cells->rows + 2);
}

static inline int cells_column(const struct cells *cells, double x)
{
	return (int)clamp(x / cells->size.x, 0, cells->columns - 1) + 1;
}

static inline int cells_row(const struct cells *cells, double y)
{
	return (int)clamp(y / cells->size.y, 0, cells->rows - 1) + 1;
}

static inline size_t cells_index(const struct cells *cells, int column, int row)
{
	return (size_t)row * cells->stride + column;
}

static inline size_t cells_at(const struct cells *cells, struct vec point)
{
	return cells_index(cells, cells_column(cells, point.x), cells_row(cells, point.y));
}

static inline void cells_enter(struct cells *cells, size_t index, uint32_t ball)
{
	struct cell *cell = &cells->cells[index];
	if ((cell->state & CELL_SEATED) == CELL_SEATS)
		cells_stand(cells, index, ball);
	else
		cell->seats[cell->state++ & CELL_SEATED] = ball;
}

static inline void cells_leave(struct cells *cells, size_t index, uint32_t ball)
{
	struct cell *cell = &cells->cells[index];
	if (cell->state & CELL_CROWDED) {
		cells_leave_crowd(cells, index, ball);
		return;
	}
	int seat = (cell->seats[0] != ball) * (1 + (cell->seats[1] != ball));
	cell->seats[seat] = cell->seats[--cell->state & CELL_SEATED];
}

/*
 * Lists the balls in `lines` lines of three cells, `along` apart within a line and a row apart
 * between lines. The list must have room for all the balls there are, and a cell more.
 */
static inline void cells_list_block(const struct cells *cells, size_t first, size_t along,
				    int lines, struct id_list *list)
{
	uint32_t *end = list->ids, states = 0;
	size_t stride = cells->stride;
	const struct cell *corner = &cells->cells[first];
#pragma GCC unroll 9
	for (int i = 0; i < 3 * lines; i++) {
		const struct cell *cell = corner + i / 3 * stride + i % 3 * along;
		uint32_t state = cell->state;
		memcpy(end, cell, sizeof(*cell));
		end += state & CELL_SEATED;
		states |= state;
	}
	list->count = end - list->ids;
	if (states & CELL_CROWDED)
		for (int i = 0; i < 3 * lines; i++)
			cells_list_standing(cells, first + i / 3 * stride + i % 3 * along, list);
}

static inline void cells_list_around(const struct cells *cells, size_t index, struct id_list *list)
{
	cells_list_block(cells, index - cells->stride - 1, 1, 3, list);
}

/* The three cells that become neighbours. */
static inline void cells_list_ahead(const struct cells *cells, const struct crossing *crossing,
				    struct id_list *list)
{
	cells_list_block(cells, crossing->cell + crossing->ahead - crossing->across,
			 crossing->across, 1, list);
}
