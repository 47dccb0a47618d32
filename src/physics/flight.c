#include "physics/flight.h"

/*
 * Under gravity this is a quartic. But a capsule is convex, so the ball cannot reach it before it
 * reaches the tangent that faces it, which is a quadratic. Stepping from tangent to tangent never
 * overshoots, and converges as Newton's method does.
 */
double flight_capsule_time(const struct flight *flight, const struct capsule *capsule,
			   double horizon)
{
	/* Only a ball that skims the surface, far closer than the promise, takes this many. */
	const int most_rounds = 1000;
	double reach = flight->radius + capsule->radius, touching = flight->radius * 0x1p-43;
	struct capsule local = {.to = vec_sub(capsule->to, capsule->from)};
	struct vec start = vec_sub(flight->position, capsule->from);
	double time = 0;
	for (int round = 0; round < most_rounds; round++) {
		double fallen = flight->gravity * time;
		struct vec velocity = vec_add(flight->velocity, vec(0, fallen));
		struct vec mean_velocity = vec_add(flight->velocity, vec(0, fallen / 2));
		struct vec offset = capsule_offset(&local, vec_step(start, mean_velocity, time));
		double distance = vec_length(offset), gap = distance - reach;
		struct vec normal = vec_scale(offset, 1 / distance);
		double speed = vec_dot(normal, velocity);
		double next = time + flight_gap_time(gap, speed, normal.y * flight->gravity, 0);
		if (!(next < horizon))
			return INFINITY;
		if (next == time || (gap <= touching && speed < 0))
			break;
		time = next;
	}
	return time;
}
