#include "scenes/wander.h"

#include "base/exact.h"
#include "base/util.h"

void wander_follow(struct wander *wander, struct vec position)
{
	for (int lag = 0; lag < WANDER_LAGS && wander->ticks >= 1u << lag; lag++) {
		struct vec before =
			wander->positions[(wander->ticks - (1u << lag)) % WANDER_MEMORY];
		struct vec gone = vec_sub(position, before);
		wander->squares[lag] += vec_dot(gone, gone);
	}
	wander->positions[wander->ticks++ % WANDER_MEMORY] = position;
}

double wander_seconds(int lag)
{
	return (double)(1 << lag) / TICKS_PER_SECOND;
}

double wander_square(const struct wander *wander, int lag)
{
	if (wander->ticks < 2u << lag)
		return NAN;
	return wander->squares[lag] / (double)(wander->ticks - (1u << lag));
}

double wander_exponent(const struct wander *wander, int lag)
{
	double first = wander_square(wander, lag), last = wander_square(wander, lag + 2);
	return first > 0 && last > 0 ? exact_log(last / first) / exact_log(4) : NAN;
}
