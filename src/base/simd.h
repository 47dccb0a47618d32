/*
 * One source for every instruction set. The Makefile builds each *.simd.c once for each set that
 * the target may have, with SIMD_SET naming it (and SIMD_IS_PLAIN defined for `plain`). The file
 * exports one table under SIMD_NAME(), and its user picks among them at run time:
 *
 *	SIMD_DECLARE(const struct kernels, blend);
 *	const struct kernels *kernels = SIMD_CHOOSE(blend, simd_best());
 */
#pragma once

#include <stdbool.h>

enum simd {
	SIMD_PLAIN,
	SIMD_SSE2,
	SIMD_AVX2,
	SIMD_NEON,
	SIMD_COUNT
};

/* Whether the set was built and this CPU runs it. */
bool simd_available(enum simd set);
enum simd simd_best(void);
const char *simd_name(enum simd set);

#define SIMD_JOIN(name, set) name##_##set
#define SIMD_EXPAND(name, set) SIMD_JOIN(name, set)
#define SIMD_NAME(name) SIMD_EXPAND(name, SIMD_SET)
#define SIMD_DECLARE(type, name) extern type name##_plain, name##_sse2, name##_avx2, name##_neon

#if defined(__x86_64__)
#define SIMD_CHOOSE(name, set)                                                                     \
	((set) == SIMD_AVX2 ? &name##_avx2 : (set) == SIMD_SSE2 ? &name##_sse2 : &name##_plain)
#elif defined(__aarch64__) || defined(__ARM_PCS_VFP)
#define SIMD_CHOOSE(name, set) ((set) == SIMD_NEON ? &name##_neon : &name##_plain)
#else
#define SIMD_CHOOSE(name, set) ((void)(set), &name##_plain)
#endif
