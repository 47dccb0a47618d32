/* The vector loops that move whole lines. */
#pragma once

#include "base/page.h"
#include "base/simd.h"
#include "render/sprites/lines.h"

/* Some lines of a canvas. */
struct parcel {
	struct canvas canvas;
	struct line_rows rows;
};

struct sender {
	/*
	 * Writes the lines of `sent` to the page, in its format; bits that hold no colour are set,
	 * so alpha is opaque. Then copies the lines of `next` over them, while each row is still in
	 * the nearest cache. Either may have no lines.
	 */
	void (*send)(const struct page *page, const struct parcel *sent, const struct parcel *next);
	/* Orders the frame's stores before whatever shows the page. */
	void (*finish)(void);
};

SIMD_DECLARE(const struct sender, sender);
