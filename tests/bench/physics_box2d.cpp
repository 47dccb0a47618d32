/* Box2D 2.4 at its fastest on equal elastic balls: no spin, no sleep, no continuous detection. */
#include <box2d/box2d.h>
#include <vector>

#include "physics_peer.h"

/* Metres to a radius. Box2D's margins are fixed lengths, so this sets how often its tree changes.
 */
static const double SCALE = 0.2;

static b2World world(b2Vec2_zero);
static std::vector<b2Body *> bodies;

static b2Vec2 metres(double x, double y)
{
	return b2Vec2(x * SCALE, y * SCALE);
}

static void add_elastic(b2Body *body, const b2Shape &shape)
{
	b2FixtureDef fixture;
	fixture.shape = &shape;
	fixture.density = fixture.restitution = 1;
	fixture.friction = fixture.restitutionThreshold = 0;
	body->CreateFixture(&fixture);
}

/* Thick, so that no ball steps through. */
static void add_sides(double width, double height)
{
	const double r = 4;
	const double slabs[][4] = {{-r, height / 2, r, height},
				   {width + r, height / 2, r, height},
				   {width / 2, -r, width, r},
				   {width / 2, height + r, width, r}};
	b2BodyDef def;
	b2Body *sides = world.CreateBody(&def);
	for (const double *slab : slabs) {
		b2PolygonShape box;
		box.SetAsBox(slab[2] * SCALE, slab[3] * SCALE, metres(slab[0], slab[1]), 0);
		add_elastic(sides, box);
	}
}

void peer_start(const peer_table *table)
{
	world.SetAllowSleeping(false);
	world.SetContinuousPhysics(false);
	add_sides(table->width, table->height);
	b2CircleShape circle;
	circle.m_radius = SCALE;
	for (size_t i = 0; i < table->count; i++) {
		const peer_ball &ball = table->balls[i];
		b2BodyDef def;
		def.type = b2_dynamicBody;
		def.fixedRotation = true;
		def.position = metres(ball.x, ball.y);
		def.linearVelocity = metres(ball.vx, ball.vy);
		bodies.push_back(world.CreateBody(&def));
		add_elastic(bodies.back(), circle);
	}
}

void peer_step(peer_table *table, double seconds)
{
	/* The fastest. No number of iterations keeps the energy: from 4 up, a dense gas gains it.
	 */
	world.Step(seconds, 1, 1);
	for (size_t i = 0; i < table->count; i++) {
		table->balls[i].x = bodies[i]->GetPosition().x / SCALE;
		table->balls[i].y = bodies[i]->GetPosition().y / SCALE;
	}
}

void peer_read_velocities(peer_table *table)
{
	for (size_t i = 0; i < table->count; i++) {
		table->balls[i].vx = bodies[i]->GetLinearVelocity().x / SCALE;
		table->balls[i].vy = bodies[i]->GetLinearVelocity().y / SCALE;
	}
}
