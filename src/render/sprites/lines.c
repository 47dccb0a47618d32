#include "render/sprites/lines.h"

#include <string.h>

static int columns_in(int width)
{
	return (width + LINE_PIXELS - 1) / LINE_PIXELS;
}

uint32_t lines_widen(struct lines *lines, int group, int width)
{
	const int count = columns_in(width);
	uint32_t used = 0, *columns = lines->columns;
	for (const uint32_t *word = columns; word < columns + count; word += WORD_LINES) {
		for (int column = 0; column < WORD_LINES; column++)
			used |= word[column];
	}
	for (int apart = 1; used && apart < group; apart *= 2) {
		for (int column = 0; column < count; column++)
			columns[column] |= columns[column ^ apart];
	}
	return used;
}

/* Turns two squares of bits, side by side, about their diagonals, by swapping ever smaller blocks.
 */
static void transpose(uint64_t words[BAND_ROWS])
{
	uint64_t low = UINT64_C(0x0000ffff0000ffff);
#pragma GCC unroll 5
	for (int side = BAND_ROWS / 2; side > 0; side /= 2, low ^= low << side) {
		for (uint64_t *block = words; block < words + BAND_ROWS; block += side + side) {
			for (int i = 0; i < side; i++) {
				uint64_t swapped = (block[i] >> side ^ block[i + side]) & low;
				block[i] ^= swapped << side;
				block[i + side] ^= swapped;
			}
		}
	}
}

void lines_by_row(const struct lines *lines, int width, struct line_rows *rows)
{
	rows->count = 0;
	for (int word = 0; word * WORD_PIXELS < width; word++) {
		const uint32_t *columns = lines->columns + (ptrdiff_t)word * WORD_LINES;
		uint64_t *words = rows->words[word];
		for (int i = 0; i < BAND_ROWS; i++)
			words[i] = columns[i] | (uint64_t)columns[i + BAND_ROWS] << BAND_ROWS;
		transpose(words);
		for (int i = 0; i < BAND_ROWS; i++)
			rows->count += words[i] ? __builtin_popcountll(words[i]) : 0;
	}
}

void lines_clear(struct lines *lines, int width)
{
	memset(lines->columns, 0, columns_in(width) * sizeof(*lines->columns));
}

bool line_rows_next_run(const struct line_rows *rows, int y, int limit, struct run *run)
{
	int from = run->right;
	for (int word = from / WORD_PIXELS; from < limit; from = ++word * WORD_PIXELS) {
		uint64_t bits = line_rows_within(rows, word, y, from, limit);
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
