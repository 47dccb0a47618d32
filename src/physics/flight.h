/* The geometry of a ball's flight towards things that do not fall. */
#pragma once

#include "base/util.h"
#include "base/vec.h"

/* All points within `radius` of a segment: a wall has no radius, and a ball no length. */
struct capsule {
	struct vec from, to;
	double radius;
};

static inline struct capsule capsule_round(struct vec centre, double radius)
{
	return (struct capsule){centre, centre, radius};
}

/* The shortest way from the capsule's segment to a point. */
static inline struct vec capsule_offset(const struct capsule *capsule, struct vec point)
{
	struct vec span = vec_sub(capsule->to, capsule->from);
	struct vec offset = vec_sub(point, capsule->from);
	double along = vec_dot(offset, span), length2 = vec_dot(span, span);
	if (along <= 0)
		return offset;
	if (along >= length2)
		return vec_sub(point, capsule->to);
	return vec_scale(vec(-span.y, span.x), vec_cross(span, offset) / length2);
}

/*
 * How long until a gap closes, given its rate of growth and the rate of that; INFINITY for never.
 * A gap that round-off has made negative closes as soon as it stops growing. A gap that would
 * reopen before it is `graze` deep does not count.
 */
static inline double flight_gap_time(double gap, double speed, double acceleration, double graze)
{
	double discriminant = speed * speed - 2 * acceleration * gap;
	if (speed < 0) {
		if (acceleration > 0 && discriminant <= 2 * acceleration * graze)
			return INFINITY;
		return gap > 0 ? 2 * gap / (sqrt(discriminant) - speed) : 0;
	}
	if (acceleration >= 0)
		return INFINITY;
	return (speed + sqrt(greater(discriminant, 0))) / -acceleration;
}

struct flight {
	struct vec position, velocity;
	double radius, gravity;
};

/* How long until the ball meets the capsule; INFINITY if not within `horizon`. */
double flight_capsule_time(const struct flight *flight, const struct capsule *capsule,
			   double horizon);
