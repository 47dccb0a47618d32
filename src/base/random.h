/*
 * A seeded random stream (SplitMix64), the same on every CPU. C does not fix the order in which
 * arguments and initialisers are evaluated, so draw at most once in a statement.
 */
#pragma once

#include <stdint.h>

#include "base/vec.h"

struct random {
	uint64_t state;
};

struct random random_seeded(uint64_t seed);
uint64_t random_bits(struct random *random);
/* From 0 up to, but never, 1. */
double random_unit(struct random *random);
double random_between(struct random *random, double low, double high);
/* From 0 to count - 1. */
uint32_t random_below(struct random *random, uint32_t count);
/* 1 or -1. */
double random_sign(struct random *random);
struct vec random_direction(struct random *random);
/* Rayleigh's law with scale 1: the length of a random_gauss(). */
double random_rayleigh(struct random *random);
/* Two independent normal deviates with variance 1. */
struct vec random_gauss(struct random *random);
