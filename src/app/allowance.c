#include "app/allowance.h"

enum {
	WATCH_TICKS = 2 * TICKS_PER_SECOND
};

/* Shares of one core. About half leaves room for a story's busiest moment, and keeps a board cool.
 */
static const double too_busy = 0.6, comfortable = 0.4, least_share = 0.01;

double allowance_watch(struct allowance *allowance, const struct stage *stage, double frame_ms,
		       double share)
{
	/* Set-up, and frames in which the scene stands still, say nothing of its cost. */
	bool advanced = stage->serial == allowance->stage && stage->ticks > allowance->last_tick;
	allowance->last_tick = stage->ticks;
	if (stage->serial != allowance->stage)
		*allowance = (struct allowance){stage->serial, 0, stage->ticks, stage->ticks};
	if (!advanced || !stage->counts_automatically)
		return share;
	allowance->busy_ms += frame_ms;
	uint64_t ticks = stage->ticks - allowance->from_tick;
	if (ticks < WATCH_TICKS)
		return share;
	double load = allowance->busy_ms / 1000 * TICKS_PER_SECOND / (double)ticks;
	allowance->busy_ms = 0;
	allowance->from_tick = stage->ticks;
	if (load <= too_busy)
		return share;
	return clamp(stage->venue.allowance * comfortable / load, least_share, share);
}
