#include "display/memory.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "display/pages.h"

struct memory_display {
	struct display display;
	struct pages pages;
};

static struct page lend_page(struct display *display)
{
	return *pages_back(&((struct memory_display *)display)->pages);
}

static bool present(struct display *display, struct damage damage, struct error *error)
{
	(void)damage, (void)error;
	pages_swap(&((struct memory_display *)display)->pages);
	return true;
}

static void destroy(struct display *display)
{
	struct memory_display *memory = (struct memory_display *)display;
	for (int i = 0; i < memory->pages.count; i++)
		free(memory->pages.items[i].pixels);
	free(memory);
}

struct display *memory_display_create(int width, int height, struct pixel_format format, int pages)
{
	static const struct display_ops ops = {
		.page = lend_page, .present = present, .destroy = destroy};
	struct memory_display *memory = xcalloc(1, sizeof(*memory));
	memory->display.ops = &ops;
	memory->display.info = (struct display_info){.backend = "memory",
						     .device = "memory",
						     .width = width,
						     .height = height,
						     .format = format,
						     .pages = pages};
	size_t stride = (size_t)width * format.bytes;
	for (int i = 0; i < pages; i++)
		pages_add(&memory->pages, &memory->display.info,
			  xcalloc_aligned((size_t)height, stride), stride);
	return &memory->display;
}

struct page memory_display_front(const struct display *display)
{
	const struct pages *pages = &((const struct memory_display *)display)->pages;
	return pages->items[pages->front];
}
