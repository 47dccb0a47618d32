/* The loop's counts, rates and costs, in constant memory however long it runs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	RATE_SAMPLES = 10,
	COST_BINS = 1024
};

struct statistics {
	uint64_t frames, updates, skipped;
	uint64_t updates_since_frame;
	double seconds;
	double rested; /* of those, while a still picture needed no frames: no part of the rates */

	/* CPU time. The first frame on a screen loads fonts and paints the backdrop: it is set-up.
	 */
	double physics_ms, draw_ms, first_frame_ms, worst_frame_ms;
	uint64_t frame_costs[COST_BINS]; /* counts, on a logarithmic scale */

	struct rate_sample {
		double seconds;
		uint64_t frames, updates;
	} samples[RATE_SAMPLES + 1];
	size_t samples_taken;
};

struct rates {
	double fps, ups;
};

/* The CPU time of all the program's threads. */
double cpu_milliseconds(void);

void statistics_count_update(struct statistics *statistics);
void statistics_count_frame(struct statistics *statistics);
void statistics_add_cost(struct statistics *statistics, double physics_ms, double draw_ms);
/* True if it took a sample of the rates, as it does each second. */
bool statistics_mark_time(struct statistics *statistics, double seconds);

/* The mean of the last ten samples. */
struct rates statistics_recent_rates(const struct statistics *statistics);
struct rates statistics_overall_rates(const struct statistics *statistics);
/* The cost that this share of the frames stayed under, to within 1%. */
double statistics_frame_ms(const struct statistics *statistics, double share);
