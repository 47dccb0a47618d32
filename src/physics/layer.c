#include "physics/layer.h"

#include <stdlib.h>

#include "physics/copy.h"

void id_list_grow(struct id_list *list, size_t more)
{
	list->ids = xgrow(list->ids, &list->capacity, list->count + more, sizeof(uint32_t));
}

struct layer layer_make(size_t cell_count)
{
	return (struct layer){.cells = xcalloc(cell_count, sizeof(struct cell)),
			      .standing = xcalloc(cell_count, sizeof(uint32_t)),
			      .link_count = 1};
}

struct layer layer_copy(const struct layer *original, size_t cell_count)
{
	struct layer layer = *original;
	layer.cells = COPY(original->cells, cell_count);
	layer.standing = COPY(original->standing, cell_count);
	layer.links = COPY(original->links, original->link_capacity);
	return layer;
}

void layer_finish(struct layer *layer)
{
	free(layer->cells);
	free(layer->standing);
	free(layer->links);
}

void layer_stand(struct layer *layer, size_t index, uint32_t id)
{
	uint32_t link = layer->spare_link;
	if (link) {
		layer->spare_link = layer->links[link].next;
	} else {
		link = layer->link_count++;
		layer->links = xgrow(layer->links, &layer->link_capacity, layer->link_count,
				     sizeof(*layer->links));
	}
	layer->links[link] = (struct cell_link){id, layer->standing[index]};
	layer->standing[index] = link;
	layer->cells[index].state |= CELL_CROWDED;
}

void layer_leave_crowd(struct layer *layer, size_t index, uint32_t id)
{
	struct cell *cell = &layer->cells[index];
	uint32_t *place = &layer->standing[index];
	for (int seat = 0; seat < CELL_SEATS; seat++) {
		if (cell->seats[seat] == id) {
			id = cell->seats[seat] = layer->links[*place].id;
			break;
		}
	}
	while (layer->links[*place].id != id)
		place = &layer->links[*place].next;
	uint32_t link = *place;
	*place = layer->links[link].next;
	layer->links[link].next = layer->spare_link;
	layer->spare_link = link;
	if (!layer->standing[index])
		cell->state &= ~CELL_CROWDED;
}

void layer_list_standing(const struct layer *layer, size_t index, struct id_list *list)
{
	if (layer->cells[index].state & CELL_CROWDED)
		for (uint32_t link = layer->standing[index]; link; link = layer->links[link].next)
			id_list_append(list, layer->links[link].id);
}
