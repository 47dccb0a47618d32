/*
 * Segments, doors and drives. A driven wall has no mass: it keeps one velocity until a tick begins
 * or a ball stops it. Its force earns it a credit of impulse, which the balls that it pushes use
 * up; in debt, it stands still.
 */
#include <assert.h>

#include "base/alloc.h"
#include "physics/state.h"

/* The force is a mean over about this many seconds. */
static const double FORCE_SPAN = 0.05;
/* The share of its speed with which a wall backs off from a ball that it has trapped. */
static const double RETREAT = 0.125;

bool world_add_wall(struct world *world, struct vec from, struct vec to, struct obstacle *obstacle)
{
	assert(isfinite(from.x) && isfinite(from.y) && isfinite(to.x) && isfinite(to.y));
	if (!room_for(world, &(struct capsule){from, to, 0}, ID_REVIEW, obstacle))
		return false;
	uint32_t index = world->wall_count++;
	world->walls = xgrow(world->walls, &world->wall_capacity, world->wall_count,
			     sizeof(*world->walls));
	world->walls[index] = (struct segment){.origin = from, .end = to};
	layout_anchor(world, ID_WALL + index, 0);
	plan_around(world, ID_WALL + index);
	return true;
}

size_t world_wall_count(const struct world *world)
{
	return world->wall_count;
}

struct wall world_wall(const struct world *world, size_t index)
{
	assert(index < world->wall_count);
	const struct segment *wall = &world->walls[index];
	struct capsule capsule = id_capsule(world, ID_WALL + index);
	return (struct wall){capsule.from, capsule.to, wall->velocity, wall->open, wall->impulse};
}

struct pass *walls_find_pass(const struct world *world, uint32_t ball, uint32_t wall)
{
	if (world->walls[wall].passing)
		for (size_t i = 0; i < world->pass_count; i++)
			if (world->passes[i].ball == ball && world->passes[i].wall == wall)
				return &world->passes[i];
	return NULL;
}

void walls_end_pass(struct world *world, struct pass *pass)
{
	world->walls[pass->wall].passing--;
	*pass = world->passes[--world->pass_count];
}

static void grant_passes(struct world *world, uint32_t index, const struct id_list *candidates)
{
	struct capsule door = id_capsule(world, ID_WALL + index);
	for (size_t i = 0; i < candidates->count; i++) {
		uint32_t id = candidates->ids[i];
		if (id & ID_WALL)
			continue;
		struct capsule ball = id_capsule(world, id);
		/* One that only touches the door, as after a bounce, is not in the doorway. */
		if (vec_length(capsule_offset(&door, ball.from)) >= ball.radius * (1 - 5e-10) ||
		    walls_find_pass(world, id, index))
			continue;
		world->passes = xgrow(world->passes, &world->pass_capacity, world->pass_count + 1,
				      sizeof(*world->passes));
		world->passes[world->pass_count++] = (struct pass){id, index};
		world->walls[index].passing++;
	}
}

void world_open_wall(struct world *world, size_t index, bool open)
{
	assert(index < world->wall_count);
	struct segment *wall = &world->walls[index];
	if (wall->open == open)
		return;
	wall->open = open;
	wall->version++;
	if (open) {
		for (size_t i = world->pass_count; i-- > 0;)
			if (world->passes[i].wall == index)
				walls_end_pass(world, &world->passes[i]);
		return;
	}
	cells_list_zone(&world->cells, wall->zone.cells.ids, wall->zone.cells.count, &world->near,
			&world->marks);
	grant_passes(world, index, &world->near);
	grant_passes(world, index, &world->marks);
	plan_around(world, ID_WALL + index);
}

/* The share of a move along one axis that keeps both ends between 0 and `size`. */
static double share_within(double from, double to, double move, double size)
{
	double room = move > 0 ? size - greater(from, to) : lesser(from, to);
	if (move == 0 || room >= fabs(move))
		return 1;
	return room > size * 0x1p-48 ? room / fabs(move) : 0;
}

