/*
 * Vectors of pixels, for the *.simd.c files. They are GCC's own, so one source serves every
 * instruction set; here are the few operations that C has no operator for. The plain set's
 * vectors hold one pixel.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(SIMD_IS_PLAIN)
#define LANES 1
#elif defined(__AVX2__)
#include <immintrin.h>
#define LANES 8
#define X86(name) _mm256_##name
typedef __m256i native;
#elif defined(__SSE2__)
#include <emmintrin.h>
#define LANES 4
#define X86(name) _mm_##name
typedef __m128i native;
#else
#include <arm_neon.h>
#define LANES 4
#define NEON
#endif

#define INLINE static inline __attribute__((always_inline))

/* The same bits, seen as whole pixels, as two halves a pixel, and as four channels. */
typedef uint32_t words __attribute__((vector_size(4 * LANES)));
typedef uint16_t halves __attribute__((vector_size(4 * LANES)));
typedef int16_t signed_halves __attribute__((vector_size(4 * LANES)));
typedef uint8_t channels __attribute__((vector_size(4 * LANES)));

/* A block is a vector's worth of pixels, folded to fit small sprites closely. */
enum {
	BLOCK_WIDTH = LANES == 8 ? LANES / 2 : LANES,
	BLOCK_HEIGHT = LANES / BLOCK_WIDTH
};

INLINE words load(const void *from)
{
	words vector;
	memcpy(&vector, from, sizeof(vector));
	return vector;
}

INLINE void store(void *to, words vector)
{
	memcpy(to, &vector, sizeof(vector));
}

INLINE words all_words(uint32_t value)
{
	return (words){0} + value;
}

INLINE halves all_halves(int value)
{
	return (halves){0} + (uint16_t)value;
}

/* Each pixel's place in the vector, in both of its halves. */
INLINE halves places(void)
{
	static const uint16_t numbers[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7};
	return (halves)load(numbers);
}

INLINE words load_block(const uint32_t *from, ptrdiff_t stride)
{
#if LANES == 8
	return (words)_mm256_loadu2_m128i((const void *)(from + stride), (const void *)from);
#else
	(void)stride;
	return load(from);
#endif
}

INLINE void store_block(uint32_t *to, ptrdiff_t stride, words block)
{
#if LANES == 8
	_mm256_storeu2_m128i((void *)(to + stride), (void *)to, (native)block);
#else
	(void)stride;
	store(to, block);
#endif
}

/* Stores to an aligned place without first reading its line into the cache. */
INLINE void stream(void *to, words vector)
{
#if LANES == 8
	_mm256_stream_si256(to, (native)vector);
#elif defined(X86)
	_mm_stream_si128(to, (native)vector);
#else
	store(to, vector);
#endif
}

INLINE void stream_finish(void)
{
#if defined(X86)
	_mm_sfence();
#endif
}

/* a - b, or 0. */
INLINE halves excess(halves a, halves b)
{
#if defined(X86)
	return (halves)X86(subs_epu16)((native)a, (native)b);
#elif defined(NEON)
	return (halves)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
#else
	return (a - b) & (halves)(a > b);
#endif
}

/* For values under 32,768. */
INLINE halves least(halves a, halves b)
{
#if defined(X86)
	return (halves)X86(min_epi16)((native)a, (native)b);
#else
	return a - excess(a, b);
#endif
}

/* The top 16 bits of the square of a signed value, the same in both halves and never -32,768. */
INLINE halves square_high(halves a)
{
#if defined(X86)
	return (halves)X86(mulhi_epi16)((native)a, (native)a);
#elif defined(NEON)
	return (halves)vqdmulhq_s16((int16x8_t)a, (int16x8_t)a) >> 1;
#else
	/* Given both products, GCC 12 for 32-bit ARM makes them one wide multiply, which is wrong.
	 */
	return all_halves(((signed_halves)a)[0] * ((signed_halves)a)[0] >> 16);
#endif
}

/* The low halves of the pixels of `a`, and then of `b`. The high halves are 0. */
INLINE words narrow(words a, words b)
{
#if LANES == 8
	return (words)_mm256_permute4x64_epi64(_mm256_packus_epi32((native)a, (native)b), 0xd8);
#elif defined(X86)
	return (words)_mm_packs_epi32(_mm_srai_epi32((native)(a << 16), 16),
				      _mm_srai_epi32((native)(b << 16), 16));
#elif defined(NEON)
	return (words)vcombine_u16(vmovn_u32((uint32x4_t)a), vmovn_u32((uint32x4_t)b));
#else
	return a | b << 16;
#endif
}
