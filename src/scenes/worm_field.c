#include "scenes/worm_field.h"

#include "base/exact.h"
#include "base/util.h"

static const double step_length = (double)WORM_SPEED / TICKS_PER_SECOND;
static const double swerve_rate = 0.8; /* turns a second */

static double wrap(double value, double size)
{
	return value - size * floor(value / size);
}

static double shortest(double difference, double size)
{
	if (fabs(difference) <= size / 2)
		return difference;
	return difference - copysign(size, difference);
}

struct vec field_way(struct vec from, struct vec to)
{
	return vec(shortest(to.x - from.x, FIELD_WIDTH), shortest(to.y - from.y, FIELD_HEIGHT));
}

void field_drop_box(struct field *field, struct vec centre)
{
	field->boxes[field->boxes_dropped++ % FIELD_BOXES_KEPT] = centre;
}

size_t field_box_count(const struct field *field)
{
	return field->boxes_dropped < FIELD_BOXES_KEPT ? field->boxes_dropped : FIELD_BOXES_KEPT;
}

/* The body tapers to its tail, and a swelling runs down it as it crawls. */
struct segment_place field_segment(const struct field *field, size_t index)
{
	uint64_t step = field->steps + LENGTH(field->path) - index * WORM_STEPS_PER_SEGMENT;
	double along = (double)index / WORM_SEGMENTS;
	double swelling = exact_direction((double)field->steps / 260 - along * 2.5).y;
	double radius = (10.6 - 6 * along * along * along) * (1 + 0.07 * swelling);
	struct vec centre = field->path[step % LENGTH(field->path)];
	struct vec stride = field_way(field->path[(step - 1) % LENGTH(field->path)], centre);
	return (struct segment_place){centre,
				      vec_scale(stride, field->stuck ? 0 : TICKS_PER_SECOND),
				      index == 0 ? WORM_HEAD_RADIUS : radius};
}

static struct vec head_of(const struct field *field)
{
	return field->path[field->steps % LENGTH(field->path)];
}

/* How far a head at that place would be from the nearest box; negative if they overlap. */
static double clearance(const struct field *field, struct vec place)
{
	double nearest = FIELD_WIDTH * FIELD_WIDTH;
	for (size_t i = 0; i < field_box_count(field); i++) {
		struct vec way = field_way(place, field->boxes[i]);
		struct vec gap = {greater(0, fabs(way.x) - FIELD_BOX_SIDE / 2.0),
				  greater(0, fabs(way.y) - FIELD_BOX_SIDE / 2.0)};
		nearest = lesser(nearest, vec_dot(gap, gap));
	}
	return sqrt(nearest) - WORM_HEAD_RADIUS;
}

static double clearance_ahead(const struct field *field, double turn)
{
	struct vec direction = vec_turn(field->heading, exact_direction(turn));
	return lesser(clearance(field, vec_step(head_of(field), direction, 7)),
		      clearance(field, vec_step(head_of(field), direction, 18)));
}

/* Along an edge it would be half at each side of the field, so it turns to cross or to leave. */
static double bend_wanted(const struct field *field)
{
	const double margin = 45;
	struct vec head = head_of(field), course = exact_direction(field->course);
	bool near_side = head.x < margin || head.x > FIELD_WIDTH - margin;
	bool near_end = head.y < margin || head.y > FIELD_HEIGHT - margin;
	if (near_side == near_end)
		return field->whim;
	double along_edge = near_side ? course.y : course.x;
	return copysign(0.3 * along_edge, near_side ? -course.x * course.y : course.x * course.y);
}

static void choose_course(struct field *field, struct random *random)
{
	if (--field->whim_ticks <= 0) {
		field->whim = random_between(random, -0.28, 0.28);
		field->whim_ticks = (int)(random_between(random, 0.4, 1.4) * TICKS_PER_SECOND);
	}
	field->bend = lerp(field->bend, bend_wanted(field), 0.03);
	/* It keeps to the side that it chose, or it would dither in a corner. */
	if (!field->stuck && clearance_ahead(field, 0) > 1)
		field->swerve = 0;
	else if (!field->swerve)
		field->swerve = clearance_ahead(field, 0.1) > clearance_ahead(field, -0.1) ? 1 : -1;
	double rate = field->swerve ? field->swerve * swerve_rate : field->bend;
	field->course = wrap(field->course + rate / TICKS_PER_SECOND, 1);
}

void field_tick(struct field *field, struct random *random)
{
	choose_course(field, random);
	double sway = 0.085 * exact_direction((double)field->steps / 380).y;
	field->heading = exact_direction(field->course + sway);
	struct vec next = vec_step(head_of(field), field->heading, step_length);
	/* A box may be dropped so close that it touches the head, which can then only back out. */
	double room = clearance(field, next);
	field->stuck = room < 0 && room <= clearance(field, head_of(field));
	if (!field->stuck)
		field->path[++field->steps % LENGTH(field->path)] =
			vec(wrap(next.x, FIELD_WIDTH), wrap(next.y, FIELD_HEIGHT));
}

static bool starts_well(const struct field *field)
{
	const struct vec middle = {FIELD_WIDTH / 2.0, FIELD_HEIGHT / 2.0};
	for (size_t i = 0; i < WORM_SEGMENTS; i++) {
		double distance = vec_length(vec_sub(field_segment(field, i).centre, middle));
		if (distance < 70 || distance > 180)
			return false;
	}
	return true;
}

void field_init(struct field *field, struct random *random)
{
	do {
		struct vec *head = &field->path[field->steps % LENGTH(field->path)];
		*head = vec_step(vec(FIELD_WIDTH / 2.0, FIELD_HEIGHT / 2.0),
				 random_direction(random), 125);
		field->course = random_unit(random);
		for (size_t i = 0; i < LENGTH(field->path); i++)
			field_tick(field, random);
	} while (!starts_well(field));
}
