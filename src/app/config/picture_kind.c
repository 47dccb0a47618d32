#include "app/config/picture_kind.h"

#include <endian.h>
#include <string.h>

#include "base/util.h"

enum {
	JPEG_END = 0xd9,
	PNG_SIGNATURE = 8,
	PNG_CHUNK_FRAME = 12, /* a chunk's length, type and checksum */
	BMP_HEADER = 14
};

/*
 * The end marker cannot just be searched for, as a thumbnail has its own, nor expected last, as
 * phones put video after it.
 */
static bool jpeg_is_whole(const uint8_t *bytes, size_t size)
{
	for (size_t at = 2; at + 1 < size;) {
		const uint8_t *mark = memchr(bytes + at, 0xff, size - 1 - at);
		if (!mark)
			return false;
		if (mark[1] == JPEG_END)
			return true;
		at = mark - bytes + 1;
		bool has_length = mark[1] >= 0xc0 && mark[1] != 0xff && (mark[1] & 0xf8) != 0xd0;
		if (has_length && at + 2 < size)
			at += 1 + (mark[2] << 8 | mark[3]);
	}
	return false;
}

static bool png_is_whole(const uint8_t *bytes, size_t size)
{
	for (uint64_t at = PNG_SIGNATURE; at + PNG_CHUNK_FRAME <= size;) {
		if (memcmp(bytes + at + 4, "IEND", 4) == 0)
			return true;
		uint32_t length;
		memcpy(&length, bytes + at, sizeof(length));
		at += PNG_CHUNK_FRAME + (uint64_t)be32toh(length);
	}
	return false;
}

static bool bmp_is_whole(const uint8_t *bytes, size_t size)
{
	if (size < BMP_HEADER)
		return false;
	uint32_t length;
	memcpy(&length, bytes + 2, sizeof(length));
	return le32toh(length) <= size;
}

static const struct {
	const char *loader, *start;
	bool (*is_whole)(const uint8_t *bytes, size_t size); /* NULL if the loader can tell */
} kinds[] = {
	{"png", "\x89PNG", png_is_whole},
	{"jpeg", "\xff\xd8", jpeg_is_whole},
	{"bmp", "BM", bmp_is_whole},
	{"gif", "GIF8", NULL},
	{"tiff", "II*", NULL},
	{"tiff", "MM", NULL},
	{"svg", "\x1f\x8b", NULL}, /* compressed */
};

static bool is_svg(const uint8_t *bytes, size_t size)
{
	size_t at = 0;
	while (at < size && bytes[at] && strchr("\xef\xbb\xbf \t\r\n", bytes[at]))
		at++;
	return at < size && bytes[at] == '<' && memmem(bytes, size, "svg", 3);
}

const char *picture_kind(const uint8_t *bytes, size_t size, struct error *error)
{
	for (size_t i = 0; i < LENGTH(kinds); i++) {
		size_t length = strlen(kinds[i].start);
		if (size < length || memcmp(bytes, kinds[i].start, length) != 0)
			continue;
		if (!kinds[i].is_whole || kinds[i].is_whole(bytes, size))
			return kinds[i].loader;
		error_set(error, "it is damaged or cut short (its end is missing)");
		return NULL;
	}
	if (is_svg(bytes, size))
		return "svg";
	error_set(error,
		  size ? "it is no kind of picture that carom reads; save it as PNG, JPEG or SVG"
		       : "the file is empty");
	return NULL;
}
