#include "render/sprites/send.h"

#include "render/sprites/lanes.h"

enum {
	LINES_AHEAD = 48 /* about as many as can be on their way from memory at once */
};

/* The common layouts get loops of their own, with constant shifts. */
enum layout {
	LAYOUT_XRGB8888,
	LAYOUT_XBGR8888,
	LAYOUT_RGB565,
	LAYOUT_RGB888,
	LAYOUT_OTHER,
};

struct packing {
	enum layout layout;
	int bytes;
	struct channel red, green, blue;
	uint32_t spare; /* the bits that hold no colour */
};

/* Repeats the eight bits below themselves, for channels longer than that. */
INLINE words pack_channel(words pixels, int shift, struct channel channel)
{
	words bits = pixels >> shift & 0xff;
	return (bits << 8 | bits) >> (16 - channel.length) << channel.offset;
}

INLINE words pack(const uint32_t *from, const struct packing *packing)
{
	words pixels = load(from);
	switch (packing->layout) {
	case LAYOUT_XRGB8888:
		return pixels | 0xff000000;
	case LAYOUT_XBGR8888:
		return (pixels >> 16 & 0xff) | (pixels & 0xff00) | pixels << 16 | 0xff000000;
	case LAYOUT_RGB565:
		return (pixels >> 8 & 0xf800) | (pixels >> 5 & 0x7e0) | (pixels >> 3 & 0x1f);
	case LAYOUT_RGB888:
		return pixels & 0xffffff;
	default:
		return pack_channel(pixels, 16, packing->red) |
		       pack_channel(pixels, 8, packing->green) |
		       pack_channel(pixels, 0, packing->blue) | packing->spare;
	}
}

INLINE void put(uint8_t *to, words vector, bool aligned)
{
	if (aligned)
		stream(to, vector);
	else
		store(to, vector);
}

INLINE void send_24_bits(uint8_t *to, const uint32_t *from, const struct packing *packing)
{
	uint32_t pixels[LINE_PIXELS];
#pragma GCC unroll 4
	for (int i = 0; i < LINE_PIXELS; i += LANES)
		store(pixels + i, pack(from + i, packing));
#pragma GCC unroll 4
	for (const uint32_t *four = pixels; four < pixels + LINE_PIXELS; four += 4, to += 12) {
		uint64_t head = four[0] | (uint64_t)four[1] << 24 | (uint64_t)four[2] << 48;
		uint32_t tail = four[2] >> 16 | four[3] << 8;
		memcpy(to, &head, sizeof(head));
		memcpy(to + sizeof(head), &tail, sizeof(tail));
	}
}

INLINE void send_line(uint8_t *to, const uint32_t *from, const struct packing *packing,
		      bool aligned)
{
	if (packing->bytes == 4) {
#pragma GCC unroll 4
		for (ptrdiff_t i = 0; i < LINE_PIXELS; i += LANES)
			put(to + 4 * i, pack(from + i, packing), aligned);
	} else if (packing->bytes == 2) {
#pragma GCC unroll 2
		for (ptrdiff_t i = 0; i < LINE_PIXELS; i += (ptrdiff_t)2 * LANES)
			put(to + 2 * i,
			    narrow(pack(from + i, packing), pack(from + i + LANES, packing)),
			    aligned);
	} else {
		send_24_bits(to, from, packing);
	}
}

INLINE void send_word(uint8_t *to, const uint32_t *from, uint64_t bits,
		      const struct packing *packing, bool aligned)
{
	for (; bits; bits &= bits - 1) {
		ptrdiff_t x = (ptrdiff_t)__builtin_ctzll(bits) * LINE_PIXELS;
		send_line(to + x * packing->bytes, from + x, packing, aligned);
	}
}

/* No CPU foresees scattered lines, and so they arrive while others are being sent. */
INLINE void prefetch_word(const uint32_t *from, uint64_t bits)
{
	for (; bits; bits &= bits - 1)
		__builtin_prefetch(from + (ptrdiff_t)__builtin_ctzll(bits) * LINE_PIXELS);
}

INLINE void copy_word(uint32_t *to, const uint32_t *from, uint64_t bits)
{
	for (; bits; bits &= bits - 1) {
		ptrdiff_t x = (ptrdiff_t)__builtin_ctzll(bits) * LINE_PIXELS;
#pragma GCC unroll 4
		for (int i = 0; i < LINE_PIXELS; i += LANES)
			store(to + x + i, load(from + x + i));
	}
}

/* The lines of one word of a row, which starts at pixel `x`. */
INLINE void send_part(const struct page *page, const uint32_t *from, int x, int y, uint64_t bits,
		      const struct packing *packing)
{
	uint8_t *to = page->pixels + (size_t)y * page->stride + (ptrdiff_t)x * packing->bytes;
	const ptrdiff_t whole = (page->width - x) & -LINE_PIXELS;
	const uint64_t ragged = whole < WORD_PIXELS ? UINT64_C(1) << whole / LINE_PIXELS : 0;
	/* Streaming part of a cache line costs more than storing it. */
	if ((uintptr_t)to % 64 == 0)
		send_word(to, from, bits & ~ragged, packing, true);
	else
		send_word(to, from, bits & ~ragged, packing, false);
	if (bits & ragged) {
		uint8_t line[4 * LINE_PIXELS];
		send_line(line, from + whole, packing, false);
		memcpy(to + whole * packing->bytes, line,
		       (page->width - x - whole) * packing->bytes);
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
	const int rows_ahead =
		min_int(LINES_AHEAD * BAND_ROWS / (next->rows.count + 1) + 1, BAND_ROWS);
	uint64_t fetched[LINE_WORDS] = {0};
	for (int row = -rows_ahead; row < BAND_ROWS; row++) {
		if (row + rows_ahead < BAND_ROWS && next->rows.count > 0)
			prefetch_row(next, row + rows_ahead, to.width, fetched);
		for (int x = 0, word = 0; row >= 0 && x < to.width; x += WORD_PIXELS, word++) {
			const uint64_t going = sent->rows.words[word][row],
				       coming = next->rows.words[word][row];
			if (going)
				send_part(&to, from.pixels + row * from.stride + x, x,
					  from.bounds.top + row, going, &packing);
			if (!coming || !copying)
				continue;
			const ptrdiff_t at = row * copy.stride + x;
			copy_word(copy.pixels + at, next->backdrop + x, coming & next->even[word]);
			copy_word(copy.pixels + at, next->backdrop + at,
				  coming & ~next->even[word]);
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
