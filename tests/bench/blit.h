/* What a library must offer to be timed by blit.c, which holds main(). */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	QUARTERS = 4,
	PHASES = QUARTERS * QUARTERS,
	COLOURS = 64,
	STAMPS = COLOURS * PHASES,
};

/* XRGB8888 if a pixel has four bytes, and RGB565 if two. */
struct surface {
	uint8_t *pixels;
	int width, height, bytes, stride;
};

/* A ball at each quarter of a pixel, in a square of `side`. */
struct artwork {
	float radius;
	int side, mask_stride;
	uint8_t *masks[PHASES];
	uint32_t colours[COLOURS];
	uint32_t *sprites[STAMPS]; /* premultiplied; NULL if no ball has the colour */
};

struct stamp {
	int16_t x, y;
	uint16_t look; /* colour * PHASES + phase */
};

struct blitter {
	void (*prepare)(const struct artwork *artwork);
	void *(*wrap)(struct surface surface);
	/* Draws each stamp `top` rows higher than it says, clipped to the target. */
	void (*draw)(void *target, const struct stamp *stamps, size_t count, int top);
};

/* Each way of calling the library that may be its fastest. Ends with an empty one. */
extern const struct blitter blitters[];
