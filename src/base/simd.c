#include "base/simd.h"

#if defined(__ARM_PCS_VFP)
#include <sys/auxv.h>
#endif

bool simd_available(enum simd set)
{
	switch (set) {
#if defined(__x86_64__)
	case SIMD_AVX2:
		return __builtin_cpu_supports("avx2");
	case SIMD_SSE2:
#elif defined(__aarch64__)
	case SIMD_NEON:
#elif defined(__ARM_PCS_VFP)
	case SIMD_NEON:
		return getauxval(AT_HWCAP) & HWCAP_ARM_NEON;
#endif
	case SIMD_PLAIN:
		return true;
	default:
		return false;
	}
}

enum simd simd_best(void)
{
	enum simd best = SIMD_COUNT - 1;
	while (!simd_available(best))
		best--;
	return best;
}

const char *simd_name(enum simd set)
{
	static const char *const names[SIMD_COUNT] = {"plain", "sse2", "avx2", "neon"};
	return names[set];
}
