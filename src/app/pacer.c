#include "app/pacer.h"

#include "base/util.h"

enum {
	SECOND = 1000000,
	LONGEST_REST = 3600 * TICKS_PER_SECOND
};

static int64_t divide_up(int64_t dividend, int64_t divisor)
{
	return (dividend + divisor - 1) / divisor;
}

static uint64_t tick_of(const struct pacer *pacer, int64_t update)
{
	return (uint64_t)(pacer->origin_tick + update * TICKS_PER_SECOND / pacer->fps);
}

void pacer_start(struct pacer *pacer, int fps, uint64_t tick, int64_t now)
{
	*pacer = (struct pacer){fps, now, (int64_t)tick, .taken = -1};
}

int64_t pacer_due(const struct pacer *pacer)
{
	return pacer->origin_time + divide_up(pacer->next * SECOND, pacer->fps);
}

struct stride pacer_advance(struct pacer *pacer, int64_t now)
{
	struct stride stride = {0};
	while (pacer_due(pacer) <= now && stride.count < (int)LENGTH(stride.ticks)) {
		stride.rested += (double)(pacer->next - pacer->taken - 1) / (double)pacer->fps;
		pacer->taken = pacer->next++;
		stride.ticks[stride.count++] = tick_of(pacer, pacer->taken);
	}
	/* What could not be made up is forgotten, or the show would race once the load had passed.
	 */
	if (pacer_due(pacer) < now)
		pacer->origin_time += now - pacer_due(pacer);
	return stride;
}

void pacer_rest(struct pacer *pacer, uint64_t still_ticks)
{
	int64_t change = (int64_t)tick_of(pacer, pacer->taken) - pacer->origin_tick + 1 +
			 (still_ticks < LONGEST_REST ? (int64_t)still_ticks : LONGEST_REST);
	pacer->next = divide_up(change * pacer->fps, TICKS_PER_SECOND);
}

uint64_t pacer_wake(struct pacer *pacer, int64_t now)
{
	int64_t current = (now - pacer->origin_time) * pacer->fps / SECOND;
	if (current < pacer->next)
		pacer->next = current > pacer->taken ? current : pacer->taken + 1;
	/* Further updates that are overdue are left to pacer_advance(), which limits them. */
	return tick_of(pacer, current < pacer->next ? current : pacer->next);
}
