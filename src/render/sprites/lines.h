/* Sets of the cache lines in one band: those that a page lacks. */
#pragma once

#include "base/page.h"
#include "render/sprites/sprite.h"

enum {
	WORD_LINES = 64,
	WORD_PIXELS = WORD_LINES * LINE_PIXELS,
	LINE_WORDS = MAX_SCREEN_SIDE / WORD_PIXELS,
};

_Static_assert(BAND_ROWS == 32, "a column of lines is one uint32_t");

/* Collected by the column, with a bit for each row, as a sprite is many rows but few lines wide. */
struct lines {
	uint32_t columns[MAX_SCREEN_SIDE / LINE_PIXELS];
};

/* Drawn and sent by the row, which is the order of memory. */
struct line_rows {
	uint64_t words[LINE_WORDS][BAND_ROWS];
	int count;
};

struct run {
	int left, right;
};

static inline uint32_t lines_of_rows(int top, int bottom)
{
	return UINT32_MAX >> (BAND_ROWS - (bottom - top)) << (unsigned)top % BAND_ROWS;
}

/* The first and last columns need no branch, and there is seldom another. */
static inline void lines_add_span(struct lines *lines, unsigned left, unsigned right, uint32_t rows)
{
	unsigned first = left / LINE_PIXELS, last = (right - 1) / LINE_PIXELS;
	lines->columns[first] |= rows;
	lines->columns[(first + last) / 2] |= rows;
	lines->columns[last] |= rows;
	for (unsigned column = first + 1; last - first > 2 && column < last; column++)
		lines->columns[column] |= rows;
}

/* The area is within the band, and not empty. */
static inline void lines_add(struct lines *lines, struct bounds area)
{
	lines_add_span(lines, area.left, area.right, lines_of_rows(area.top, area.bottom));
}

/* Whether the area, which is as for lines_add(), has any of the lines. */
static inline bool lines_cross(const struct lines *lines, struct bounds area)
{
	uint32_t rows = lines->columns[(unsigned)(area.right - 1) / LINE_PIXELS];
	int column = (unsigned)area.left / LINE_PIXELS;
	do
		rows |= lines->columns[column++];
	while ((column + 1) * LINE_PIXELS < area.right);
	return rows & lines_of_rows(area.top, area.bottom);
}

/* Completes every group of 1, 2 or 4 neighbours that has a line, and returns the rows in use. */
uint32_t lines_widen(struct lines *lines, int group, int width);
void lines_by_row(const struct lines *lines, int width, struct line_rows *rows);
void lines_clear(struct lines *lines, int width);

/* The lines of one word of row `y` that hold pixels from `left` to `right`, as some must. */
static inline uint64_t line_rows_within(const struct line_rows *rows, int word, int y, int left,
					int right)
{
	int first = max_int((int)((unsigned)left / LINE_PIXELS) - word * WORD_LINES, 0);
	int last = min_int((int)((unsigned)(right - 1) / LINE_PIXELS) - word * WORD_LINES,
			   WORD_LINES - 1);
	return rows->words[word][(unsigned)y % BAND_ROWS] & (UINT64_MAX << first) &
	       (UINT64_MAX >> (WORD_LINES - 1 - last));
}

/* Finds the next run of pixels in row `y` after `run->right` and before `limit`. */
bool line_rows_next_run(const struct line_rows *rows, int y, int limit, struct run *run);
