#include "render/overlay/typesetter.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"

#define RIGHT_TO_LEFT_MARK "\u200f"

static PangoContext *context_create(void)
{
	PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
	/* Grey, since a panel may be turned and the order of its subpixels is unknown. */
	cairo_font_options_t *options = cairo_font_options_create();
	cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
	cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
	cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
	pango_cairo_context_set_font_options(context, options);
	cairo_font_options_destroy(options);
	/* A context that changed would make pango drop the lines of every text set so far. */
	pango_context_set_language(context, pango_language_from_string("en"));
	return context;
}

void typesetter_finish(struct typesetter *typesetter)
{
	if (typesetter->context)
		g_object_unref(typesetter->context);
	typesetter->context = NULL;
}

static bool has_right_to_left_letter(const char *words)
{
	for (; *words; words = g_utf8_next_char(words)) {
		gunichar character = g_utf8_get_char(words);
		GUnicodeScript script = g_unichar_get_script(character);
		if (g_unichar_isalpha(character) &&
		    (script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW))
			return true;
	}
	return false;
}

/*
 * A paragraph takes its direction from its first letter. That would be wrong for a Persian sentence
 * that opens with a Latin name, so in a right-to-left show one such letter anywhere decides.
 */
static void set_words(PangoLayout *layout, const char *words, bool right_to_left)
{
	char *valid = g_utf8_make_valid(words, -1);
	GString *marked = g_string_new(valid);
	if (right_to_left && has_right_to_left_letter(valid)) {
		g_string_prepend(marked, RIGHT_TO_LEFT_MARK);
		g_string_replace(marked, "\n", "\n" RIGHT_TO_LEFT_MARK, 0);
	}
	pango_layout_set_text(layout, marked->str, -1);
	g_string_free(marked, true);
	g_free(valid);
}

static PangoLayout *layout_create(struct typesetter *typesetter, const char *words,
				  struct type type, int width)
{
	if (!typesetter->context)
		typesetter->context = context_create();
	PangoLayout *layout = pango_layout_new(typesetter->context);
	PangoAttrList *attributes = pango_attr_list_new();
	if (is_worded(typesetter->language))
		pango_attr_list_insert(
			attributes,
			pango_attr_language_new(pango_language_from_string(typesetter->language)));
	if (type.tabular)
		pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
	pango_layout_set_attributes(layout, attributes);
	pango_attr_list_unref(attributes);
	set_words(layout, words, typesetter->right_to_left);
	pango_layout_set_width(layout, width * PANGO_SCALE);
	return layout;
}

static void set_font(PangoLayout *layout, PangoWeight weight, int size)
{
	PangoFontDescription *font = pango_font_description_new();
	pango_font_description_set_family_static(font, "Inter,DejaVu Sans");
	pango_font_description_set_weight(font, weight);
	pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
	pango_layout_set_font_description(layout, font);
	pango_font_description_free(font);
}

static int lines_within(int height, int size)
{
	return max_int(1, height / line_height(size));
}

static int smaller_size(struct type type, int size)
{
	return max_int(type.least, min_int(size - 1, size * 7 / 8));
}

/* The largest size at which the text fits with no word broken, or 0. */
static int shrink_to_fit(PangoLayout *layout, struct type type, int width, int height)
{
	for (int size = type.size;;) {
		set_font(layout, type.weight, size);
		int widest, lines = pango_layout_get_line_count(layout);
		pango_layout_get_pixel_size(layout, &widest, NULL);
		if (widest <= width && lines <= lines_within(height, size) &&
		    (line_height(size) <= height || size <= type.least))
			return size;
		if (size <= type.least)
			return 0;
		/* Every size tried loads a font, so pass over those that have no hope. */
		double length = 0.75 * (lines - 1) / size;
		do
			size = smaller_size(type, size);
		while (size > type.least && length * size > lines_within(height, size));
	}
}

