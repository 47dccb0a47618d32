/* Chipmunk2D at its fastest on equal elastic balls: a spatial hash, and no spin. */
#include <chipmunk/chipmunk.h>

#include "physics_peer.h"

static cpSpace *space;
static cpBody **bodies;

static void add_elastic(cpShape *shape)
{
	cpShapeSetElasticity(shape, 1);
	cpShapeSetFriction(shape, 0);
	cpSpaceAddShape(space, shape);
}

/* Thick, so that no ball steps through. */
static void add_sides(double width, double height)
{
	const double r = 4;
	const cpVect corners[] = {
		{-r, -r}, {width + r, -r}, {width + r, height + r}, {-r, height + r}};
	for (int i = 0; i < 4; i++)
		add_elastic(cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i],
					      corners[(i + 1) % 4], r));
}

void peer_start(const struct peer_table *table)
{
	double cover = (double)table->count * M_PI / (table->width * table->height);
	space = cpSpaceNew();
	cpSpaceUseSpatialHash(space, cover < 0.2 ? 6 : 4, 4 * (int)table->count);
	/* With fewer, a dense gas loses its energy. */
	cpSpaceSetIterations(space, cover > 0.5 ? 20 : 10);
	cpSpaceSetCollisionPersistence(space, 1);
	add_sides(table->width, table->height);
	bodies = calloc(table->count, sizeof(cpBody *));
	for (size_t i = 0; i < table->count; i++) {
		const struct peer_ball *ball = &table->balls[i];
		bodies[i] = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
		cpBodySetPosition(bodies[i], cpv(ball->x, ball->y));
		cpBodySetVelocity(bodies[i], cpv(ball->vx, ball->vy));
		add_elastic(cpCircleShapeNew(bodies[i], 1, cpvzero));
	}
}

void peer_step(struct peer_table *table, double seconds)
{
	cpSpaceStep(space, seconds);
	for (size_t i = 0; i < table->count; i++) {
		cpVect position = cpBodyGetPosition(bodies[i]);
		table->balls[i].x = position.x;
		table->balls[i].y = position.y;
	}
}

void peer_read_velocities(struct peer_table *table)
{
	for (size_t i = 0; i < table->count; i++) {
		cpVect velocity = cpBodyGetVelocity(bodies[i]);
		table->balls[i].vx = velocity.x;
		table->balls[i].vy = velocity.y;
	}
}
