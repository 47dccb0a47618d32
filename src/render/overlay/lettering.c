#include "render/overlay/lettering.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "render/overlay/image.h"

enum {
	LEAST_NUMERAL = 5,
	LARGEST_NUMERAL = 400,
	WIDEST_PICTURE = 16384,
};

static const double BLOCK_ASPECT = 2.5;

struct figures {
	struct numerals numerals;
	cairo_surface_t *image;
};

static void figures_destroy(void *thing)
{
	struct figures *figures = thing;
	cairo_surface_destroy(figures->image);
	free(figures);
}

static struct figures *figures_create(struct typesetter *typesetter, int size)
{
	struct type type = {.size = size, .weight = PANGO_WEIGHT_SEMIBOLD, .tabular = true};
	const struct text_line *lines[10];
	struct rect ink = {0};
	int advance = 0;
	for (int i = 0; i < 10; i++) {
		lines[i] = typesetter_line(typesetter, (char[]){(char)('0' + i), 0}, type)->lines;
		ink = area_around(ink, lines[i]->ink);
		advance = max_int(advance, lines[i]->width);
	}
	int margin = 1 + size / 16;
	int width = advance + 2 * margin, height = ink.height + 2 * margin;
	struct figures *figures = xcalloc(1, sizeof(*figures));
	figures->image = image_create(CAIRO_FORMAT_A8, 10 * width, height);
	cairo_t *cairo = cairo_create(figures->image);
	for (int i = 0; i < 10; i++)
		text_line_show(cairo, lines[i], i * width + (width - lines[i]->width) / 2,
			       margin - ink.y);
	cairo_destroy(cairo);
	cairo_surface_flush(figures->image);
	figures->numerals = (struct numerals){
		.coverage = cairo_image_surface_get_data(figures->image),
		.stride = (size_t)cairo_image_surface_get_stride(figures->image),
		.cell_width = width,
		.height = height,
		.advance = advance,
	};
	return figures;
}

const struct numerals *lettering_numerals(struct typesetter *typesetter, const struct view_box *box,
					  double scale)
{
	if (!box->numbered || !box->disc_count)
		return NULL;
	double radius = INFINITY;
	for (size_t i = 0; i < box->disc_count; i++)
		radius = lesser(radius, box->discs[i].radius);
	int digits = 0;
	for (size_t number = box->disc_count; number; number /= 10)
		digits++;
	/* The corners of the longest number stay inside the smallest ball. */
	double diagonal = vec_length(vec(0.62 * digits, 0.73));
	int size = (int)lesser(radius * scale * lesser(1.2, 1.78 / diagonal), LARGEST_NUMERAL);
	if (size < LEAST_NUMERAL)
		return NULL;
	uint64_t key = hash_number(hash_text(HASH_START, "numerals"), size);
	struct figures *figures = cache_find(typesetter->cache, key);
	if (!figures) {
		figures = cache_add(typesetter->cache, key, figures_create(typesetter, size),
				    figures_destroy);
		figures->numerals.version = key;
	}
	return &figures->numerals;
}

/* A long line would be too small to read, so it is broken between words, into a block. */
static const struct text *set_block(struct typesetter *typesetter, const char *words,
				    struct type type)
{
	const struct text *line = typesetter_line(typesetter, words, type);
	int width = (int)sqrt(BLOCK_ASPECT * line->width * line_height(type.size));
	/* The type shrinks only if a word is too long for the width. */
	type.least = type.size - 1;
	for (; width < line->width; width += 1 + width / 7) {
		const struct text *block =
			typesetter_fit(typesetter, words, type, width, UNBOUNDED);
		if (block->size == type.size)
			return block;
	}
	return line;
}

static struct rect ink_of_line(const struct text *text, int index)
{
	struct rect ink = text->lines[index].ink;
	return (struct rect){-ink.width / 2, index * text->pitch + ink.y, ink.width, ink.height};
}

struct picture lettering_picture(const char *words, int height)
{
	struct typesetter typesetter = {.cache = cache_create()};
	struct type type = {.size = height, .weight = PANGO_WEIGHT_BOLD};
	const struct text *text = set_block(&typesetter, words, type);
	if (text->width > WIDEST_PICTURE) {
		type.size = max_int(1, (int)((double)height * WIDEST_PICTURE / text->width));
		text = set_block(&typesetter, words, type);
	}
	struct rect ink = {0};
	for (int i = 0; i < text->line_count; i++)
		ink = area_around(ink, ink_of_line(text, i));
	struct picture picture = {
		.width = max_int(1, ink.width),
		.height = max_int(1, ink.height),
		.identity = hash_number(hash_text(HASH_START, words), height),
	};
	picture.natural_width = picture.width;
	picture.natural_height = picture.height;
	picture.pixels = xcalloc((size_t)picture.width * (size_t)picture.height, sizeof(uint32_t));
	if (text->line_count) {
		cairo_surface_t *image = image_wrap(&picture, CAIRO_FORMAT_ARGB32);
		cairo_t *cairo = cairo_create(image);
		cairo_set_source_rgb(cairo, 1, 1, 1);
		for (int i = 0; i < text->line_count; i++)
			text_line_show(cairo, &text->lines[i],
				       ink_of_line(text, i).x - text->lines[i].ink.x - ink.x,
				       i * text->pitch - ink.y);
		cairo_destroy(cairo);
		cairo_surface_destroy(image);
	}
	cache_destroy(typesetter.cache);
	typesetter_finish(&typesetter);
	return picture;
}
