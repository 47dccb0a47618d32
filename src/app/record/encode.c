#include "app/record/encode.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/util.h"

enum {
	BLOCK = 32 /* pixels: a loop of a fixed length is one that the compiler will vectorise */
};

/* As 0x..RRGGBB, followed by the last pixel again. */
static void read_row(const struct page *page, int y, uint32_t *row)
{
	const struct pixel_format *format = &page->format;
	if (format->bytes == 4 && format->red.offset == 16 && format->green.offset == 8)
		memcpy(row, page->pixels + (size_t)y * page->stride, sizeof(*row) * page->width);
	else
		page_read_row(page, y, row);
	row[page->width] = row[page->width - 1];
}

static void append_bytes(png_structp png, png_bytep bytes, size_t size)
{
	g_byte_array_append(png_get_io_ptr(png), bytes, (guint)size);
}

/* Writing to memory fails only if memory runs out; libpng then aborts, as carom's allocators do. */
GBytes *encode_png(const struct page *page)
{
	GByteArray *bytes = g_byte_array_new();
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	png_set_write_fn(png, bytes, append_bytes, NULL);
	/* On flat colour, trying other filters costs several times what it saves. */
	png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
	png_set_compression_level(png, 2);
	png_set_IHDR(png, info, (png_uint_32)page->width, (png_uint_32)page->height, 8,
		     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
		     PNG_FILTER_TYPE_BASE);
	png_write_info(png, info);
	uint32_t *row = xcalloc((size_t)page->width + 1, sizeof(*row));
	uint8_t *packed = xcalloc((size_t)page->width + 1, 3);
	for (int y = 0; y < page->height; y++) {
		read_row(page, y, row);
		for (size_t x = 0, width = (size_t)page->width; x < width; x++)
			memcpy(packed + 3 * x, &(uint32_t){GUINT32_TO_BE(row[x] << 8)}, 4);
		png_write_row(png, packed);
	}
	free(packed);
	free(row);
	png_write_end(png, info);
	png_destroy_write_struct(&png, &info);
	return g_byte_array_free_to_bytes(bytes);
}

void encode_video_header(FILE *file, int width, int height, int frames, int seconds)
{
	fprintf(file, "YUV4MPEG2 W%d H%d F%d:%d Ip A1:1 C420jpeg\n", width, height, frames,
		seconds);
}

static void convert_luma(const uint32_t *restrict row, uint8_t *restrict luma)
{
	for (size_t x = 0; x < BLOCK; x++) {
		uint16_t red = row[x] >> 16 & 0xff, green = row[x] >> 8 & 0xff,
			 blue = row[x] & 0xff;
		luma[x] =
			(uint8_t)(16 + ((uint16_t)(66 * red + 129 * green + 25 * blue + 128) >> 8));
	}
}

static void convert_chroma(const uint32_t *restrict upper, const uint32_t *restrict lower,
			   uint8_t *restrict blueness, uint8_t *restrict redness)
{
	const uint32_t ends = 0xff00ff, middle = 0xff00;
	for (size_t x = 0; x < BLOCK / 2; x++) {
		uint32_t a = upper[2 * x], b = upper[2 * x + 1], c = lower[2 * x],
			 d = lower[2 * x + 1];
		uint32_t red_and_blue = (a & ends) + (b & ends) + (c & ends) + (d & ends);
		int green = (int)((a & middle) + (b & middle) + (c & middle) + (d & middle)) >> 8;
		int red = (int)(red_and_blue >> 16), blue = (int)(red_and_blue & 0xffff);
		int grey = 128 * 1024 + 512;
		blueness[x] = (uint8_t)((grey - 38 * red - 74 * green + 112 * blue) >> 10);
		redness[x] = (uint8_t)((grey + 112 * red - 94 * green - 18 * blue) >> 10);
	}
}

/* Each buffer has room for a block more. What a row spills there, the next writes over. */
void encode_video_frame(FILE *file, const struct page *page)
{
	const size_t width = (size_t)page->width, room = width + BLOCK;
	const size_t half_width = (width + 1) / 2,
		     chroma_size = half_width * ((page->height + 1) / 2);
	uint32_t *upper = xcalloc(2 * room, sizeof(*upper)), *lower = upper + room;
	uint8_t *luma = xcalloc(2, room);
	uint8_t *blueness = xcalloc(2, chroma_size + BLOCK),
		*redness = blueness + chroma_size + BLOCK;
	fputs("FRAME\n", file);
	for (int y = 0; y < page->height; y += 2) {
		int count = min_int(page->height - y, 2);
		read_row(page, y, upper);
		read_row(page, y + count - 1, lower);
		for (size_t x = 0, at = y / 2 * half_width; x < width;
		     x += BLOCK, at += BLOCK / 2) {
			convert_luma(upper + x, luma + x);
			convert_luma(lower + x, luma + room + x);
			convert_chroma(upper + x, lower + x, blueness + at, redness + at);
		}
		for (int row = 0; row < count; row++)
			fwrite(luma + row * room, width, 1, file);
	}
	fwrite(blueness, chroma_size, 1, file);
	fwrite(redness, chroma_size, 1, file);
	free(upper);
	free(luma);
	free(blueness);
}
