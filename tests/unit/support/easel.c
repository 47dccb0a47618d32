#include "easel.h"

#include <string.h>

#include "base/alloc.h"
#include "check.h"

struct easel easel_create(struct easel_def def)
{
	bool sideways = def.rotation % 180 != 0;
	struct page page = {.width = sideways ? def.height : def.width,
			    .height = sideways ? def.width : def.height,
			    .stale = true};
	assert_true(pixel_format_from_name(def.format ? def.format : "xrgb8888", &page.format));
	page.stride = (size_t)page.width * page.format.bytes + def.padding;
	struct easel easel = {
		.compositor = compositor_create(page.width, page.height, def.rotation, def.simd),
		.page_count = def.flips ? 2 : 1,
		.size = def.offset + page.stride * page.height,
	};
	for (; page.index < easel.page_count; page.index++) {
		uint8_t *memory = memset(xcalloc_aligned(easel.size, 1), UNWRITTEN, easel.size);
		page.pixels = memory + def.offset;
		easel.memory[page.index] = memory;
		easel.pages[page.index] = page;
	}
	return easel;
}

void easel_finish(struct easel *easel)
{
	compositor_destroy(easel->compositor);
	for (int i = 0; i < easel->page_count; i++)
		free(easel->memory[i]);
}

struct damage easel_draw(struct easel *easel, const struct composition *composition)
{
	easel->front = (easel->front + 1) % easel->page_count;
	struct page *page = &easel->pages[easel->front];
	struct damage damage = compositor_draw(easel->compositor, composition, page);
	page->stale = false;
	return damage;
}

uint32_t easel_pixel(const struct easel *easel, int x, int y)
{
	const struct page *page = &easel->pages[easel->front];
	uint32_t pixel = 0;
	memcpy(&pixel, page->pixels + y * page->stride + (size_t)x * page->format.bytes,
	       page->format.bytes);
	return pixel;
}

void assert_same_page(const struct easel *actual, const struct easel *expected, int frame)
{
	const struct page *page = &actual->pages[actual->front];
	if (!memcmp(actual->memory[actual->front], expected->memory[expected->front], actual->size))
		return;
	print_error("frame %d, %dx%d, %s, %d pages\n", frame, page->width, page->height,
		    pixel_format_name(&page->format), actual->page_count);
	for (int y = 0; y < page->height; y++) {
		for (int x = 0; x < page->width; x++) {
			if (easel_pixel(actual, x, y) != easel_pixel(expected, x, y))
				fail_msg("(%d, %d) is %x, not %x", x, y, easel_pixel(actual, x, y),
					 easel_pixel(expected, x, y));
		}
	}
	fail_msg("%s", "the padding differs");
}
