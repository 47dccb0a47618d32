#include "physics/pairs.h"

#include <string.h>

/* 32-bit NEON has no doubles. Every lane does the same IEEE arithmetic, so the sets agree. */
#if defined(SIMD_IS_PLAIN) || !(defined(__x86_64__) || defined(__aarch64__))
#define LANES 1
#elif defined(__AVX2__)
#define LANES 4
#else
#define LANES 2
#endif

typedef double lanes __attribute__((vector_size(8 * LANES)));
typedef int64_t mask __attribute__((vector_size(8 * LANES)));
typedef double couple __attribute__((vector_size(16)));

struct vec_lanes {
	lanes x, y;
};

static inline lanes choose(mask condition, lanes yes, lanes no)
{
	return (lanes)((condition & (mask)yes) | (~condition & (mask)no));
}

/* The compiler makes one instruction of this loop. */
static inline lanes root(lanes a)
{
#pragma GCC unroll 4
	for (int lane = 0; lane < LANES; lane++)
		a[lane] = sqrt(a[lane]);
	return a;
}

static inline lanes least(lanes a, lanes b)
{
	return choose((mask)(a < b), a, b);
}

static inline lanes spread(double value)
{
	return value - (lanes){0};
}

static inline lanes least_of_all(lanes a)
{
#if LANES == 4
	a = least(a, __builtin_shufflevector(a, a, 2, 3, 0, 1));
	a = least(a, __builtin_shufflevector(a, a, 1, 0, 3, 2));
#elif LANES == 2
	a = least(a, __builtin_shufflevector(a, a, 1, 0));
#endif
	return a;
}

/* The two doubles at this offset in each listed body. */
static inline struct vec_lanes load(const struct body *bodies, const uint32_t *ids, size_t offset)
{
	couple rows[LANES];
#pragma GCC unroll 4
	for (int lane = 0; lane < LANES; lane++)
		memcpy(&rows[lane], (const char *)&bodies[ids[lane]] + offset, sizeof(couple));
#if LANES == 4
	lanes even = __builtin_shufflevector(rows[0], rows[2], 0, 1, 2, 3);
	lanes odd = __builtin_shufflevector(rows[1], rows[3], 0, 1, 2, 3);
	return (struct vec_lanes){__builtin_shufflevector(even, odd, 0, 4, 2, 6),
				  __builtin_shufflevector(even, odd, 1, 5, 3, 7)};
#elif LANES == 2
	return (struct vec_lanes){{rows[0][0], rows[1][0]}, {rows[0][1], rows[1][1]}};
#else
	return (struct vec_lanes){{rows[0][0]}, {rows[0][1]}};
#endif
}

static inline lanes delays(const struct body *bodies, const struct body *self, const uint32_t *ids,
			   double now)
{
	struct vec_lanes origin = load(bodies, ids, offsetof(struct body, origin));
	struct vec_lanes velocity = load(bodies, ids, offsetof(struct body, velocity));
	lanes reach = load(bodies, ids, offsetof(struct body, radius)).x + self->radius;
	lanes vx = velocity.x - self->velocity.x, vy = velocity.y - self->velocity.y;
	lanes x = origin.x - self->origin.x + vx * now, y = origin.y - self->origin.y + vy * now;

	lanes approach = x * vx + y * vy, miss = x * vy - y * vx, reach2 = reach * reach;
	/* In this form it keeps its digits when the balls are far apart. */
	lanes discriminant = reach2 * (vx * vx + vy * vy) - miss * miss;
	mask meets = (mask)(approach < 0) & (mask)(discriminant > 0);
	lanes gap = x * x + y * y - reach2;
	/* Overlapping and approaching: now. */
	gap = (lanes)((mask)gap & (mask)(gap > 0));
	lanes delay = gap / (root((lanes)((mask)discriminant & meets)) - approach);
	return choose(meets, delay, spread(INFINITY));
}

static struct meeting first(const struct body *bodies, uint32_t self, uint32_t *others,
			    size_t count, double now)
{
	/* A ball never approaches itself. */
	for (int i = 0; i < LANES; i++)
		others[count + i] = self;
	lanes place, best_place = {0}, best = spread(INFINITY);
#pragma GCC unroll 4
	for (int lane = 0; lane < LANES; lane++)
		place[lane] = lane;
	size_t done = 0;
	do {
		lanes delay = delays(bodies, &bodies[self], others + done, now);
		best_place = choose((mask)(delay < best), place, best_place);
		best = least(delay, best);
		place += LANES;
		done += LANES;
	} while (done < count);
	lanes soonest = least_of_all(best);
	best_place = least_of_all(choose((mask)(best == soonest), best_place, place));
	return (struct meeting){soonest[0], others[(int32_t)best_place[0]]};
}

const struct pair_test SIMD_NAME(pair_test) = {first};
