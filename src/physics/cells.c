#include "physics/cells.h"

#include <stdlib.h>

/* Round-off may leave a ball a hair outside its cell, or a zone's owner beyond its leash. */
static const double SLACK = 1 + 1e-7;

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
	};
	cells->stride = cells->columns + 2;
	cells->size = vec(box.x / cells->columns, box.y / cells->rows);
	cells->balls = layer_make(cells_count(cells));
	cells->marks = layer_make(cells_count(cells));
}

void cells_init_copy(struct cells *cells, const struct cells *original)
{
	*cells = *original;
	cells->balls = layer_copy(&original->balls, cells_count(cells));
	cells->marks = layer_copy(&original->marks, cells_count(cells));
}

void cells_finish(struct cells *cells)
{
	layer_finish(&cells->balls);
	layer_finish(&cells->marks);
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
			id_list_append(list, index);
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
		layer_enter(&cells->marks, index, id);
		cells->balls.cells[index].state |= CELL_MARKED;
	}
	cells->mark_count += zone->cells.count;
}

void cells_unmark(struct cells *cells, const struct zone *zone, uint32_t id)
{
	for (size_t i = 0; i < zone->cells.count; i++) {
		uint32_t index = zone->cells.ids[i];
		layer_leave(&cells->marks, index, id);
		if (!cells->marks.cells[index].state)
			cells->balls.cells[index].state &= ~CELL_MARKED;
	}
	cells->mark_count -= zone->cells.count;
}

/* Drops nearly all repeats, by remembering the last id that fell in each of a few slots. */
static void thin_out(struct id_list *list)
{
	uint32_t last[64];
	memset(last, 0xff, sizeof(last));
	size_t kept = 0;
	for (size_t i = 0; i < list->count; i++) {
		uint32_t id = list->ids[i], *slot = &last[id % LENGTH(last)];
		list->ids[kept] = id;
		kept += *slot != id;
		*slot = id;
	}
	list->count = kept;
}

void cells_list_zone(const struct cells *cells, const uint32_t *indices, size_t count,
		     struct id_list *balls, struct id_list *marks)
{
	balls->count = marks->count = 0;
	for (size_t i = 0; i < count; i++) {
		layer_list(&cells->balls, indices[i], balls);
		layer_list(&cells->marks, indices[i], marks);
	}
	thin_out(marks);
}
