#include "app/encode.h"

#include <png.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/util.h"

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
	/* Trying every filter on every row costs several times more than it saves on flat colour.
	 */
	png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
	png_set_compression_level(png, 2);
	png_set_IHDR(png, info, (png_uint_32)page->width, (png_uint_32)page->height, 8,
		     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
		     PNG_FILTER_TYPE_BASE);
	png_write_info(png, info);
	png_set_filler(png, 0, PNG_FILLER_AFTER);
	png_set_bgr(png);
	uint32_t *row = xcalloc((size_t)page->width, sizeof(*row));
	for (int y = 0; y < page->height; y++) {
		page_read_row(page, y, row);
		png_write_row(png, (png_const_bytep)row);
	}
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

static void convert_luma(const uint32_t *row, size_t width, uint8_t *luma)
{
	for (size_t x = 0; x < width; x++) {
		uint32_t red = row[x] >> 16 & 0xff, green = row[x] >> 8 & 0xff,
			 blue = row[x] & 0xff;
		luma[x] = (uint8_t)(16 + ((66 * red + 129 * green + 25 * blue + 128) >> 8));
	}
}

static void convert_chroma(const uint32_t *upper, const uint32_t *lower, size_t width,
			   uint8_t *blueness, uint8_t *redness)
{
	for (size_t x = 0; x < width; x += 2) {
		size_t next = x + (x + 1 < width);
		const uint32_t four[] = {upper[x], upper[next], lower[x], lower[next]};
		uint32_t red_and_blue = 0, greens = 0;
		for (size_t i = 0; i < LENGTH(four); i++) {
			red_and_blue += four[i] & 0xff00ff;
			greens += four[i] >> 8 & 0xff;
		}
		int red = (int)(red_and_blue >> 16), blue = (int)(red_and_blue & 0xffff);
		int green = (int)greens, middle = 128 * 1024 + 512;
		blueness[x / 2] = (uint8_t)((middle - 38 * red - 74 * green + 112 * blue) >> 10);
		redness[x / 2] = (uint8_t)((middle + 112 * red - 94 * green - 18 * blue) >> 10);
	}
}

void encode_video_frame(FILE *file, const struct page *page)
{
	size_t width = (size_t)page->width, height = (size_t)page->height;
	size_t half_width = (width + 1) / 2, chroma_size = half_width * ((height + 1) / 2);
	uint32_t *rows = xcalloc(2 * width, sizeof(*rows));
	uint8_t *luma = xcalloc(2, width), *chroma = xcalloc(2, chroma_size);
	fputs("FRAME\n", file);
	for (size_t y = 0; y < height; y += 2) {
		size_t count = y + 1 < height ? 2 : 1;
		page_read_row(page, (int)y, rows);
		page_read_row(page, (int)(y + count - 1), rows + width);
		convert_luma(rows, count * width, luma);
		fwrite(luma, width, count, file);
		uint8_t *blueness = chroma + y / 2 * half_width;
		convert_chroma(rows, rows + width, width, blueness, blueness + chroma_size);
	}
	fwrite(chroma, chroma_size, 2, file);
	free(rows);
	free(luma);
	free(chroma);
}
