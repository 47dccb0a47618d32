#pragma once

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* 30, 50 and 60 Hz and the period of every classic scene are whole numbers of ticks. */
enum {
	TICKS_PER_SECOND = 300
};

static inline int min_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
	return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
	return max_int(low, min_int(value, high));
}

/* Unlike fmin() and fmax(), these are one instruction. */
static inline double lesser(double a, double b)
{
	return a < b ? a : b;
}

static inline double greater(double a, double b)
{
	return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
	return greater(low, lesser(value, high));
}

static inline double lerp(double from, double to, double share)
{
	return from + (to - from) * share;
}
