/* Adding, removing, reading and changing balls. */
#include <assert.h>
#include <stdlib.h>

#include "physics/copy.h"
#include "physics/state.h"

static void grow(struct world *world)
{
	size_t capacity = 2 * world->capacity;
	struct body *bodies = COPY_INTO(world->bodies, world->capacity, capacity);
	free(world->bodies);
	world->bodies = bodies;
	world->masses = xreallocarray(world->masses, capacity, sizeof(*world->masses));
	world->extras = xreallocarray(world->extras, capacity, sizeof(*world->extras));
	world->capacity = capacity;
	id_list_reserve(&world->near, capacity + PAIRS_PADDING);
}

/* Puts a body on the flight that has it here now. */
static void launch(const struct world *world, struct body *body, struct vec position,
		   struct vec velocity)
{
	double fallen = world->def.gravity * world->now;
	body->origin = vec_step(position, vec(velocity.x, velocity.y - fallen / 2), -world->now);
	body->velocity = vec(velocity.x, velocity.y - fallen);
	body->version++;
}

void balls_append(struct world *world, const struct ball *ball)
{
	if (world->count == world->capacity)
		grow(world);
	uint32_t index = world->count++;
	/* The version goes on from the number's last holder, whom other balls may still expect. */
	struct body *body = &world->bodies[index];
	*body = (struct body){.origin = ball->position,
			      .radius = ball->radius,
			      .hit_time = INFINITY,
			      .version = body->version + 1};
	if (ball->mass != INFINITY)
		launch(world, body, ball->position, ball->velocity);
	world->masses[index] = ball->mass;
	world->extras[index] = (struct ball_extra){0};
	calendar_resize(&world->calendar, world->count);
	layout_enter(world, index);
}

void balls_drop_last(struct world *world)
{
	layout_leave(world, --world->count);
	world->bodies[world->count].version++;
	calendar_resize(&world->calendar, world->count);
}

double ball_energy(const struct world *world, const struct ball *ball)
{
	if (ball->mass == INFINITY)
		return 0;
	return ball->mass * (vec_dot(ball->velocity, ball->velocity) / 2 +
			     world->def.gravity * (world->def.height - ball->position.y));
}

static void replan(struct world *world, uint32_t ball)
{
	if (!world->planned)
		return;
	plan_ball(world, ball);
	if (ball_is_fixed(world, ball))
		plan_around(world, ball);
}

void balls_admit(struct world *world, uint32_t ball)
{
	struct ball added = world_ball(world, ball);
	sum_add(&world->heat, ball_energy(world, &added));
	replan(world, ball);
}

bool world_add_ball(struct world *world, const struct ball *ball, struct obstacle *obstacle)
{
	assert(ball->radius > 0 && ball->mass > 0);
	assert(isfinite(ball->position.x) && isfinite(ball->position.y));
	assert(isfinite(ball->velocity.x) && isfinite(ball->velocity.y));
	struct capsule capsule = capsule_round(ball->position, ball->radius);
	if (!room_for(world, &capsule, ID_REVIEW, obstacle))
		return false;
	balls_append(world, ball);
	balls_admit(world, world->count - 1);
	return true;
}

void world_remove_ball(struct world *world, size_t index)
{
	struct ball removed = world_ball(world, index);
	sum_add(&world->heat, -ball_energy(world, &removed));
	uint32_t last = world->count - 1;
	for (size_t i = world->pass_count; i-- > 0;) {
		if (world->passes[i].ball == index)
			walls_end_pass(world, &world->passes[i]);
		else if (world->passes[i].ball == last)
			world->passes[i].ball = index;
	}
	balls_drop_last(world);
	if (index == last)
		return;
	layout_leave(world, index);
	uint32_t version = world->bodies[index].version + 1;
	world->bodies[index] = world->bodies[last];
	world->bodies[index].version = version;
	world->masses[index] = world->masses[last];
	world->extras[index] = world->extras[last];
	layout_enter(world, index);
	replan(world, index);
}

size_t world_ball_count(const struct world *world)
{
	return world->count;
}

struct ball world_ball(const struct world *world, size_t index)
{
	assert(index < world->count);
	const struct body *body = &world->bodies[index];
	if (ball_is_fixed(world, index))
		return (struct ball){body->origin, vec(0, 0), body->radius, INFINITY};
	struct flight flight = body_flight(world, body);
	return (struct ball){flight.position, flight.velocity, body->radius, world->masses[index]};
}

void world_sample(const struct world *world, struct disc *discs)
{
	for (size_t i = 0; i < world->count; i++) {
		struct vec position = id_capsule(world, i & (ID_WALL - 1)).from;
		discs[i].x = (float)position.x;
		discs[i].y = (float)position.y;
	}
}

/* Returns the gain in energy. */
static double change_velocity(struct world *world, size_t index, struct vec velocity)
{
	struct ball ball = world_ball(world, index);
	if (ball.mass == INFINITY)
		return 0;
	body_set_velocity(world, &world->bodies[index], velocity);
	return ball.mass / 2 *
	       (vec_dot(velocity, velocity) - vec_dot(ball.velocity, ball.velocity));
}

void world_set_velocity(struct world *world, size_t index, struct vec velocity)
{
	assert(isfinite(velocity.x) && isfinite(velocity.y));
	sum_add(&world->work, change_velocity(world, index, velocity));
	replan(world, index);
}

void world_scale_velocities(struct world *world, double factor)
{
	assert(isfinite(factor));
	if (factor == 1)
		return;
	for (size_t i = 0; i < world->count; i++) {
		struct vec velocity = vec_scale(world_ball(world, i).velocity, factor);
		sum_add(&world->heat, change_velocity(world, i, velocity));
	}
	world->planned = false;
}

void world_reverse(struct world *world)
{
	world_scale_velocities(world, -1);
}

void world_set_gravity(struct world *world, double gravity)
{
	assert(isfinite(gravity));
	double before = world->def.gravity;
	if (gravity == before)
		return;
	for (size_t i = 0; i < world->count; i++) {
		struct ball ball = world_ball(world, i);
		if (ball.mass == INFINITY)
			continue;
		sum_add(&world->work,
			(gravity - before) * ball.mass * (world->def.height - ball.position.y));
		world->def.gravity = gravity;
		launch(world, &world->bodies[i], ball.position, ball.velocity);
		world->def.gravity = before;
	}
	world->def.gravity = gravity;
	world->planned = false;
}
