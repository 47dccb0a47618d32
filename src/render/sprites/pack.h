/* From a line of the picture in RAM to the page's format, for send.simd.c. */
#pragma once

#include "base/page.h"
#include "render/sprites/lanes.h"
#include "render/sprites/sprite.h"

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
