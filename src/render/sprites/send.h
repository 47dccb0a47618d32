/* The vector loops that move whole lines. */
#pragma once

#include "base/page.h"
#include "base/simd.h"
#include "render/sprites/lines.h"

struct sender {
	/* Between two canvases of one band, with one stride. */
	void (*copy)(const struct canvas *to, const struct canvas *from, const struct lines *lines);
	/* Converts to the page's format. Bits that hold no colour are set, so alpha is opaque. */
	void (*send)(const struct page *page, const struct canvas *from, const struct lines *lines);
	/* Orders the frame's stores before whatever shows the page. */
	void (*finish)(void);
};

SIMD_DECLARE(const struct sender, sender);
