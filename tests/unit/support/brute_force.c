#include "brute_force.h"

#include "base/util.h"
#include "check.h"

enum {
	TERMS = 5
};

struct polynomial {
	double terms[TERMS]; /* from the constant up */
};

static double evaluate(const struct polynomial *f, double t)
{
	double sum = 0;
	for (int power = TERMS - 1; power >= 0; power--)
		sum = sum * t + f->terms[power];
	return sum;
}

/* f changes sign once between the two. */
static double bisect(const struct polynomial *f, double low, double high)
{
	bool falls = evaluate(f, low) > evaluate(f, high);
	for (int round = 0; round < 70; round++) {
		double middle = (low + high) / 2;
		*((evaluate(f, middle) > 0) == falls ? &low : &high) = middle;
	}
	return high;
}

/* Cuts the time up to `limit` into stretches on which f is monotonic. Returns the ends' count. */
static int cut_at_turns(const struct polynomial *f, int degree, double limit, double *ends)
{
	int count = 0;
	ends[count++] = 0;
	if (degree > 1) {
		struct polynomial slope = {0};
		for (int power = 1; power <= degree; power++)
			slope.terms[power - 1] = power * f->terms[power];
		double bends[TERMS];
		int bend_count = cut_at_turns(&slope, degree - 1, limit, bends);
		for (int i = 1; i < bend_count; i++)
			if ((evaluate(&slope, bends[i - 1]) > 0) !=
			    (evaluate(&slope, bends[i]) > 0))
				ends[count++] = bisect(&slope, bends[i - 1], bends[i]);
	}
	ends[count++] = limit;
	return count;
}

/* When f first falls through zero; INFINITY if not before `limit`. */
static double first_fall(const struct polynomial *f, double limit)
{
	double ends[TERMS];
	int count = cut_at_turns(f, TERMS - 1, limit, ends);
	for (int i = 1; i < count; i++) {
		double before = evaluate(f, ends[i - 1]), after = evaluate(f, ends[i]);
		if (before > 0 && after <= 0)
			return bisect(f, ends[i - 1], ends[i]);
	}
	return INFINITY;
}

/* One thing as seen from another. */
struct path {
	struct vec start, velocity;
	double fall; /* half the downward acceleration */
};

static struct vec path_at(const struct path *path, double t)
{
	return vec_add(vec_step(path->start, path->velocity, t), vec(0, path->fall * t * t));
}

struct contact {
	double delay;
	struct ball *ball, *other; /* `other` is NULL for what does not give */
	struct vec normal, carry;
};

static void meet_circle(struct contact *first, struct contact contact, struct path path,
			double reach)
{
	struct vec p = path.start, v = path.velocity;
	struct polynomial f = {{vec_dot(p, p) - reach * reach, 2 * vec_dot(p, v),
				vec_dot(v, v) + 2 * path.fall * p.y, 2 * path.fall * v.y,
				path.fall * path.fall}};
	contact.delay = first_fall(&f, first->delay);
	if (contact.delay < first->delay) {
		struct vec offset = path_at(&path, contact.delay);
		contact.normal = vec_scale(offset, 1 / vec_length(offset));
		*first = contact;
	}
}

static struct path path_from(const struct brute_force *table, const struct ball *ball,
			     struct vec point, struct vec velocity)
{
	return (struct path){vec_sub(ball->position, point), vec_sub(ball->velocity, velocity),
			     table->def.gravity / 2};
}

/* The face on the right of one who walks from `from` to `to`, and the end at `from`. */
static void meet_face(const struct brute_force *table, struct contact *first, struct ball *ball,
		      struct vec from, struct vec to, struct vec velocity)
{
	struct path path = path_from(table, ball, from, velocity);
	struct vec span = vec_sub(to, from);
	struct vec normal = vec_scale(vec(-span.y, span.x), 1 / vec_length(span));
	struct polynomial f = {{vec_dot(normal, path.start) - ball->radius,
				vec_dot(normal, path.velocity), normal.y * path.fall}};
	struct contact contact = {first_fall(&f, first->delay), ball, NULL, normal, velocity};
	double along = vec_dot(path_at(&path, contact.delay), span) / vec_dot(span, span);
	if (contact.delay < first->delay && along >= 0 && along <= 1)
		*first = contact;
	meet_circle(first, contact, path, ball->radius);
}

static void meet_all(struct brute_force *table, struct contact *first, struct ball *ball)
{
	double width = table->def.width, height = table->def.height;
	const struct vec corners[] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
	for (int i = 0; i < 4; i++)
		meet_face(table, first, ball, corners[i], corners[(i + 1) % 4], vec(0, 0));
	for (struct wall *wall = table->walls; wall < table->walls + table->wall_count; wall++) {
		meet_face(table, first, ball, wall->from, wall->to, wall->velocity);
		meet_face(table, first, ball, wall->to, wall->from, wall->velocity);
	}
	for (struct ball *other = table->balls; other < table->balls + table->ball_count; other++) {
		struct path path = path_from(table, ball, other->position, other->velocity);
		struct contact contact = {.ball = ball};
		if (isfinite(other->mass)) {
			path.fall = 0;
			contact.other = other;
		}
		if (!contact.other || other < ball)
			meet_circle(first, contact, path, ball->radius + other->radius);
	}
}

static void advance(struct brute_force *table, double seconds)
{
	for (struct ball *ball = table->balls; ball < table->balls + table->ball_count; ball++) {
		if (isinf(ball->mass))
			continue;
		struct path path = path_from(table, ball, vec(0, 0), vec(0, 0));
		ball->position = path_at(&path, seconds);
		ball->velocity.y += table->def.gravity * seconds;
	}
	for (struct wall *wall = table->walls; wall < table->walls + table->wall_count; wall++) {
		wall->from = vec_step(wall->from, wall->velocity, seconds);
		wall->to = vec_step(wall->to, wall->velocity, seconds);
	}
}

static void bounce(const struct contact *contact)
{
	struct ball *ball = contact->ball, *other = contact->other;
	double speed = vec_dot(vec_sub(ball->velocity, other ? other->velocity : contact->carry),
			       contact->normal);
	double share = other ? other->mass / (ball->mass + other->mass) : 1;
	ball->velocity = vec_step(ball->velocity, contact->normal, -2 * speed * share);
	if (other)
		other->velocity =
			vec_step(other->velocity, contact->normal, 2 * speed * (1 - share));
}

void brute_force_run(struct brute_force *table, double seconds)
{
	for (;; table->hits++) {
		struct contact first = {.delay = seconds};
		for (size_t i = 0; i < table->ball_count; i++)
			if (isfinite(table->balls[i].mass))
				meet_all(table, &first, &table->balls[i]);
		advance(table, first.delay);
		if (!first.ball)
			return;
		seconds -= first.delay;
		bounce(&first);
	}
}

struct brute_force brute_force_copy(const struct world *world, const struct world_def *def)
{
	struct brute_force table = {*def, .ball_count = world_ball_count(world),
				    .wall_count = world_wall_count(world)};
	assert_true(table.ball_count <= LENGTH(table.balls));
	assert_true(table.wall_count <= LENGTH(table.walls));
	for (size_t i = 0; i < table.ball_count; i++)
		table.balls[i] = world_ball(world, i);
	for (size_t i = 0; i < table.wall_count; i++)
		table.walls[i] = world_wall(world, i);
	return table;
}
