/* Setting text, choosing inks that can be read, and the check for faults. */
#include "support/check.h"

#include <string.h>

#include "base/random.h"
#include "render/overlay/lettering.h"
#include "render/overlay/screen.h"
#include "render/renderer.h"
#include "support/specimen.h"

static const struct rect screen = {0, 0, 640, 480};
static const struct type type = {
	.size = 24, .least = 12, .weight = PANGO_WEIGHT_NORMAL, .usual = 40};

static struct specimen specimen;
static struct typesetter typesetter;
static struct sheet sheets[SHEET_COUNT];
static struct pen pen;

static int set_up(void **state)
{
	(void)state;
	specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_ENGLISH);
	typesetter = (struct typesetter){.cache = cache_create()};
	pen = (struct pen){sheets,
			   &typesetter,
			   typesetter.cache,
			   &specimen.view.look,
			   sizes_for_screen(screen.width, screen.height),
			   inks_for_look(&specimen.view.look)};
	return 0;
}

static int tear_down(void **state)
{
	(void)state;
	for (int i = 0; i < SHEET_COUNT; i++)
		sheet_finish(&sheets[i]);
	cache_destroy(typesetter.cache);
	typesetter_finish(&typesetter);
	return 0;
}

static int width_of(const char *words)
{
	return typesetter_line(&typesetter, words, type)->width;
}

/* Where the first `part` of the words stands on their line. */
static int place_of(const char *part, const char *words)
{
	const struct text *text = typesetter_line(&typesetter, words, type);
	const char *set = pango_layout_get_text(text->layout);
	int x;
	pango_layout_line_index_to_x(text->lines[0].glyphs, (int)(strstr(set, part) - set), false,
				     &x);
	return x;
}

static void text_wraps_then_shrinks_then_is_ellipsised(void **state)
{
	(void)state;
	const char *words = "Warm the floor and watch the fast balls spread all through the box.";
	const struct text *text = typesetter_fit(&typesetter, words, type, 500, 60);
	assert_int_equal(text->size, 24);
	assert_int_equal(text->line_count, 2);
	text = typesetter_fit(&typesetter, words, type, 300, 60);
	assert_in_range(text->size, 12, 23);
	assert_false(pango_layout_is_ellipsized(text->layout));
	text = typesetter_fit(&typesetter, words, type, 100, 30);
	assert_int_equal(text->size, 12);
	assert_true(pango_layout_is_ellipsized(text->layout));
	assert_true(text->width <= 100 && text->height <= 30);
}

static void a_long_word_shrinks_rather_than_breaks(void **state)
{
	(void)state;
	const char *word = "Достопримечательность";
	const struct text *text =
		typesetter_fit(&typesetter, word, type, width_of(word) * 3 / 4, 200);
	assert_int_equal(text->line_count, 1);
	assert_true(text->size < type.size);
}

static void markup_is_only_text(void **state)
{
	(void)state;
	assert_true(width_of("<b>a</b>") > 4 * width_of("a"));
	assert_true(width_of("&amp;") > 3 * width_of("&"));
}

static void figures_of_a_reading_hold_still(void **state)
{
	(void)state;
	assert_int_equal(typesetter_line(&typesetter, "111", pen.sizes.value)->width,
			 typesetter_line(&typesetter, "808", pen.sizes.value)->width);
	assert_int_not_equal(width_of("111"), width_of("808"));
}

static void persian_is_joined_and_mixed_text_is_in_order(void **state)
{
	(void)state;
	typesetter.right_to_left = true;
	typesetter.language = "fa";
	assert_true(width_of("ببببب") < 2.5 * width_of("ب"));
	const char *mixed = "Enter برای ۱۲ توپ";
	assert_true(place_of("Enter", mixed) > place_of("برای", mixed));
	assert_true(place_of("۱", mixed) < place_of("۲", mixed));
	assert_true(place_of("توپ", mixed) < place_of("۱", mixed));
	assert_true(place_of("!", "Science Museum!") > place_of("Museum", "Science Museum!"));
	assert_int_equal(pango_layout_get_unknown_glyphs_count(
				 typesetter_line(&typesetter, "گچپژ ۴۵۶ Ёё åñ", type)->layout),
			 0);
}

static size_t faults_of(struct rect first, struct rect second)
{
	sheet_clear(pen.sheet);
	pen_write(&pen, "Pressure", type, first, ALIGN_START, 0);
	pen_write(&pen, "Heat", type, second, ALIGN_START, 0);
	return sheet_text_faults(pen.sheet, screen);
}

