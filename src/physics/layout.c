#include <stdlib.h>

#include "base/alloc.h"
#include "physics/state.h"

enum {
	SAMPLES = 96
};

static const double IDEAL_OCCUPANCY = 0.7; /* balls a cell */
/* What a user can mean by touching, in radii: half of the promise. */
static const double TOUCHING = 5e-10;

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
	cells_enter(cells, body_cell(world, body), ball);
}

static void free_zone(struct ball_extra *extra)
{
	zone_destroy(extra->zone);
	extra->zone = NULL;
}

void layout_leave(struct world *world, uint32_t ball)
{
	if (ball_has_cell(world, ball)) {
		cells_leave(&world->cells, body_cell(world, &world->bodies[ball]), ball);
		return;
	}
	cells_unmark(&world->cells, world->extras[ball].zone, ball);
	free_zone(&world->extras[ball]);
}

/* What a few balls, spread over the roll, see around them. */
struct survey {
	double radii[SAMPLES];
	int count;
	double density; /* things to a unit of area, where the balls are */
};

static struct survey take_survey(struct world *world)
{
	const struct cells *cells = &world->cells;
	struct survey survey = {0};
	double neighbours = 0;
	for (uint32_t i = 0; i < SAMPLES && i < world->count; i++) {
		uint64_t share = golden_share(i);
		uint32_t ball = world->count <= SAMPLES ? i : share * world->count >> 32;
		struct capsule self = id_capsule(world, ball);
		size_t cell = cells_index(cells, cells_column(cells, self.from.x),
					  cells_row(cells, self.from.y));
		cells_list_around(cells, cell, &world->near);
		world->marks.count = 0;
		cells_list_marks(cells, cell, &world->marks);
		neighbours += (double)world->near.count - 1;
		for (size_t mark = 0; mark < world->marks.count; mark++)
			neighbours += !(world->marks.ids[mark] & ID_WALL);
		/* Size matters little to a ball that never looks round. */
		survey.radii[survey.count++] = ball_is_fixed(world, ball) ? 0 : self.radius;
	}
	double overall = (double)(world->count + world->wall_count + 1) /
			 (world->def.width * world->def.height);
	double block = 9 * cells->size.x * cells->size.y;
	survey.density = greater(overall, neighbours / block / max_int(survey.count, 1));
	return survey;
}

/* Roughly what the events of a ball cost with cells of this size, in pair tests. */
static double estimate_cost(const struct survey *survey, double pitch)
{
	double occupancy = survey->density * pitch * pitch;
	double crossings = 18 * IDEAL_OCCUPANCY * sqrt(IDEAL_OCCUPANCY / occupancy);
	double small = 10 + crossings + 9 * occupancy, total = small;
	for (int i = 0; i < survey->count; i++) {
		/* A big ball is hit in proportion to its rim, and then searches all of it. */
		double girth = 1 + survey->radii[i] / pitch;
		bool big = 2 * survey->radii[i] > pitch;
		total += big ? small + 20 * girth * girth * (2 + occupancy) : small;
	}
	return total;
}

static double best_pitch(const struct world *world, const struct survey *survey)
{
	/* A cluster in a vast box must not ask for endless memory. */
	double things = (double)(world->count + world->wall_count);
	double most_cells = lesser(64 * things + 4096, greater(4 * things, 1 << 20));
	double finest = greater(sqrt(IDEAL_OCCUPANCY / survey->density),
				sqrt(world->def.width * world->def.height / most_cells));
	double best = finest, best_cost = estimate_cost(survey, finest);
	for (int i = 0; i < survey->count; i++) {
		double pitch = 2 * survey->radii[i];
		if (pitch <= finest || pitch == best)
			continue;
		double cost = estimate_cost(survey, pitch);
		if (cost < best_cost) {
			best = pitch;
			best_cost = cost;
		}
	}
	return best;
}

static void regrid(struct world *world, double pitch)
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

void layout_review(struct world *world)
{
	world->effort = 0;
	/* Coarse cells hide how dense a cluster is, so look again after each change. */
	for (int round = 0; round < 4; round++) {
		struct survey survey = take_survey(world);
		double pitch = best_pitch(world, &survey);
		bool first_plan = world->started && world->ticks == 0 && round == 0;
		double worthwhile = first_plan ? 1 : 1.2;
		if (estimate_cost(&survey, world->cells.pitch) <=
		    worthwhile * estimate_cost(&survey, pitch))
			return;
		regrid(world, pitch);
	}
}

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
	search.probe->cells.count = search.marks->count = 0;
	if (capsule->radius > 0 && capsule->radius <= cells->largest_radius) {
		size_t cell = cells_index(cells, cells_column(cells, capsule->from.x),
					  cells_row(cells, capsule->from.y));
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

bool layout_has_room(struct world *world, const struct capsule *capsule, uint32_t self,
		     struct obstacle *obstacle)
{
	/* A new grid costs no more than the searches since the last, so set-up stays linear. */
	if (!world->planned && world->effort > 8 * (world->count + world->wall_count) + 4096)
		layout_review(world);
	struct search search = {&world->near, &world->marks, &world->probe};
	struct intrusion deepest = find_deepest(world, capsule, self, search);
	world->effort += 1 + world->near.count + world->marks.count + world->probe.cells.count;
	/* In a running world, only a flood of newcomers is worth undoing every plan for. */
	if (world->effort > 256 * (world->count + world->wall_count) + 65536)
		layout_review(world);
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
	id_list_reserve(&near, world->near.capacity);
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
