/*
 * Holds the show's clock to a real one, in microseconds that the caller reads.
 *
 * Updates fall due at a fixed period from a fixed origin, so neither work nor oversleeping makes
 * them drift. When drawing falls behind, up to five run without a frame; past that, time slows.
 */
#pragma once

#include <stdint.h>

enum {
	MAX_SKIPPED_FRAMES = 5
};

struct pacer {
	int64_t fps;
	int64_t origin_time, origin_tick; /* of update 0 */
	int64_t taken, next;              /* updates; they are not neighbours during a rest */
};

/* The updates to run before one frame, as the tick that each runs on to. */
struct stride {
	int count;
	uint64_t ticks[1 + MAX_SKIPPED_FRAMES];
	double rested; /* seconds before the first, for which no update was needed */
};

/* The show's clock stands at `tick`, and a frame of that is due at once. `fps` is 1 to 300. */
void pacer_start(struct pacer *pacer, int fps, uint64_t tick, int64_t now);
/* When the next update falls due. */
int64_t pacer_due(const struct pacer *pacer);
/* Takes the updates that are due, which may be none. */
struct stride pacer_advance(struct pacer *pacer, int64_t now);

/* After a frame: nothing will change for this many ticks, so one update may cover them all. */
void pacer_rest(struct pacer *pacer, uint64_t still_ticks);
/* Ends a rest, because something has happened. Run the show on to the tick that this returns. */
uint64_t pacer_wake(struct pacer *pacer, int64_t now);
