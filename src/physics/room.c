/* Whether there is room for something, and how deep the worst overlap is. */
#include <stdlib.h>

#include "physics/state.h"

/* What a user can mean by touching, in radii: half of the promise. */
static const double TOUCHING = 5e-10;

/* Scratch for a search, so that a const world can be searched too. */
struct search {
	struct id_list *near, *marks;
	struct zone *probe;
};

struct intrusion {
	double depth; /* in radii of the smaller ball */
	struct obstacle obstacle;
};

static double depth_out_of_box(const struct world *world, const struct capsule *capsule)
{
	struct vec from = capsule->from, to = capsule->to;
	double x = lesser(lesser(from.x, to.x), world->def.width - greater(from.x, to.x));
	double y = lesser(lesser(from.y, to.y), world->def.height - greater(from.y, to.y));
	double scale = capsule->radius > 0 ? capsule->radius : world->def.width;
	return (capsule->radius - lesser(x, y)) / scale;
}

static double depth_in(const struct world *world, const struct capsule *capsule, uint32_t self,
		       uint32_t id)
{
	struct capsule other = id_capsule(world, id);
	if (id & ID_WALL) {
		const struct segment *wall = &world->walls[id - ID_WALL];
		if (capsule->radius == 0 || wall->open ||
		    walls_find_pass(world, self, id - ID_WALL))
			return 0;
		/* Neither would give way, so a driven wall passes through a fixed ball. */
		if (wall->driven && self != ID_REVIEW && ball_is_fixed(world, self))
			return 0;
		return 1 - vec_length(capsule_offset(&other, capsule->from)) / capsule->radius;
	}
	struct vec offset = capsule_offset(capsule, other.from);
	double reach = capsule->radius + other.radius;
	if (id == self || vec_dot(offset, offset) >= reach * reach)
		return 0;
	return (reach - vec_length(offset)) /
	       (capsule->radius > 0 ? lesser(capsule->radius, other.radius) : other.radius);
}

static struct intrusion find_deepest(const struct world *world, const struct capsule *capsule,
				     uint32_t self, struct search search)
{
	const struct cells *cells = &world->cells;
	struct intrusion deepest = {depth_out_of_box(world, capsule), {OBSTACLE_BOX, 0}};
	if (!(deepest.depth <= TOUCHING))
		return deepest;
	search.probe->cells.count = 0;
	if (capsule->radius > 0 && capsule->radius <= cells->largest_radius) {
		size_t cell = cells_at(cells, capsule->from);
		cells_list_around(cells, cell, search.near);
		cells_list_marks(cells, cell, search.marks);
	} else {
		cells_cover(cells, capsule, search.probe);
		cells_list_zone(cells, search.probe->cells.ids, search.probe->cells.count,
				search.near, search.marks);
	}
	size_t balls = search.near->count;
	for (size_t i = 0; i < balls + search.marks->count; i++) {
		uint32_t id = i < balls ? search.near->ids[i] : search.marks->ids[i - balls];
		double depth = depth_in(world, capsule, self, id);
		if (depth > deepest.depth)
			deepest = (struct intrusion){
				depth,
				{id & ID_WALL ? OBSTACLE_WALL : OBSTACLE_BALL, id & ~ID_WALL}};
	}
	return deepest;
}

bool room_for(struct world *world, const struct capsule *capsule, uint32_t self,
	      struct obstacle *obstacle)
{
	/* A new grid costs no more than the searches since the last, so set-up stays linear. */
	if (!world->planned && world->effort > 8 * (world->count + world->wall_count) + 4096)
		pitch_review(world);
	struct search search = {&world->near, &world->marks, &world->probe};
	struct intrusion deepest = find_deepest(world, capsule, self, search);
	world->effort += 1 + world->near.count + world->marks.count + world->probe.cells.count;
	/* In a running world, only a flood of newcomers is worth undoing every plan for. */
	if (world->effort > 256 * (world->count + world->wall_count) + 65536)
		pitch_review(world);
	if (deepest.depth <= TOUCHING)
		return true;
	if (obstacle)
		*obstacle = deepest.obstacle;
	return false;
}

double world_worst_overlap(const struct world *world)
{
	struct id_list near = {0}, marks = {0};
	struct zone probe = {0};
	id_list_grow(&near, world->near.capacity);
	double worst = 0;
	for (uint32_t ball = 0; ball < world->count; ball++) {
		struct capsule capsule = id_capsule(world, ball);
		struct search search = {&near, &marks, &probe};
		double depth = find_deepest(world, &capsule, ball, search).depth;
		worst = isnan(depth) ? INFINITY : greater(worst, depth);
	}
	free(near.ids);
	free(marks.ids);
	free(probe.cells.ids);
	return worst;
}