/* Evens out a wrapped sentence whose last line would be a stub. */
static void balance(PangoLayout *layout, int width)
{
	int lines = pango_layout_get_line_count(layout);
	if (lines < 2 || lines > 3 || strchr(pango_layout_get_text(layout), '\n'))
		return;
	PangoRectangle last;
	pango_layout_line_get_pixel_extents(pango_layout_get_line_readonly(layout, lines - 1), NULL,
					    &last);
	if (last.width > width / 4)
		return;
	for (int tenths = 7; tenths <= 10; tenths++) {
		pango_layout_set_width(layout, width * tenths / 10 * PANGO_SCALE);
		if (pango_layout_get_line_count(layout) == lines)
			return;
	}
}

static void ellipsise(PangoLayout *layout, int lines)
{
	pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
	if (pango_layout_get_line_count(layout) <= lines)
		return;
	/* Pango limits the lines of each paragraph, not those of the whole. */
	char *joined = g_strdelimit(g_strdup(pango_layout_get_text(layout)), "\r\n", ' ');
	pango_layout_set_text(layout, joined, -1);
	g_free(joined);
	pango_layout_set_height(layout, -lines);
	pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
}

static struct text *text_create(PangoLayout *layout, int size, int most_lines)
{
	int count = min_int(pango_layout_get_line_count(layout), most_lines);
	struct text *text = xcalloc(1, sizeof(*text) + (size_t)count * sizeof(text->lines[0]));
	text->layout = layout;
	text->size = size;
	text->pitch = line_height(size);
	/* This centres Inter's capitals on the line, whichever font a fallback brings in. */
	text->ascent = (int)lround((text->pitch + 0.727 * size) / 2);
	text->line_count = count;
	text->height = count * text->pitch;
	for (int i = 0; i < count; i++) {
		PangoLayoutLine *glyphs = pango_layout_get_line_readonly(layout, i);
		PangoRectangle ink, logical;
		pango_layout_line_get_pixel_extents(glyphs, &ink, &logical);
		text->lines[i] = (struct text_line){
			glyphs, logical.width, {ink.x, ink.y, ink.width, ink.height}};
		text->width = max_int(text->width, logical.width);
	}
	return text;
}

static void text_destroy(void *thing)
{
	struct text *text = thing;
	g_object_unref(text->layout);
	free(text);
}

const struct text *typesetter_fit(struct typesetter *typesetter, const char *words,
				  struct type type, int width, int height)
{
	static const struct text absent;
	if (!is_worded(words))
		return &absent;
	width = max_int(width, 1);
	type.least = min_int(type.least, type.size);
	int limits[] = {width, height, typesetter->right_to_left};
	uint64_t hash = hash_text(hash_text(HASH_START, words), typesetter->language);
	hash = hash_bytes(hash_bytes(hash, &type, sizeof(type)), limits, sizeof(limits));
	struct text *text = cache_find(typesetter->cache, hash);
	if (text)
		return text;

	PangoLayout *layout = layout_create(typesetter, words, type, width);
	int size = shrink_to_fit(layout, type, width, height);
	if (size) {
		balance(layout, width);
	} else {
		size = type.least;
		ellipsise(layout, lines_within(height, size));
	}
	text = text_create(layout, size, lines_within(height, size));
	text->hash = hash;
	text->clipped = pango_layout_is_ellipsized(layout) &&
			pango_layout_get_character_count(layout) <= type.usual;
	return cache_add(typesetter->cache, hash, text, text_destroy);
}

const struct text *typesetter_line(struct typesetter *typesetter, const char *words,
				   struct type type)
{
	type.least = type.size;
	return typesetter_fit(typesetter, words, type, UNBOUNDED, line_height(type.size));
}

void text_line_show(cairo_t *cairo, const struct text_line *line, int x, int y)
{
	cairo_move_to(cairo, x, y);
	pango_cairo_show_layout_line(cairo, line->glyphs);
	cairo_new_path(cairo);
}
