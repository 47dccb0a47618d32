/* Vectors of numbers, for the *.simd.c files. Every instruction set rounds them alike. */
#pragma once

#include <math.h>

#include "render/sprites/lanes.h"

/* A comparison gives ints of all ones or 0. */
typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef float floats __attribute__((vector_size(4 * LANES)));

INLINE ints counting(void)
{
	static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
	return (ints)load(numbers);
}

INLINE floats all_floats(float value)
{
	return value - (floats){0};
}

/* Rounds towards 0. */
INLINE ints whole(floats value)
{
	return __builtin_convertvector(value, ints);
}

INLINE floats fractional(ints value)
{
	return __builtin_convertvector(value, floats);
}

/* This and largest() give `b` if either is not a number. */
INLINE floats smallest(floats a, floats b)
{
#if defined(X86)
	return X86(min_ps)(a, b);
#else
	return (floats)(((a < b) & ((ints)a ^ (ints)b)) ^ (ints)b);
#endif
}

INLINE floats largest(floats a, floats b)
{
#if defined(X86)
	return X86(max_ps)(a, b);
#else
	return (floats)(((a > b) & ((ints)a ^ (ints)b)) ^ (ints)b);
#endif
}

INLINE floats root(floats square)
{
#if defined(X86)
	return X86(sqrt_ps)(square);
#elif defined(NEON) && defined(__aarch64__)
	return vsqrtq_f32(square);
#else
	for (int i = 0; i < LANES; i++)
		square[i] = sqrtf(square[i]);
	return square;
#endif
}

/* A bit for each lane in which a comparison held. */
INLINE unsigned true_lanes(ints comparison)
{
#if defined(X86)
	return X86(movemask_ps)((floats)comparison);
#else
	unsigned bits = 0;
	comparison &= 1 << counting();
	for (int i = 0; i < LANES; i++)
		bits |= comparison[i];
	return bits;
#endif
}

#if defined(X86)
/* Turns each square of four words by four about its diagonal. */
INLINE void transpose(words rows[4])
{
	native a = X86(unpacklo_epi32)((native)rows[0], (native)rows[1]);
	native b = X86(unpacklo_epi32)((native)rows[2], (native)rows[3]);
	native c = X86(unpackhi_epi32)((native)rows[0], (native)rows[1]);
	native d = X86(unpackhi_epi32)((native)rows[2], (native)rows[3]);
	rows[0] = (words)X86(unpacklo_epi64)(a, b);
	rows[1] = (words)X86(unpackhi_epi64)(a, b);
	rows[2] = (words)X86(unpacklo_epi64)(c, d);
	rows[3] = (words)X86(unpackhi_epi64)(c, d);
}
#endif

/* From a vector's worth of records of four words to a vector for each field. */
INLINE void load_fields(words fields[4], const void *records)
{
#if defined(NEON)
	uint32x4x4_t loaded = vld4q_u32(records);
	memcpy(fields, &loaded, sizeof(loaded));
#else
#pragma GCC unroll 4
	for (ptrdiff_t i = 0; i < 4; i++)
		fields[i] = load_block((const uint32_t *)records + i * BLOCK_WIDTH, 16);
#endif
#if defined(X86)
	transpose(fields);
#endif
}

/* The reverse, which spoils `fields`. */
INLINE void store_fields(void *records, words fields[4])
{
#if defined(X86)
	transpose(fields);
#endif
#if defined(NEON)
	vst4q_u32(records, (uint32x4x4_t){{fields[0], fields[1], fields[2], fields[3]}});
#else
#pragma GCC unroll 4
	for (ptrdiff_t i = 0; i < 4; i++)
		store_block((uint32_t *)records + i * BLOCK_WIDTH, 16, fields[i]);
#endif
}
