#include "base/random.h"

#include "base/exact.h"
#include "base/util.h"

struct random random_seeded(uint64_t seed)
{
	/* Mixed once, so that no simple relation between two seeds makes their streams overlap. */
	struct random mixer = {seed};
	return (struct random){random_bits(&mixer)};
}

uint64_t random_bits(struct random *random)
{
	uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
	bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
	bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
	return bits ^ (bits >> 31);
}

double random_unit(struct random *random)
{
	return (double)(random_bits(random) >> 11) * 0x1p-53;
}

double random_between(struct random *random, double low, double high)
{
	return lerp(low, high, random_unit(random));
}

uint32_t random_below(struct random *random, uint32_t count)
{
	return (uint32_t)((random_bits(random) >> 32) * count >> 32);
}

double random_sign(struct random *random)
{
	return random_bits(random) >> 63 ? 1 : -1;
}

struct vec random_direction(struct random *random)
{
	return exact_direction(random_unit(random));
}

double random_rayleigh(struct random *random)
{
	return sqrt(-2 * exact_log(1 - random_unit(random)));
}

struct vec random_gauss(struct random *random)
{
	double length = random_rayleigh(random);
	return vec_scale(random_direction(random), length);
}
