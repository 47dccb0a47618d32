/*
 * A grid over the box. A ball no wider than a cell lives in the cell that holds its centre, and
 * can touch only those in the eight around. Anything else (a big ball, a fixed ball, a wall) has a
 * zone: it leaves its mark in every cell from which a small ball could reach it.
 *
 * Columns and rows count from 1; a border of empty cells saves testing for the edge.
 */
#pragma once

#include "physics/flight.h"
#include "physics/layer.h"

enum {
	CELLS_MOST_ACROSS = 32000
};

struct cells {
	struct layer balls, marks;
	size_t mark_count;
	int columns, rows, stride;
	struct vec size; /* of a cell */
	double pitch;    /* the size that was asked for */
	double largest_radius;
};

/* A step from one cell to the next. */
struct crossing {
	int column, row; /* where it ends, */
	bool inside;     /* if that is in the box */
	size_t cell;
	ptrdiff_t ahead, across; /* between cells, along the step and square to it */
};

struct zone {
	struct id_list cells;
	size_t rim_count; /* the first cells; the rest lie wholly inside the owner */
	struct vec anchor;
	double leash; /* how far from its anchor the owner may go, along each axis */
};

void zone_destroy(struct zone *zone);

void cells_init(struct cells *cells, struct vec box, double pitch);
void cells_init_copy(struct cells *cells, const struct cells *original);
void cells_finish(struct cells *cells);

/* Finds the cells that a capsule could be touched from, while it keeps to the zone's leash. */
void cells_cover(const struct cells *cells, const struct capsule *capsule, struct zone *zone);
void cells_mark(struct cells *cells, const struct zone *zone, uint32_t id);
void cells_unmark(struct cells *cells, const struct zone *zone, uint32_t id);

/* A mark may come more than once. */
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

static inline bool cells_has_marks(const struct cells *cells, size_t index)
{
	return cells->balls.cells[index].state & CELL_MARKED;
}

static inline void cells_list_marks(const struct cells *cells, size_t index, struct id_list *list)
{
	list->count = 0;
	if (cells_has_marks(cells, index))
		layer_list(&cells->marks, index, list);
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
	const struct cell *corner = &cells->balls.cells[first];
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
			layer_list_standing(&cells->balls, first + i / 3 * stride + i % 3 * along,
					    list);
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
