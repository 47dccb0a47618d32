/* The one or two pages of a display, which take turns. */
#pragma once

#include "display/display.h"

struct pages {
	struct page items[MAX_PAGES];
	int count, front;
};

static inline void pages_add(struct pages *pages, const struct display_info *info, void *pixels,
			     size_t stride)
{
	pages->items[pages->count] =
		(struct page){pixels,       stride,       info->width,  info->height,
			      info->format, pages->count, .stale = true};
	pages->count++;
}

/* The one to draw in. A single page is both front and back. */
static inline struct page *pages_back(struct pages *pages)
{
	return &pages->items[(pages->front + 1) % pages->count];
}

/* The back page has been drawn, and is now on show. */
static inline void pages_swap(struct pages *pages)
{
	struct page *page = pages_back(pages);
	page->stale = false;
	pages->front = page->index;
}

static inline void pages_distrust(struct pages *pages)
{
	for (int i = 0; i < pages->count; i++)
		pages->items[i].stale = true;
}
