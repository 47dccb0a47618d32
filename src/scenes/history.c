#include "scenes/history.h"

#include "scenes/gauges.h"

void history_add(struct history *history, double value)
{
	history->values[history->added++ % MAX_POINTS] = (float)value;
}

void history_plot(const struct history *history, struct series *series)
{
	uint64_t oldest = history->added > MAX_POINTS ? history->added - MAX_POINTS : 0;
	for (uint64_t i = oldest; i < history->added; i++)
		series_add(series, (double)(i - oldest), history->values[i % MAX_POINTS]);
}
