#include "physics/cells.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "physics/copy.h"

/* Round-off may leave a ball a hair outside its cell, or a zone's owner beyond its leash. */
static const double SLACK = 1 + 1e-7;

void id_list_reserve(struct id_list *list, size_t more)
{
	if (list->count + more > list->capacity)
		list->ids = xgrow(list->ids, &list->capacity, list->count + more, sizeof(uint32_t));
}

static void append(struct id_list *list, uint32_t id)
{
	id_list_reserve(list, 1);
	list->ids[list->count++] = id;
}

void zone_destroy(struct zone *zone)
{
	if (zone)
		free(zone->cells.ids);
	free(zone);
}

void cells_init(struct cells *cells, struct vec box, double pitch)
{
	*cells = (struct cells){
		.columns = (int)clamp(box.x / (pitch * SLACK), 1, CELLS_MOST_ACROSS),
		.rows = (int)clamp(box.y / (pitch * SLACK), 1, CELLS_MOST_ACROSS),
		.pitch = pitch,
		.largest_radius = pitch / 2,
		.link_count = 1,
	};
	cells->stride = cells->columns + 2;
	cells->size = vec(box.x / cells->columns, box.y / cells->rows);
	cells->cells = xcalloc_aligned(cells_count(cells), sizeof(struct cell));
	cells->standing = xcalloc(cells_count(cells), sizeof(uint32_t));
	cells->marks = xcalloc(cells_count(cells), sizeof(uint32_t));
}

void cells_init_copy(struct cells *cells, const struct cells *original)
{
	*cells = *original;
	cells->cells = COPY(original->cells, cells_count(cells));
	cells->standing = COPY(original->standing, cells_count(cells));
	cells->marks = COPY(original->marks, cells_count(cells));
	cells->links = COPY(original->links, original->link_capacity);
}

void cells_finish(struct cells *cells)
{
	free(cells->cells);
	free(cells->standing);
	free(cells->marks);
	free(cells->links);
}

static void link_item(struct cells *cells, uint32_t *first, uint32_t item)
{
	uint32_t link = cells->spare_link;
	if (link) {
		cells->spare_link = cells->links[link].next;
	} else {
		link = cells->link_count++;
		cells->links = xgrow(cells->links, &cells->link_capacity, cells->link_count,
				     sizeof(*cells->links));
	}
	cells->links[link] = (struct cell_link){item, *first};
	*first = link;
}

static void unlink_item(struct cells *cells, uint32_t *first, uint32_t item)
{
	while (cells->links[*first].item != item)
		first = &cells->links[*first].next;
	uint32_t link = *first;
	*first = cells->links[link].next;
	cells->links[link].next = cells->spare_link;
	cells->spare_link = link;
}

void cells_stand(struct cells *cells, size_t index, uint32_t ball)
{
	link_item(cells, &cells->standing[index], ball);
	cells->cells[index].state |= CELL_CROWDED;
}

void cells_leave_crowd(struct cells *cells, size_t index, uint32_t ball)
{
	struct cell *cell = &cells->cells[index];
	for (int seat = 0; seat < CELL_SEATS; seat++) {
		if (cell->seats[seat] == ball) {
			ball = cell->seats[seat] = cells->links[cells->standing[index]].item;
			break;
		}
	}
	unlink_item(cells, &cells->standing[index], ball);
	if (!cells->standing[index])
		cell->state &= ~CELL_CROWDED;
}

/* Where along the segment, from 0 to 1, it comes nearest to this height. */
static double share_at_height(const struct capsule *capsule, double y)
{
	double rise = capsule->to.y - capsule->from.y;
	if (rise == 0)
		return y > capsule->from.y;
	return clamp((y - capsule->from.y) / rise, 0, 1);
}

void cells_cover(const struct cells *cells, const struct capsule *capsule, struct zone *zone)
{
	double reach = (capsule->radius + cells->largest_radius + zone->leash) * SLACK;
	/* These two are distances to a cell's centre. */
	double blur = vec_length(cells->size) / 2 + zone->leash * M_SQRT2;
	double outer = (capsule->radius + cells->largest_radius + blur) * SLACK;
	double inner = greater(capsule->radius - blur * SLACK, 0) / SLACK;

	struct id_list *list = &zone->cells;
	list->count = zone->rim_count = 0;
	int last_row = cells_row(cells, greater(capsule->from.y, capsule->to.y) + reach);
	for (int row = cells_row(cells, lesser(capsule->from.y, capsule->to.y) - reach);
	     row <= last_row; row++) {
		double top = (row - 1) * cells->size.y - reach,
		       bottom = row * cells->size.y + reach;
		double x1 = lerp(capsule->from.x, capsule->to.x, share_at_height(capsule, top));
		double x2 = lerp(capsule->from.x, capsule->to.x, share_at_height(capsule, bottom));
		int last = cells_column(cells, greater(x1, x2) + reach);
		for (int column = cells_column(cells, lesser(x1, x2) - reach); column <= last;
		     column++) {
			struct vec centre =
				vec((column - 0.5) * cells->size.x, (row - 0.5) * cells->size.y);
			struct vec offset = capsule_offset(capsule, centre);
			double distance2 = vec_dot(offset, offset);
			if (distance2 > outer * outer)
				continue;
			uint32_t index = cells_index(cells, column, row);
			append(list, index);
			if (distance2 >= inner * inner) {
				list->ids[list->count - 1] = list->ids[zone->rim_count];
				list->ids[zone->rim_count++] = index;
			}
		}
	}
}

void cells_mark(struct cells *cells, const struct zone *zone, uint32_t id)
{
	for (size_t i = 0; i < zone->cells.count; i++) {
		uint32_t index = zone->cells.ids[i];
		link_item(cells, &cells->marks[index], id);
		cells->cells[index].state |= CELL_MARKED;
	}
}

void cells_unmark(struct cells *cells, const struct zone *zone, uint32_t id)
{
	for (size_t i = 0; i < zone->cells.count; i++) {
		uint32_t index = zone->cells.ids[i];
		unlink_item(cells, &cells->marks[index], id);
		if (!cells->marks[index])
			cells->cells[index].state &= ~CELL_MARKED;
	}
}

void cells_list_standing(const struct cells *cells, size_t index, struct id_list *list)
{
	if (cells->cells[index].state & CELL_CROWDED)
		for (uint32_t link = cells->standing[index]; link; link = cells->links[link].next)
			list->ids[list->count++] = cells->links[link].item;
}

static bool is_recent(const struct id_list *list, uint32_t id)
{
	for (size_t back = 1; back <= 6 && back <= list->count; back++)
		if (list->ids[list->count - back] == id)
			return true;
	return false;
}

void cells_list_marks(const struct cells *cells, size_t index, struct id_list *list)
{
	if (cells->cells[index].state & CELL_MARKED)
		for (uint32_t link = cells->marks[index]; link; link = cells->links[link].next)
			if (!is_recent(list, cells->links[link].item))
				append(list, cells->links[link].item);
}

void cells_list_zone(const struct cells *cells, const uint32_t *indices, size_t count,
		     struct id_list *balls, struct id_list *marks)
{
	balls->count = marks->count = 0;
	for (size_t i = 0; i < count; i++) {
		const struct cell *cell = &cells->cells[indices[i]];
		memcpy(balls->ids + balls->count, cell, sizeof(*cell));
		balls->count += cell->state & CELL_SEATED;
		cells_list_standing(cells, indices[i], balls);
		cells_list_marks(cells, indices[i], marks);
	}
}
