/* The drawing workload, as the peers see it: a sandbox's balls in free flight over two pages. */
#pragma once

#include "blit.h"

enum {
	WIDTH = 1920,
	HEIGHT = 1080,
	LINE_BYTES = 64,
};

struct workload {
	struct flyer {
		float x, y, vx, vy;
		int colour;
	} * flyers;
	size_t count;
	struct artwork artwork;
	struct surface backdrop, pages[2];
	int frames;
	bool paced;
	int way; /* or -1, to find the fastest */
};

/* From the arguments CONFIGURATION FORMAT FRAMES paced|flat-out [WAY]. Exits if they are wrong. */
void workload_start(struct workload *workload, int argc, char **argv);
/* Moves the balls, and sleeps if paced. */
void workload_advance(struct workload *workload);
void workload_stamps(const struct workload *workload, struct stamp *stamps);
/* Draws a whole frame slowly, with no library. */
void workload_draw_plainly(const struct workload *workload, struct surface target,
			   const struct stamp *stamps);
/* Tries each way briefly, unless one was given, and prints the fastest's ms a frame and number. */
void workload_report(struct workload *workload, int ways,
		     double (*time_way)(struct workload *workload, int way, int frames));

struct surface surface_create(int height, int bytes);
/* The 8-bit value of channel 0 (blue), 1 or 2 of the pixel with this index. */
int surface_channel(struct surface surface, size_t index, int channel);
/* Copies whole lines past the cache. */
void stream_lines(uint8_t *to, const uint8_t *from, size_t bytes);
