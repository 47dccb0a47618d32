#include "app/live/wall_clock.h"

#include <glib.h>
#include <sys/stat.h>

enum {
	MINUTE = 60,
	START_OF_2025 = 1735689600,
	LONGEST_WAY_TO_INIT = 10 * MINUTE,
};

bool wall_clock_is_set(void)
{
	time_t now = time(NULL);
	/* systemd moves a clock that has lost its battery on to the moment of its own making. */
	struct timespec running;
	struct stat systemd;
	clock_gettime(CLOCK_BOOTTIME, &running);
	time_t boot = now - running.tv_sec;
	bool made_up = stat("/lib/systemd/systemd", &systemd) == 0 &&
		       boot <= systemd.st_mtime + 1 &&
		       boot > systemd.st_mtime - LONGEST_WAY_TO_INIT;
	return now >= START_OF_2025 && !made_up;
}

static int minute_of_week(time_t now)
{
	struct tm local;
	/* The owner may have chosen another time zone since. */
	tzset();
	if (!wall_clock_is_set() || !localtime_r(&now, &local))
		return -1;
	return ((local.tm_wday + 6) % 7 * 24 + local.tm_hour) * 60 + local.tm_min;
}

static bool is_open(const struct wall_clock *clock, int minute)
{
	return minute < 0 || hours_open(&clock->hours, minute % MINUTES_PER_WEEK);
}

void wall_clock_init(struct wall_clock *clock, const char *hours)
{
	*clock = (struct wall_clock){.minute_read = -1, .minute_of_week = -1};
	hours_parse(&clock->hours, hours, &(struct error){0});
	wall_clock_read(clock);
}

bool wall_clock_read(struct wall_clock *clock)
{
	time_t now = (time_t)(g_get_real_time() / G_USEC_PER_SEC);
	if (now / MINUTE == clock->minute_read)
		return false;
	bool was_open = is_open(clock, clock->minute_of_week);
	clock->minute_read = now / MINUTE;
	clock->minute_of_week = minute_of_week(now);
	return is_open(clock, clock->minute_of_week) != was_open;
}

int64_t wall_clock_notice(const struct wall_clock *clock)
{
	int minute = clock->minute_of_week;
	if (minute < 0 || is_open(clock, minute) == is_open(clock, minute + 1))
		return -1;
	int64_t next_minute = ((int64_t)clock->minute_read + 1) * MINUTE * G_USEC_PER_SEC;
	return MAX(0, next_minute - g_get_real_time());
}
