/* Times a library's blitters under each plan for erasing and ordering, and checks their work. */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "app/statistics.h"
#include "base/alloc.h"
#include "base/util.h"
#include "blit_workload.h"

enum plan {
	PLAN_BOXES,        /* erase each old ball, and draw straight on the page */
	PLAN_SORTED_BOXES, /* the same, from the top down */
	PLAN_BANDS,        /* erase and draw a band of the page at a time */
	PLAN_STRIP, /* do so in a strip that stays in the cache, and stream that to the page */
	PLAN_COUNT
};

enum {
	ROWS = 32,
	BANDS = (HEIGHT + ROWS - 1) / ROWS,
};

struct trial {
	struct workload *workload;
	const struct blitter *blitter;
	enum plan plan;
	struct surface strip;
	void *targets[2][BANDS], *strip_target;
	struct stamp *stamps, *drawn[2];
	size_t starts[BANDS + 1];
};

/* By the band of each stamp's top, or into every band that it reaches. */
static void sort_into_bands(struct trial *trial, struct stamp *sorted, int reach)
{
	size_t next[BANDS] = {0}, count = trial->workload->count;
	for (const struct stamp *stamp = trial->stamps; stamp < trial->stamps + count; stamp++) {
		for (int band = stamp->y / ROWS; band <= (stamp->y + reach) / ROWS; band++)
			next[band]++;
	}
	for (int band = 0; band < BANDS; band++)
		trial->starts[band + 1] = trial->starts[band] + next[band];
	memcpy(next, trial->starts, sizeof(next));
	for (const struct stamp *stamp = trial->stamps; stamp < trial->stamps + count; stamp++) {
		for (int band = stamp->y / ROWS; band <= (stamp->y + reach) / ROWS; band++)
			sorted[next[band]++] = *stamp;
	}
}

static void draw_boxes(struct trial *trial, int index)
{
	const struct workload *workload = trial->workload;
	const struct surface page = workload->pages[index];
	const size_t side = workload->artwork.side;
	struct stamp *drawn = trial->drawn[index];
	for (const struct stamp *old = drawn; old < drawn + workload->count; old++) {
		size_t at = (size_t)old->y * page.stride + (size_t)old->x * page.bytes;
		for (size_t row = 0; row < side; row++, at += page.stride)
			memcpy(page.pixels + at, workload->backdrop.pixels + at, side * page.bytes);
	}
	if (trial->plan == PLAN_SORTED_BOXES)
		sort_into_bands(trial, drawn, 0);
	else
		memcpy(drawn, trial->stamps, workload->count * sizeof(*drawn));
	trial->blitter->draw(trial->targets[index][0], drawn, workload->count, 0);
}

static void draw_bands(struct trial *trial, int index)
{
	const struct workload *workload = trial->workload;
	const struct surface page = workload->pages[index];
	const bool apart = trial->plan == PLAN_STRIP;
	sort_into_bands(trial, trial->drawn[index], workload->artwork.side - 1);
	for (int band = 0; band < BANDS; band++) {
		size_t at = (size_t)band * ROWS * page.stride;
		size_t bytes = (size_t)min_int(ROWS, HEIGHT - band * ROWS) * page.stride;
		memcpy(apart ? trial->strip.pixels : page.pixels + at,
		       workload->backdrop.pixels + at, bytes);
		trial->blitter->draw(apart ? trial->strip_target : trial->targets[index][band],
				     trial->drawn[index] + trial->starts[band],
				     trial->starts[band + 1] - trial->starts[band], band * ROWS);
		if (apart)
			stream_lines(page.pixels + at, trial->strip.pixels, bytes);
	}
}

static void wrap_targets(struct trial *trial)
{
	trial->strip_target = trial->blitter->wrap(trial->strip);
	for (int index = 0; index < 2; index++) {
		const struct surface page = trial->workload->pages[index];
		memcpy(page.pixels, trial->workload->backdrop.pixels, (size_t)HEIGHT * page.stride);
		for (int band = 0; band < (trial->plan == PLAN_BANDS ? BANDS : 1); band++) {
			struct surface part = page;
			part.pixels += (size_t)band * ROWS * page.stride;
			if (trial->plan == PLAN_BANDS)
				part.height = min_int(ROWS, HEIGHT - band * ROWS);
			trial->targets[index][band] = trial->blitter->wrap(part);
		}
	}
}

static void check_page(const struct trial *trial, int index)
{
	const struct workload *workload = trial->workload;
	const struct surface page = workload->pages[index], truth = workload->pages[1 - index];
	workload_draw_plainly(workload, truth,
			      trial->plan < PLAN_BANDS ? trial->drawn[index] : trial->stamps);
	for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
		if (abs(surface_channel(page, i, 1) - surface_channel(truth, i, 1)) > 32)
			errx(1, "plan %d drew (%zu, %zu) wrongly", trial->plan, i % WIDTH,
			     i / WIDTH);
	}
}

static double time_way(struct workload *workload, int way, int frames)
{
	const size_t room = workload->count * (workload->artwork.side / ROWS + 2);
	struct trial trial = {
		workload,
		&blitters[way / PLAN_COUNT],
		way % PLAN_COUNT,
		surface_create(ROWS, workload->backdrop.bytes),
		.stamps = xcalloc(room, sizeof(struct stamp)),
		.drawn = {xcalloc(room, sizeof(struct stamp)), xcalloc(room, sizeof(struct stamp))},
	};
	trial.blitter->prepare(&workload->artwork);
	wrap_targets(&trial);
	/* A library may prepare each sprite for its target when it first draws it. */
	for (int look = 0; look < STAMPS && workload->artwork.sprites[look]; look++)
		trial.blitter->draw(trial.strip_target, &(struct stamp){.look = look}, 1, 0);
	double total = 0;
	for (int frame = -2; frame < frames; frame++) {
		workload_advance(workload);
		double started = cpu_milliseconds();
		workload_stamps(workload, trial.stamps);
		(trial.plan < PLAN_BANDS ? draw_boxes : draw_bands)(&trial, frame & 1);
		total += frame < 0 ? 0 : cpu_milliseconds() - started;
	}
	check_page(&trial, (frames - 1) & 1);
	free(trial.strip.pixels);
	free(trial.stamps);
	free(trial.drawn[0]);
	free(trial.drawn[1]);
	return total / frames;
}

int main(int argc, char **argv)
{
	static struct workload workload;
	workload_start(&workload, argc, argv);
	int count = 0;
	while (blitters[count].draw)
		count++;
	workload_report(&workload, count * PLAN_COUNT, time_way);
	return 0;
}
