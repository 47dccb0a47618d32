#include "base/page.h"

#include <string.h>
#include <strings.h>

#include "base/util.h"

const char *const pixel_format_names[] = {
	"xrgb8888", "xbgr8888", "argb8888", "abgr8888", "rgbx8888",
	"bgrx8888", "rgba8888", "bgra8888", "rgb888",   "bgr888",
	"rgb565",   "bgr565",   "xrgb1555", "argb1555", NULL,
};

/* In the order of the names. */
static const struct pixel_format formats[] = {
	{4, {16, 8}, {8, 8}, {0, 8}, {0, 0}},  {4, {0, 8}, {8, 8}, {16, 8}, {0, 0}},
	{4, {16, 8}, {8, 8}, {0, 8}, {24, 8}}, {4, {0, 8}, {8, 8}, {16, 8}, {24, 8}},
	{4, {24, 8}, {16, 8}, {8, 8}, {0, 0}}, {4, {8, 8}, {16, 8}, {24, 8}, {0, 0}},
	{4, {24, 8}, {16, 8}, {8, 8}, {0, 8}}, {4, {8, 8}, {16, 8}, {24, 8}, {0, 8}},
	{3, {16, 8}, {8, 8}, {0, 8}, {0, 0}},  {3, {0, 8}, {8, 8}, {16, 8}, {0, 0}},
	{2, {11, 5}, {5, 6}, {0, 5}, {0, 0}},  {2, {0, 5}, {5, 6}, {11, 5}, {0, 0}},
	{2, {10, 5}, {5, 5}, {0, 5}, {0, 0}},  {2, {10, 5}, {5, 5}, {0, 5}, {15, 1}},
};

_Static_assert(LENGTH(formats) + 1 == LENGTH(pixel_format_names), "one name for each format");

bool pixel_format_from_name(const char *name, struct pixel_format *format)
{
	for (size_t i = 0; i < LENGTH(formats); i++) {
		if (strcasecmp(name, pixel_format_names[i]) == 0) {
			*format = formats[i];
			return true;
		}
	}
	return false;
}

const char *pixel_format_name(const struct pixel_format *format)
{
	struct pixel_format wanted = *format;
	if (wanted.alpha.length == 0)
		wanted.alpha.offset = 0;
	for (size_t i = 0; i < LENGTH(formats); i++) {
		if (memcmp(&formats[i], &wanted, sizeof(wanted)) == 0)
			return pixel_format_names[i];
	}
	return "other";
}

/* Repeats a short channel's top bits below it, as display hardware does, so that white is white. */
static uint32_t widen(uint32_t pixel, struct channel channel)
{
	uint32_t bits = pixel >> channel.offset << (32 - channel.length);
	return (bits | bits >> channel.length) >> 24;
}

void page_read_row(const struct page *page, int y, uint32_t *row)
{
	const struct pixel_format format = page->format;
	const uint8_t *bytes = page->pixels + (size_t)y * page->stride;
	for (int x = 0; x < page->width; x++, bytes += format.bytes) {
		uint32_t pixel = bytes[0] | bytes[1] << 8;
		if (format.bytes > 2)
			pixel |= (uint32_t)bytes[2] << 16;
		if (format.bytes > 3)
			pixel |= (uint32_t)bytes[3] << 24;
		row[x] = 0xff000000 | widen(pixel, format.red) << 16 |
			 widen(pixel, format.green) << 8 | widen(pixel, format.blue);
	}
}
