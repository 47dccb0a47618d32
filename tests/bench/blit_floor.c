/* The floor: draws nothing, and only copies each line that really differs from what a page holds.
 */
#include <stdlib.h>
#include <string.h>

#include "app/statistics.h"
#include "base/alloc.h"
#include "base/util.h"
#include "blit_workload.h"

enum {
	DRAWN_FRAMES = 10, /* drawing them is slow, so their changes are used again and again */
	AHEAD = 32,        /* lines to prefetch */
};

struct changes {
	uint32_t *offsets;
	size_t count;
};

static struct changes changes_between(struct surface before, struct surface after)
{
	const size_t bytes = (size_t)HEIGHT * after.stride;
	struct changes changes = {xcalloc(bytes / LINE_BYTES + AHEAD, sizeof(uint32_t)), 0};
	for (size_t at = 0; at < bytes; at += LINE_BYTES) {
		if (memcmp(before.pixels + at, after.pixels + at, LINE_BYTES) != 0)
			changes.offsets[changes.count++] = at;
	}
	return changes;
}

static void find_changes(struct workload *workload, struct changes *changes)
{
	struct surface drawn[3];
	struct stamp *stamps = xcalloc(workload->count, sizeof(*stamps));
	struct workload hurried = *workload;
	hurried.paced = false;
	for (int i = 0; i < 3; i++)
		drawn[i] = surface_create(HEIGHT, workload->backdrop.bytes);
	for (int frame = 0; frame < DRAWN_FRAMES + 2; frame++) {
		workload_advance(&hurried);
		workload_stamps(workload, stamps);
		workload_draw_plainly(workload, drawn[frame % 3], stamps);
		if (frame >= 2)
			changes[frame - 2] =
				changes_between(drawn[(frame - 2) % 3], drawn[frame % 3]);
	}
	for (int i = 0; i < 3; i++)
		free(drawn[i].pixels);
	free(stamps);
}

static double time_way(struct workload *workload, int streaming, int frames)
{
	struct changes changes[DRAWN_FRAMES] = {0};
	find_changes(workload, changes);
	double total = 0;
	for (int frame = -2; frame < frames; frame++) {
		const struct changes *lines = &changes[max_int(frame, 0) % DRAWN_FRAMES];
		uint8_t *to = workload->pages[frame & 1].pixels, *from = workload->backdrop.pixels;
		workload_advance(workload);
		double started = cpu_milliseconds();
		for (const uint32_t *at = lines->offsets; at < lines->offsets + lines->count;
		     at++) {
			__builtin_prefetch(from + at[AHEAD]);
			if (streaming)
				stream_lines(to + *at, from + *at, LINE_BYTES);
			else
				memcpy(to + *at, from + *at, LINE_BYTES);
		}
		total += frame < 0 ? 0 : cpu_milliseconds() - started;
	}
	for (int frame = 0; frame < DRAWN_FRAMES; frame++)
		free(changes[frame].offsets);
	return total / frames;
}

int main(int argc, char **argv)
{
	static struct workload workload;
	workload_start(&workload, argc, argv);
	workload_report(&workload, 2, time_way);
	return 0;
}
