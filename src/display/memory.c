#include "display/memory.h"

#include <stdlib.h>

#include "base/alloc.h"

struct memory_display {
	struct display display;
	struct page pages[MAX_PAGES];
	int front;
};

static struct page *back_page(struct display *display)
{
	struct memory_display *memory = (struct memory_display *)display;
	return &memory->pages[(memory->front + 1) % display->info.pages];
}

static struct page lend_page(struct display *display)
{
	return *back_page(display);
}

static bool present(struct display *display, struct damage damage, struct error *error)
{
	(void)damage, (void)error;
	struct page *page = back_page(display);
	page->stale = false;
	((struct memory_display *)display)->front = page->index;
	return true;
}

static void destroy(struct display *display)
{
	struct memory_display *memory = (struct memory_display *)display;
	for (int i = 0; i < display->info.pages; i++)
		free(memory->pages[i].pixels);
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
		memory->pages[i] = (struct page){xcalloc_aligned((size_t)height, stride),
						 stride,
						 width,
						 height,
						 format,
						 i,
						 .stale = true};
	return &memory->display;
}

struct page memory_display_front(const struct display *display)
{
	const struct memory_display *memory = (const struct memory_display *)display;
	return memory->pages[memory->front];
}
