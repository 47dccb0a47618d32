#include "render/sprites/lines.h"

#include <string.h>

bool lines_next_run(const struct lines *lines, int y, int limit, struct run *run)
{
	int from = run->right;
	for (int word = from / WORD_PIXELS; from < limit; from = ++word * WORD_PIXELS) {
		uint64_t bits = lines->rows[word][y % BAND_ROWS] & lines_mask(word, from, limit);
		if (!bits)
			continue;
		int first = __builtin_ctzll(bits);
		uint64_t gaps = ~bits & (UINT64_MAX << first);
		int end = gaps ? __builtin_ctzll(gaps) : WORD_LINES;
		run->left = max_int(word * WORD_PIXELS + first * LINE_PIXELS, from);
		run->right = min_int(word * WORD_PIXELS + end * LINE_PIXELS, limit);
		return true;
	}
	return false;
}

bool lines_empty(const struct lines *lines)
{
	uint64_t any = 0;
	for (int word = 0; word < LINE_WORDS; word++)
		any |= lines->columns[word];
	return !any;
}

int lines_count(const struct lines *lines)
{
	int count = 0;
	for (int word = 0; word < LINE_WORDS; word++) {
		for (int row = 0; lines->columns[word] && row < BAND_ROWS; row++)
			count += __builtin_popcountll(lines->rows[word][row]);
	}
	return count;
}

int lines_count_columns(const struct lines *lines)
{
	int count = 0;
	for (int word = 0; word < LINE_WORDS; word++)
		count += lines->columns[word] ? __builtin_popcountll(lines->columns[word]) : 0;
	return count;
}

static uint64_t widen(uint64_t bits, int group)
{
	const uint64_t singles = UINT64_C(0x5555555555555555), pairs = UINT64_C(0x3333333333333333);
	bits |= (bits & singles) << 1 | (bits >> 1 & singles);
	return group == 2 ? bits : bits | (bits & pairs) << 2 | (bits >> 2 & pairs);
}

void lines_widen(struct lines *lines, int group, int width)
{
	for (int word = 0; group > 1 && word * WORD_PIXELS < width; word++) {
		uint64_t on_screen = lines_mask(word, 0, width);
		lines->columns[word] = widen(lines->columns[word], group) & on_screen;
		for (int row = 0; row < BAND_ROWS; row++)
			lines->rows[word][row] = widen(lines->rows[word][row], group) & on_screen;
	}
}

struct damage lines_extent(const struct lines *lines)
{
	struct damage extent = {BAND_ROWS, 0};
	for (int word = 0; word < LINE_WORDS; word++) {
		if (!lines->columns[word])
			continue;
		int top = 0, bottom = BAND_ROWS;
		while (!lines->rows[word][top])
			top++;
		while (!lines->rows[word][bottom - 1])
			bottom--;
		extent = (struct damage){min_int(extent.top, top), max_int(extent.bottom, bottom)};
	}
	return extent;
}

void lines_clear(struct lines *lines)
{
	for (int word = 0; word < LINE_WORDS; word++) {
		if (lines->columns[word])
			memset(lines->rows[word], 0, sizeof(lines->rows[word]));
		lines->columns[word] = 0;
	}
}
