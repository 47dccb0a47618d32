#include "scenes/history.h"

#include "base/util.h"

#include "scenes/gauges.h"

void history_add(struct history *history, double value)
{
	history->values[history->added++ % MAX_POINTS] = (float)value;
}

void history_plot(const struct history *history, struct series *series)
{
	uint64_t oldest = history->added > MAX_POINTS ? history->added - MAX_POINTS : 0;
	for (uint64_t i = oldest; i < history->added; i++)
		series_add(series, (double)(MAX_POINTS + i - history->added),
			   history->values[i % MAX_POINTS]);
}

double history_largest(const struct history *history)
{
	double largest = 0;
	for (size_t i = 0; i < MAX_POINTS; i++)
		largest = greater(largest, fabsf(history->values[i]));
	return largest;
}
