#include "base/exact.h"

#include <assert.h>

#include "base/util.h"

double exact_log(double x)
{
	assert(x > 0);
	int exponent;
	double mantissa = frexp(x, &exponent);
	if (mantissa < M_SQRT1_2) {
		mantissa *= 2;
		exponent--;
	}
	/* log m = 2 atanh s, and |s| < 0.172 makes twelve terms enough. */
	double s = (mantissa - 1) / (mantissa + 1);
	double sum = 0;
	for (int power = 23; power >= 1; power -= 2)
		sum = sum * s * s + 1.0 / power;
	return 2 * s * sum + exponent * M_LN2;
}

double exact_exp(double x)
{
	/* ln 2 in two parts, the first so short that its product with `doublings` is exact. */
	const double ln2_high = 0x1.62e42feep-1, ln2_low = 0x1.a39ef35793c76p-33;
	x = clamp(x, -750, 750);
	double doublings = floor(x / M_LN2 + 0.5);
	double rest = x - doublings * ln2_high - doublings * ln2_low;
	double sum = 1;
	for (int power = 14; power >= 1; power--)
		sum = 1 + sum * rest / power;
	return ldexp(sum, (int)doublings);
}

struct vec exact_direction(double turns)
{
	static const struct vec axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
	double quarters = 4 * (turns - floor(turns));
	double nearest = floor(quarters + 0.5);
	double angle = (quarters - nearest) * M_PI_2;
	struct vec series = {1, 1};
	for (int power = 18; power >= 2; power -= 2) {
		series.x = 1 - series.x * angle * angle / (power * (power - 1));
		series.y = 1 - series.y * angle * angle / (power * (power + 1));
	}
	return vec_turn(vec(series.x, series.y * angle), axes[(int)nearest % 4]);
}