static void each_kind_of_fault_is_found(void **state)
{
	(void)state;
	struct rect first = {10, 10, 200, 30};
	assert_int_equal(faults_of(first, (struct rect){10, 40, 200, 30}), 0);
	/* It is the ink that counts, not the room. */
	assert_int_equal(faults_of(first, (struct rect){150, 10, 200, 30}), 0);
	assert_int_equal(faults_of(first, (struct rect){50, 20, 200, 30}), 1);
	assert_int_equal(faults_of(first, (struct rect){620, 40, 200, 30}), 1);
	assert_int_equal(faults_of(first, (struct rect){10, 40, 18, 15}), 1);
	assert_int_equal(faults_of(first, (struct rect){10, 60, 200, 0}), 1);
}

static void no_font_is_loaded_without_the_overlay(void **state)
{
	(void)state;
	specimen.view.look.overlay = false;
	screen_write(pen, sheets, &specimen.view, screen);
	assert_null(lettering_numerals(&typesetter, &specimen.box, 1));
	assert_null(typesetter.context);
	specimen.view.look.overlay = true;
	screen_write(pen, sheets, &specimen.view, screen);
	assert_non_null(typesetter.context);
}

static void numbers_fit_their_balls_or_are_left_out(void **state)
{
	(void)state;
	specimen.box.numbered = true;
	assert_null(lettering_numerals(&typesetter, &specimen.box, 0.2));
	for (int scale = 1; scale < 20; scale *= 2) {
		const struct numerals *numerals =
			lettering_numerals(&typesetter, &specimen.box, scale);
		double diameter = 2 * specimen.discs[0].radius * scale;
		assert_between(3 * numerals->advance, 0.6 * diameter, 0.92 * diameter);
	}
}

static void text_can_be_read_on_any_ground(void **state)
{
	(void)state;
	struct random random = random_seeded(1);
	for (uint32_t i = 0; i < 2000; i++) {
		struct view_look look = {.theme = theme_get(i % 2)};
		look.ground = i < 2 ? look.theme->ground : random_below(&random, 1 << 24);
		struct inks inks = inks_for_look(&look);
		uint32_t all[] = {inks.ink, inks.soft, inks.faint};
		for (size_t j = 0; j < LENGTH(all); j++) {
			assert_between(colour_contrast(all[j], inks.ground), 4.5, 21.01);
			assert_between(colour_contrast(all[j], inks.panel), 4.5, 21.01);
		}
		assert_between(colour_contrast(inks.warning, inks.panel), 4.5, 21.01);
	}
}

static void ramps_rise_in_contrast(void **state)
{
	(void)state;
	for (size_t i = 0; theme_names[i]; i++) {
		const struct theme *theme = theme_get(i);
		double last = 1.7;
		for (int step = 0; step <= 16; step++) {
			double contrast =
				colour_contrast(theme_ramp(theme, step / 16.0), theme->box);
			assert_between(contrast, last, 21);
			last = contrast;
		}
	}
}

static void a_text_picture_is_white_and_cropped_to_its_ink(void **state)
{
	(void)state;
	struct picture picture = render_text_picture("HIH", 200);
	assert_in_range(picture.height, 140, 152);
	const uint32_t *middle = picture.pixels + (ptrdiff_t)picture.width * (picture.height / 2);
	assert_int_equal(middle[2], 0xffffffff);
	assert_int_equal(middle[picture.width - 3], 0xffffffff);
	assert_int_equal(picture.pixels[picture.width * 2 + 2], 0xffffffff);
	assert_int_equal(picture.pixels[picture.width / 5], 0);
	free(picture.pixels);
	picture = render_text_picture("Welcome to the Museum of Science and Industry", 200);
	assert_between((double)picture.width / picture.height, 1, 4);
	free(picture.pixels);
	picture = render_text_picture("", 200);
	assert_int_equal(picture.width * picture.height, 1);
	free(picture.pixels);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(text_wraps_then_shrinks_then_is_ellipsised),
		TEST(a_long_word_shrinks_rather_than_breaks),
		TEST(markup_is_only_text),
		TEST(figures_of_a_reading_hold_still),
		TEST(persian_is_joined_and_mixed_text_is_in_order),
		TEST(each_kind_of_fault_is_found),
		TEST(no_font_is_loaded_without_the_overlay),
		TEST(numbers_fit_their_balls_or_are_left_out),
		TEST(text_can_be_read_on_any_ground),
		TEST(ramps_rise_in_contrast),
		TEST(a_text_picture_is_white_and_cropped_to_its_ink),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
