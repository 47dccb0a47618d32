/* Some ids for each cell of a grid: the first few in the cell itself, and any more in a list. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
	CELL_SEATS = 3,
	CELL_SEATED = 3,  /* in `state`: how many seats are taken */
	CELL_CROWDED = 4, /* more stand in a list */
	CELL_MARKED = 8,  /* the grid's own: this cell of its other layer is not empty */
};

struct cell {
	uint32_t seats[CELL_SEATS];
	uint32_t state;
};

/* Link 0 ends a list. */
struct cell_link {
	uint32_t id, next;
};

struct layer {
	struct cell *cells;
	uint32_t *standing; /* each cell's first link */
	struct cell_link *links;
	size_t link_count, link_capacity;
	uint32_t spare_link;
};

struct id_list {
	uint32_t *ids;
	size_t count, capacity;
};

void id_list_grow(struct id_list *list, size_t more);

static inline void id_list_reserve(struct id_list *list, size_t more)
{
	if (list->count + more > list->capacity)
		id_list_grow(list, more);
}

static inline void id_list_append(struct id_list *list, uint32_t id)
{
	id_list_reserve(list, 1);
	list->ids[list->count++] = id;
}

struct layer layer_make(size_t cell_count);
struct layer layer_copy(const struct layer *original, size_t cell_count);
void layer_finish(struct layer *layer);

void layer_stand(struct layer *layer, size_t index, uint32_t id);
void layer_leave_crowd(struct layer *layer, size_t index, uint32_t id);
/* Appends to the list. */
void layer_list_standing(const struct layer *layer, size_t index, struct id_list *list);

static inline void layer_enter(struct layer *layer, size_t index, uint32_t id)
{
	struct cell *cell = &layer->cells[index];
	if ((cell->state & CELL_SEATED) == CELL_SEATS)
		layer_stand(layer, index, id);
	else
		cell->seats[cell->state++ & CELL_SEATED] = id;
}

static inline void layer_leave(struct layer *layer, size_t index, uint32_t id)
{
	struct cell *cell = &layer->cells[index];
	if (cell->state & CELL_CROWDED) {
		layer_leave_crowd(layer, index, id);
		return;
	}
	int seat = (cell->seats[0] != id) * (1 + (cell->seats[1] != id));
	cell->seats[seat] = cell->seats[--cell->state & CELL_SEATED];
}

/* Appends all of a cell's ids to the list. */
static inline void layer_list(const struct layer *layer, size_t index, struct id_list *list)
{
	const struct cell *cell = &layer->cells[index];
	id_list_reserve(list, CELL_SEATS + 1);
	memcpy(list->ids + list->count, cell, sizeof(*cell));
	list->count += cell->state & CELL_SEATED;
	if (cell->state & CELL_CROWDED)
		layer_list_standing(layer, index, list);
}
