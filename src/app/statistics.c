#include "app/statistics.h"

#include <math.h>
#include <time.h>

#include "base/util.h"

/* The bins run from a microsecond to a minute. */
static const double cheapest_ms = 1e-3, bins_per_doubling = 40;

double cpu_milliseconds(void)
{
	struct timespec time;
	clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
	return (double)time.tv_sec * 1e3 + (double)time.tv_nsec * 1e-6;
}

void statistics_count_update(struct statistics *statistics)
{
	statistics->updates++;
	statistics->updates_since_frame++;
}

void statistics_count_frame(struct statistics *statistics)
{
	statistics->frames++;
	if (statistics->updates_since_frame > 1)
		statistics->skipped += statistics->updates_since_frame - 1;
	statistics->updates_since_frame = 0;
}

void statistics_add_cost(struct statistics *statistics, double physics_ms, double draw_ms)
{
	double cost = physics_ms + draw_ms;
	statistics->physics_ms += physics_ms;
	statistics->draw_ms += draw_ms;
	statistics->worst_frame_ms = greater(statistics->worst_frame_ms, cost);
	double bin = log2(greater(1, cost / cheapest_ms)) * bins_per_doubling;
	statistics->frame_costs[min_int((int)bin, COST_BINS - 1)]++;
}

static const struct rate_sample *sample_at(const struct statistics *statistics, size_t index)
{
	return &statistics->samples[index % LENGTH(statistics->samples)];
}

bool statistics_mark_time(struct statistics *statistics, double seconds)
{
	statistics->seconds = seconds;
	seconds -= statistics->rested;
	size_t taken = statistics->samples_taken;
	if (taken > 0 && floor(seconds) <= floor(sample_at(statistics, taken - 1)->seconds))
		return false;
	statistics->samples[statistics->samples_taken++ % LENGTH(statistics->samples)] =
		(struct rate_sample){seconds, statistics->frames, statistics->updates};
	return taken > 0;
}

static struct rates rates_between(const struct rate_sample *from, const struct rate_sample *to)
{
	double seconds = to->seconds - from->seconds;
	if (seconds <= 0)
		return (struct rates){0};
	return (struct rates){(double)(to->frames - from->frames) / seconds,
			      (double)(to->updates - from->updates) / seconds};
}

struct rates statistics_recent_rates(const struct statistics *statistics)
{
	size_t last = statistics->samples_taken > 0 ? statistics->samples_taken - 1 : 0;
	return rates_between(sample_at(statistics, last > RATE_SAMPLES ? last - RATE_SAMPLES : 0),
			     sample_at(statistics, last));
}

struct rates statistics_overall_rates(const struct statistics *statistics)
{
	/* The frame at time 0 opens the first period, and is not one. */
	return rates_between(&(struct rate_sample){.frames = statistics->frames > 0},
			     &(struct rate_sample){statistics->seconds - statistics->rested,
						   statistics->frames, statistics->updates});
}

double statistics_frame_ms(const struct statistics *statistics, double share)
{
	uint64_t total = 0, seen = 0;
	for (size_t bin = 0; bin < COST_BINS; bin++)
		total += statistics->frame_costs[bin];
	for (int bin = 0; bin < COST_BINS && total > 0; bin++) {
		seen += statistics->frame_costs[bin];
		if ((double)seen >= share * (double)total)
			return lesser(cheapest_ms * exp2((bin + 0.5) / bins_per_doubling),
				      statistics->worst_frame_ms);
	}
	return 0;
}