/* Moves a wall at this velocity until the tick ends, or slower if it would leave the box. */
static void set_velocity(struct world *world, uint32_t index, struct vec velocity)
{
	struct segment *wall = &world->walls[index];
	struct capsule at = id_capsule(world, ID_WALL + index);
	double left = world->in_tick ? world->tick_end - world->now : TICK;
	struct vec move = vec_scale(velocity, left);
	double share = lesser(share_within(at.from.x, at.to.x, move.x, world->def.width),
			      share_within(at.from.y, at.to.y, move.y, world->def.height));
	velocity = share > 0 ? vec_scale(velocity, share) : vec(0, 0);
	move = vec_scale(velocity, left);

	bool turns = velocity.x != wall->velocity.x || velocity.y != wall->velocity.y;
	if (turns) {
		wall->origin = vec_step(at.from, velocity, -world->now);
		wall->end = vec_step(at.to, velocity, -world->now);
		wall->velocity = velocity;
		wall->version++;
	}
	struct vec stray = vec_sub(vec_add(at.from, move), wall->zone.anchor);
	bool strays = greater(fabs(stray.x), fabs(stray.y)) > wall->zone.leash;
	if (strays)
		layout_anchor(world, ID_WALL + index,
			      vec_length(move) + world->cells.largest_radius);
	if (turns || strays)
		plan_around(world, ID_WALL + index);
}

static void steer(struct world *world, uint32_t index)
{
	struct segment *wall = &world->walls[index];
	wall->yielded = false;
	set_velocity(world, index, wall->credit > 0 ? wall->drive.velocity : vec(0, 0));
}

void world_drive_wall(struct world *world, size_t index, const struct drive *drive)
{
	assert(index < world->wall_count && drive->force >= 0);
	struct segment *wall = &world->walls[index];
	if (!wall->driven) {
		id_list_append(&world->driven, index);
		wall->driven = true;
	}
	bool same = drive->velocity.x == wall->drive.velocity.x &&
		    drive->velocity.y == wall->drive.velocity.y;
	wall->drive = *drive;
	double speed = vec_length(drive->velocity);
	assert(isfinite(speed));
	if (speed > 0) {
		/* What held it back one way does not hold it back the other. */
		if (vec_dot(drive->velocity, wall->track) <= 0)
			wall->credit = drive->force * FORCE_SPAN;
		wall->track = vec_scale(drive->velocity, 1 / speed);
		wall->track_speed = speed;
	}
	if (!same)
		steer(world, index);
}

void walls_steer(struct world *world)
{
	for (size_t i = 0; i < world->driven.count; i++) {
		struct segment *wall = &world->walls[world->driven.ids[i]];
		double limit = wall->drive.force * FORCE_SPAN;
		wall->credit =
			lesser(greater(wall->credit, -limit) + wall->drive.force * TICK, limit);
		steer(world, world->driven.ids[i]);
	}
}

void walls_recoil(struct world *world, uint32_t index, struct vec normal, double impulse,
		  bool trapped)
{
	struct segment *wall = &world->walls[index];
	wall->impulse += impulse;
	double against = vec_dot(normal, wall->track);
	wall->credit -= impulse * against;
	double pushing = vec_dot(normal, wall->velocity);
	bool leaning = pushing == 0 && against > 0 && vec_length(wall->drive.velocity) > 0;
	if (trapped && !wall->yielded && (pushing > 0 || leaning)) {
		/* Merely to stop would leave the ball rattling as fast as ever. */
		wall->yielded = true;
		set_velocity(world, index, vec_scale(wall->track, -RETREAT * wall->track_speed));
	} else if (pushing > 0 && (trapped || (wall->credit <= 0 && against > 0))) {
		set_velocity(world, index, vec(0, 0));
	}
}
