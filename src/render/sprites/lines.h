/* A set of the cache lines in one band: those that a page lacks. */
#pragma once

#include "base/page.h"
#include "render/sprites/sprite.h"

enum {
	WORD_LINES = 64,
	WORD_PIXELS = WORD_LINES * LINE_PIXELS,
	LINE_WORDS = MAX_SCREEN_SIDE / WORD_PIXELS,
};

struct lines {
	uint64_t columns[LINE_WORDS]; /* the union of the rows */
	uint64_t rows[LINE_WORDS][BAND_ROWS];
};

struct run {
	int left, right;
};

/* The bits of one word that stand for the pixels from `left` to `right`, some of which it holds. */
static inline uint64_t lines_mask(int word, int left, int right)
{
	int first = max_int((int)((unsigned)left / LINE_PIXELS) - word * WORD_LINES, 0);
	int last = min_int((int)((unsigned)(right - 1) / LINE_PIXELS) - word * WORD_LINES,
			   WORD_LINES - 1);
	return (UINT64_MAX << first) & (UINT64_MAX >> (WORD_LINES - 1 - last));
}

/* The area is within the band, and not empty. */
static inline void lines_add(struct lines *lines, struct bounds area)
{
	int top = (unsigned)area.top % BAND_ROWS, bottom = top + area.bottom - area.top;
	for (int word = (unsigned)area.left / WORD_PIXELS; word * WORD_PIXELS < area.right;
	     word++) {
		uint64_t mask = lines_mask(word, area.left, area.right);
		lines->columns[word] |= mask;
		for (int row = top; row < bottom; row++)
			lines->rows[word][row] |= mask;
	}
}

/* Whether any row has a line between these columns. */
static inline bool lines_cross(const struct lines *lines, int left, int right)
{
	uint64_t crossed = 0;
	for (int word = (unsigned)left / WORD_PIXELS; word * WORD_PIXELS < right; word++)
		crossed |= lines->columns[word] & lines_mask(word, left, right);
	return crossed != 0;
}

/* Finds the next run of pixels in row `y` after `run->right` and before `limit`. */
bool lines_next_run(const struct lines *lines, int y, int limit, struct run *run);
bool lines_empty(const struct lines *lines);
int lines_count(const struct lines *lines);
int lines_count_columns(const struct lines *lines);
/* Completes every group of 1, 2 or 4 neighbours that has a line in the set. */
void lines_widen(struct lines *lines, int group, int width);
/* The rows of the band that have a line, counted from its top. */
struct damage lines_extent(const struct lines *lines);
void lines_clear(struct lines *lines);
