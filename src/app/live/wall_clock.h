/* The time of day, as far as the opening hours need it. */
#pragma once

#include <time.h>

#include "settings/hours.h"

struct wall_clock {
	struct hours hours;
	time_t minute_read; /* since 1970 */
	int minute_of_week; /* local, from Monday 00:00; -1 while the clock is unset */
};

/* `hours` must have passed hours_check(). */
void wall_clock_init(struct wall_clock *clock, const char *hours);
/* Reads the clock. True if the venue has opened or closed since it was last read. */
bool wall_clock_read(struct wall_clock *clock);
/* Microseconds until the venue opens or closes, if that is within a minute; else negative. */
int64_t wall_clock_notice(const struct wall_clock *clock);

/* False if the machine has no idea of the time. */
bool wall_clock_is_set(void);
