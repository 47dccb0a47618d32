/* cmocka, with what it needs before it, and comparisons of doubles that a NaN fails. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#define assert_between(actual, low, high)                                                          \
	check_between((actual), (low), (high), #actual, __FILE__, __LINE__)
#define assert_near(actual, expected, tolerance)                                                   \
	assert_between(actual, (expected) - (tolerance), (expected) + (tolerance))
/* The tolerance is a share of the expected value. */
#define assert_close(actual, expected, share)                                                      \
	assert_near(actual, expected, fabs(expected) * (share))

void check_between(double actual, double low, double high, const char *text, const char *file,
		   int line);

/* Under `make test-full`: more seeds and longer runs. */
bool testing_fully(void);
/* Under the sanitizers or an emulator, where long statistical runs would only repeat themselves. */
bool testing_slowly(void);
