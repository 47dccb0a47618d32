/* The arithmetic of laying one colour over another, for the *.simd.c files. */
#pragma once

#include "render/sprites/lanes.h"

/* Each channel becomes (from * (256 - share) + to * share) / 256, rounded down. */
INLINE words mix(words from, words to, halves share)
{
	halves even = (((halves)to & 0xff) - ((halves)from & 0xff)) * share;
	halves odd = (((halves)to >> 8) - ((halves)from >> 8)) * share;
	return (words)((channels)from + (channels)(even >> 8 | (odd & 0xff00)));
}

/* Puts a value of under 16 bits in both halves of each pixel. */
INLINE halves twice(words value)
{
	return (halves)(value | value << 16);
}

/* `above` is premultiplied. */
INLINE words over(words below, words above)
{
	halves alpha = twice(above >> 24);
	return (words)((channels)mix(below, (words){0}, alpha + (alpha >> 7)) + (channels)above);
}
