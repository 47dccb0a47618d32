/* The vector loops that move whole lines. */
#pragma once

#include "base/page.h"
#include "base/simd.h"
#include "render/sprites/lines.h"

/* The lines of one band that are to be sent. */
struct parcel {
	struct line_rows rows;
	const uint32_t *backdrop;
	uint64_t even[LINE_WORDS]; /* as in backdrop.h */
	struct canvas canvas; /* where they are drawn: the backdrop itself, or a copy of them */
};

static inline bool parcel_is_copy(const struct parcel *parcel)
{
	return parcel->canvas.pixels != parcel->backdrop;
}

struct sender {
	/*
	 * Writes the lines of `sent` to the page, in its format; bits that hold no colour are set,
	 * so alpha is opaque. Makes the copy that `next` may need, each row as soon as it has been
	 * sent, while it is still in the nearest cache.
	 */
	void (*send)(const struct page *page, const struct parcel *sent, const struct parcel *next);
	/* Orders the frame's stores before whatever shows the page. */
	void (*finish)(void);
};

SIMD_DECLARE(const struct sender, sender);
