#include "render/sprites/send.h"

#include "render/sprites/pack.h"

enum {
	LINES_AHEAD = 48 /* about as many as can be on their way from memory at once */
};

/* Where one word of a row comes from in the backdrop. */
struct origin {
	const uint32_t *row, *first_row;
	uint64_t even;
	ptrdiff_t stride;
};

INLINE const uint32_t *origin_of(const struct origin *origin, ptrdiff_t line, int rows_down)
{
	const uint32_t *row = origin->row + rows_down * origin->stride;
	return (origin->even >> line & 1 ? origin->first_row : row) + line * LINE_PIXELS;
}

/* No CPU foresees scattered lines, and so they arrive while others are being sent. */
INLINE void prefetch_word(const uint32_t *from, uint64_t bits)
{
	for (; bits; bits &= bits - 1)
		__builtin_prefetch(from + (ptrdiff_t)__builtin_ctzll(bits) * LINE_PIXELS);
}

INLINE void copy_line(uint32_t *to, const uint32_t *from)
{
#pragma GCC unroll 4
	for (int i = 0; i < LINE_PIXELS; i += LANES)
		store(to + i, load(from + i));
}

INLINE void copy_word(uint32_t *to, const struct origin *origin, uint64_t bits)
{
	for (; bits; bits &= bits - 1) {
		const ptrdiff_t line = __builtin_ctzll(bits), x = line * LINE_PIXELS;
		copy_line(to + x, origin_of(origin, line, 0));
	}
}

/* With an `origin`, each line is replaced as it leaves, and the one below it is fetched. */
INLINE void send_word(uint8_t *to, uint32_t *from, uint64_t bits, const struct packing *packing,
		      bool aligned, const struct origin *origin)
{
	for (; bits; bits &= bits - 1) {
		const ptrdiff_t line = __builtin_ctzll(bits), x = line * LINE_PIXELS;
		if (origin)
			__builtin_prefetch(origin_of(origin, line, 1));
		send_line(to + x * packing->bytes, from + x, packing, aligned);
		if (origin)
			copy_line(from + x, origin_of(origin, line, 0));
	}
}

/* The lines of one word of a row, which starts at pixel `x`. */
INLINE void send_part(const struct page *page, uint32_t *from, int x, int y, uint64_t bits,
		      const struct packing *packing, const struct origin *origin)
{
	uint8_t *to = page->pixels + (size_t)y * page->stride + (ptrdiff_t)x * packing->bytes;
	const ptrdiff_t whole = (page->width - x) & -LINE_PIXELS;
	const uint64_t ragged = whole < WORD_PIXELS ? UINT64_C(1) << whole / LINE_PIXELS : 0;
	/* Streaming part of a cache line costs more than storing it. */
	if ((uintptr_t)to % 64 == 0)
		send_word(to, from, bits & ~ragged, packing, true, origin);
	else
		send_word(to, from, bits & ~ragged, packing, false, origin);
	if (bits & ragged) {
		uint8_t line[4 * LINE_PIXELS];
		send_word(line, from + whole, 1, packing, false, NULL);
		memcpy(to + whole * packing->bytes, line,
		       (page->width - x - whole) * packing->bytes);
		if (origin)
			copy_word(from, origin, ragged);
	}
}

INLINE void prefetch_row(const struct parcel *parcel, int row, int width,
			 uint64_t fetched[LINE_WORDS])
{
	for (int x = 0, word = 0; x < width; x += WORD_PIXELS, word++) {
		const uint64_t bits = parcel->rows.words[word][row];
		const uint64_t even = parcel_is_copy(parcel) ? parcel->even[word] : 0;
		prefetch_word(parcel->backdrop + x, bits & even & ~fetched[word]);
		prefetch_word(parcel->backdrop + row * parcel->canvas.stride + x, bits & ~even);
		fetched[word] |= bits;
	}
}

INLINE void send_band(const struct page *page, const struct parcel *sent, const struct parcel *next,
		      struct packing packing)
{
	const struct page to = *page;
	const struct canvas from = sent->canvas, copy = next->canvas;
	const bool copying = parcel_is_copy(next);
	const size_t used = (to.width + WORD_PIXELS - 1) / WORD_PIXELS * sizeof(*next->rows.words);
	/* As in a crowd, where one pass can do everything. */
	const bool alike = copying && from.pixels == copy.pixels &&
			   memcmp(sent->rows.words, next->rows.words, used) == 0;
	const int rows_ahead =
		min_int(LINES_AHEAD * BAND_ROWS / (next->rows.count + 1) + 1, BAND_ROWS);
	uint64_t fetched[LINE_WORDS] = {0};
	for (int row = -rows_ahead; row < BAND_ROWS; row++) {
		if (row + rows_ahead < (alike ? 1 : BAND_ROWS) && next->rows.count > 0)
			prefetch_row(next, row + rows_ahead, to.width, fetched);
		for (int x = 0, word = 0; row >= 0 && x < to.width; x += WORD_PIXELS, word++) {
			const uint64_t going = sent->rows.words[word][row],
				       coming = next->rows.words[word][row];
			if (!going && !coming)
				continue;
			uint32_t *drawn = from.pixels + row * from.stride + x;
			const struct origin origin = {next->backdrop + row * copy.stride + x,
						      next->backdrop + x, next->even[word],
						      copy.stride};
			if (alike) {
				send_part(&to, drawn, x, from.bounds.top + row, going, &packing,
					  &origin);
				continue;
			}
			if (going)
				send_part(&to, drawn, x, from.bounds.top + row, going, &packing,
					  NULL);
			if (copying)
				copy_word(copy.pixels + row * copy.stride + x, &origin, coming);
		}
	}
}

static uint32_t channel_mask(struct channel channel)
{
	return ((UINT32_C(1) << channel.length) - 1) << channel.offset;
}

static void send_lines(const struct page *page, const struct parcel *sent,
		       const struct parcel *next)
{
	const struct pixel_format *format = &page->format;
	uint32_t red = channel_mask(format->red), green = channel_mask(format->green);
	uint32_t blue = channel_mask(format->blue), all = UINT32_MAX >> (32 - 8 * format->bytes);
	bool native_order = red == 0xff0000 && green == 0xff00 && blue == 0xff;
	if (native_order && format->bytes == 4)
		send_band(page, sent, next,
			  (struct packing){.layout = LAYOUT_XRGB8888, .bytes = 4});
	else if (native_order)
		send_band(page, sent, next, (struct packing){.layout = LAYOUT_RGB888, .bytes = 3});
	else if (format->bytes == 4 && red == 0xff && green == 0xff00 && blue == 0xff0000)
		send_band(page, sent, next,
			  (struct packing){.layout = LAYOUT_XBGR8888, .bytes = 4});
	else if (format->bytes == 2 && red == 0xf800 && green == 0x7e0 && blue == 0x1f)
		send_band(page, sent, next, (struct packing){.layout = LAYOUT_RGB565, .bytes = 2});
	else
		send_band(page, sent, next,
			  (struct packing){LAYOUT_OTHER, format->bytes, format->red, format->green,
					   format->blue, all & ~(red | green | blue)});
}

static void finish_sending(void)
{
	stream_finish();
}

const struct sender SIMD_NAME(sender) = {
	.send = send_lines,
	.finish = finish_sending,
};
