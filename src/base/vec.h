/* Points and vectors in the plane. y points down. */
#pragma once

#include <math.h>

struct vec {
	double x, y;
};

static inline struct vec vec(double x, double y)
{
	return (struct vec){x, y};
}

static inline struct vec vec_add(struct vec a, struct vec b)
{
	return vec(a.x + b.x, a.y + b.y);
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
	return vec(a.x - b.x, a.y - b.y);
}

static inline struct vec vec_scale(struct vec a, double factor)
{
	return vec(a.x * factor, a.y * factor);
}

/* a + b * factor */
static inline struct vec vec_step(struct vec a, struct vec b, double factor)
{
	return vec_add(a, vec_scale(b, factor));
}

static inline double vec_dot(struct vec a, struct vec b)
{
	return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(struct vec a, struct vec b)
{
	return a.x * b.y - a.y * b.x;
}

static inline double vec_length(struct vec a)
{
	return sqrt(vec_dot(a, a));
}

/* Turns `a` by the angle of the unit vector `turn`. */
static inline struct vec vec_turn(struct vec a, struct vec turn)
{
	return vec(a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x);
}
