/* The memory that a screen shows, as a display lends it to the renderer. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct channel {
	uint8_t offset, length; /* bits of the little-endian pixel; a length of 0 means absent */
};

struct pixel_format {
	uint8_t bytes; /* 2, 3 or 4 */
	struct channel red, green, blue, alpha;
};

enum {
	MAX_PAGES = 2,
	MAX_SCREEN_SIDE = 8192
};

struct page {
	uint8_t *pixels; /* the top left pixel, at any alignment; write only, as reads are very slow
			  */
	size_t stride;   /* bytes from one row to the next */
	int width, height;
	struct pixel_format format;
	int index;  /* below MAX_PAGES: a page still holds what was last drawn under its index */
	bool stale; /* unless this is set, when it may hold anything */
};

/* The rows that a frame changed: from `top` up to, but not including, `bottom`. */
struct damage {
	int top, bottom;
};

/* The names of the known formats, as DRM spells them in lower case, ending with NULL. */
extern const char *const pixel_format_names[];

bool pixel_format_from_name(const char *name, struct pixel_format *format);
/* "other" for a layout that has no name. */
const char *pixel_format_name(const struct pixel_format *format);
/* Reads one row back as 0xffRRGGBB. Only for pages in ordinary memory. */
void page_read_row(const struct page *page, int y, uint32_t *row);
