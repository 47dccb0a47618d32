#include "render/sprites/backdrop.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/alloc.h"

/* In small pages of memory, each row of a sprite would miss the TLB. */
static uint32_t *allocate_in_huge_pages(size_t pixels)
{
	const size_t huge_page = 2 << 20, bytes = pixels * sizeof(uint32_t);
	void *memory = memalign(huge_page, bytes);
	if (!memory)
		abort();
	madvise(memory, bytes, MADV_HUGEPAGE);
	return memset(memory, 0, bytes);
}

void backdrop_init(struct backdrop *backdrop, struct turn turn)
{
	/* An odd number of lines to a row spreads a sprite's rows over all the cache's sets. */
	ptrdiff_t lines = (turn.width + ROW_SLACK + LINE_PIXELS - 1) / LINE_PIXELS | 1;
	*backdrop = (struct backdrop){
		.turn = turn,
		.band_count = (turn.height + BAND_ROWS - 1) / BAND_ROWS,
		.stride = lines * LINE_PIXELS,
	};
	size_t band_pixels = backdrop->stride * BAND_ROWS;
	/* The row after the last may be prefetched. */
	backdrop->pixels =
		allocate_in_huge_pages(band_pixels * backdrop->band_count + backdrop->stride);
	backdrop->spare = xcalloc_aligned(band_pixels, sizeof(uint32_t));
	backdrop->even = xcalloc(backdrop->band_count, sizeof(*backdrop->even));
	backdrop->saved = xcalloc_aligned(band_pixels / 2, sizeof(uint32_t));
	for (int page = 0; page < MAX_PAGES; page++)
		backdrop->lacking[page] = xcalloc(backdrop->band_count, sizeof(struct lines));
}

void backdrop_finish(struct backdrop *backdrop)
{
	free(backdrop->pixels);
	free(backdrop->spare);
	free(backdrop->saved);
	free(backdrop->even);
	for (int page = 0; page < MAX_PAGES; page++)
		free(backdrop->lacking[page]);
}

struct canvas backdrop_band(const struct backdrop *backdrop, int band)
{
	int top = band * BAND_ROWS;
	return (struct canvas){
		backdrop->pixels + top * backdrop->stride,
		backdrop->stride,
		{0, top, backdrop->turn.width, min_int(top + BAND_ROWS, backdrop->turn.height)},
	};
}

static void take_run(struct backdrop *backdrop, struct bounds run, const uint32_t *from)
{
	if (bounds_empty(run))
		return;
	memcpy(backdrop->pixels + run.top * backdrop->stride + run.left, from,
	       (run.right - run.left) * sizeof(*from));
	for (int page = 0; page < MAX_PAGES; page++)
		lines_add(&backdrop->lacking[page][run.top / BAND_ROWS], run);
}

static void set_row(struct backdrop *backdrop, int left, int right, int y, const uint32_t *from)
{
	const uint32_t *row = backdrop->pixels + y * backdrop->stride;
	if (memcmp(row + left, from, (right - left) * sizeof(*from)) == 0)
		return;
	int start = left;
	for (int x = left, end; x < right; x = end) {
		end = min_int((x | (LINE_PIXELS - 1)) + 1, right);
		if (memcmp(row + x, from + (x - left), (end - x) * sizeof(*from)) == 0) {
			take_run(backdrop, (struct bounds){start, y, x, y + 1},
				 from + (start - left));
			start = end;
		}
	}
	take_run(backdrop, (struct bounds){start, y, right, y + 1}, from + (start - left));
}

static void survey(struct backdrop *backdrop, int band, int left, int right)
{
	const struct canvas canvas = backdrop_band(backdrop, band);
	for (int column = left / LINE_PIXELS; column * LINE_PIXELS < right; column++) {
		const uint32_t *first = canvas_at(&canvas, column * LINE_PIXELS, canvas.bounds.top);
		int y = canvas.bounds.bottom - 1;
		while (y > canvas.bounds.top &&
		       memcmp(first, canvas_at(&canvas, column * LINE_PIXELS, y),
			      LINE_PIXELS * sizeof(*first)) == 0)
			y--;
		uint64_t *word = &backdrop->even[band][column / WORD_LINES],
			 bit = UINT64_C(1) << column % WORD_LINES;
		*word = y == canvas.bounds.top ? *word | bit : *word & ~bit;
	}
}

void backdrop_set(struct backdrop *backdrop, struct rect area, const uint32_t *pixels,
		  size_t stride)
{
	const struct rect turned = turn_rect(&backdrop->turn, area);
	const struct bounds visible = turn_visible(&backdrop->turn, area);
	const struct walk whole = turn_walk(&backdrop->turn, area.width, area.height, stride);
	for (int top = visible.top, bottom; top < visible.bottom; top = bottom) {
		bottom = min_int((top | (BAND_ROWS - 1)) + 1, visible.bottom);
		struct walk walk = whole;
		walk.start +=
			(visible.left - turned.x) * walk.across + (top - turned.y) * walk.down;
		walk.width = visible.right - visible.left;
		walk.height = bottom - top;
		const uint32_t *rows = pixels + walk.start;
		ptrdiff_t down = walk.down;
		if (walk.across != 1) {
			walk_copy(&walk, pixels, backdrop->spare, backdrop->stride);
			rows = backdrop->spare;
			down = backdrop->stride;
		}
		for (int y = 0; y < walk.height; y++)
			set_row(backdrop, visible.left, visible.right, top + y, rows + y * down);
		survey(backdrop, top / BAND_ROWS, visible.left, visible.right);
	}
}
