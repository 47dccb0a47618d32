/*
 * Functions that give the same bits on every CPU, which libm's do not. They use only arithmetic
 * that IEEE 754 defines exactly, and are accurate to a few units in the last place.
 */
#pragma once

#include "base/vec.h"

/* x must be positive and finite. */
double exact_log(double x);
double exact_exp(double x);
/* The unit vector (cos, sin) at this many whole turns from the x axis. */
struct vec exact_direction(double turns);
