/* A compositor with pages in ordinary memory, for the tests of what it draws. */
#pragma once

#include "render/sprites/compositor.h"

enum {
	UNWRITTEN = 0xa5 /* every byte of a new page, and of the memory round it */
};

/* The size is the upright screen's. Whatever is left 0 is as simple as can be. */
struct easel_def {
	int width, height, rotation;
	const char *format;
	bool flips;          /* between two pages */
	int padding, offset; /* bytes after each row, and before the first */
	enum simd simd;
};

struct easel {
	struct compositor *compositor;
	int page_count, front;
	struct page pages[MAX_PAGES];
	uint8_t *memory[MAX_PAGES];
	size_t size; /* of each memory */
};

struct easel easel_create(struct easel_def def);
void easel_finish(struct easel *easel);
/* Draws on the back page, which becomes the front. */
struct damage easel_draw(struct easel *easel, const struct composition *composition);
/* The front page's pixel at a place on the panel, as it is stored. */
uint32_t easel_pixel(const struct easel *easel, int x, int y);
/* Fails, naming the first pixel that differs, unless the front pages and their padding are equal.
 */
void assert_same_page(const struct easel *actual, const struct easel *expected, int frame);
