/* Pictures as phones and designers make them. tests/data/README.md describes the files. */
#include <string.h>
#include <unistd.h>

#include "app/config/picture_file.h"
#include "app/config/pictures.h"
#include "app/files.h"
#include "support/check.h"
#include "support/loading.h"

#define SVG_START "<svg xmlns='http://www.w3.org/2000/svg' "
#define SVG_QUARTERS                                                                               \
	"><path d='M0 0h16v8h-16z' fill='#e02020'/><path d='M16 0h16v8h-16z' fill='#20c040'/>"     \
	"<path d='M0 8h16v8h-16z' fill='#2040e0'/><path d='M16 8h16v8h-16z' fill='gray'/></svg>"

static const uint32_t quarters[] = {0xffe02020, 0xff20c040, 0xff2040e0, 0xff808080};
static const struct picture_fit roomy = {64, 64, false};
static const char *const opaque_files[] = {
	"plain.jpg",      "progressive.jpg", "cmyk.jpg",  "16-bit.png", "palette.png",
	"interlaced.png", "plain.gif",       "plain.bmp", "plain.tiff", "cmyk.tiff"};

static GBytes *read_sample(const char *name)
{
	g_autofree char *path = g_build_filename("tests/data/pictures", name, NULL);
	GBytes *bytes = read_file(path, MAX_PICTURE_BYTES, &(struct error){0});
	assert_non_null(bytes);
	return bytes;
}

/* Takes the bytes. */
static struct picture decode(GBytes *bytes, struct picture_fit fit)
{
	struct decoded decoded;
	struct error error;
	if (!picture_decode(&decoded, bytes, fit, &error))
		fail_msg("%s", error.message);
	g_bytes_unref(bytes);
	return decoded.picture;
}

static void assert_colour(uint32_t actual, uint32_t expected)
{
	for (int shift = 0; shift < 32; shift += 8)
		assert_near(actual >> shift & 255, (double)(expected >> shift & 255), 4);
}

/* `order` says which quarter is in each corner, in reading order. Frees the pixels. */
static void assert_quarters(struct picture picture, int width, int height, const char *order)
{
	assert_int_equal(picture.width, width);
	assert_int_equal(picture.height, height);
	for (int i = 0; i < 4; i++)
		assert_colour(picture.pixels[i / 2 * (height - 1) * width + i % 2 * (width - 1)],
			      quarters[order[i] - '0']);
	free(picture.pixels);
}

static void every_kind_gives_the_same_picture(void **state)
{
	(void)state;
	for (size_t i = 0; i < LENGTH(opaque_files); i++)
		assert_quarters(decode(read_sample(opaque_files[i]), roomy), 32, 16, "0123");
}

static void transparency_is_premultiplied(void **state)
{
	(void)state;
	struct picture picture = decode(read_sample("half-clear.png"), roomy);
	assert_colour(picture.pixels[0], 0x80701010);
	free(picture.pixels);
}

/* With an EXIF block that holds a thumbnail's end marker, and a motion photo's video after it. */
static GBytes *as_a_phone_saves(uint8_t orientation)
{
	uint8_t start[] = {0xff, 0xd8, 0xff, 0xe1, 0, 36, 'E', 'x', 'i', 'f', 0,    0,   'M', 'M',
			   0,    42,   0,    0,    0, 8,  0,   1,   1,   18,  0,    3,   0,   0,
			   0,    1,    0,    0,    0, 0,  0,   0,   0,   0,   0xff, 0xd9};
	start[31] = orientation;
	g_autoptr(GBytes) plain = read_sample("plain.jpg");
	gsize size;
	const uint8_t *data = g_bytes_get_data(plain, &size);
	GByteArray *array = g_byte_array_new();
	g_byte_array_append(array, start, sizeof(start));
	g_byte_array_append(array, data + 2, size - 2);
	g_byte_array_append(array, (const uint8_t *)"ftypmp42", 8);
	return g_byte_array_free_to_bytes(array);
}

static void a_photograph_is_upright_at_any_size(void **state)
{
	(void)state;
	static const char *const orders[] = {"0123", "1032", "3210", "2301",
					     "0213", "2031", "3120", "1302"};
	for (int turn = 1; turn <= 8; turn++) {
		for (int side = 32; side >= 12; side -= 20) {
			struct picture picture = decode(as_a_phone_saves(turn),
							(struct picture_fit){side, side, false});
			assert_near(picture.natural_width, turn > 4 ? 16 : 32, 0);
			assert_quarters(picture, turn > 4 ? side / 2 : side,
					turn > 4 ? side : side / 2, orders[turn - 1]);
		}
	}
}

static void a_drawing_is_made_as_large_as_wanted(void **state)
{
	(void)state;
	g_autofree char *licence = g_strnfill(5000, 'c');
	g_autofree char *commented =
		g_strconcat("\ufeff<?xml version='1.0'?>\r\n<!-- ", licence,
			    " -->" SVG_START "viewBox='0 0 32 16'" SVG_QUARTERS, NULL);
	const char *const texts[] = {
		SVG_START "width='32' height='16'" SVG_QUARTERS,
		SVG_START "width='100%' height='100%' viewBox='0 0 32 16'" SVG_QUARTERS,
		SVG_START "width='200mm' height='100mm' viewBox='0 0 32 16'" SVG_QUARTERS,
		commented,
	};
	for (size_t i = 0; i < LENGTH(texts); i++)
		assert_quarters(decode(g_bytes_new(texts[i], strlen(texts[i])), roomy), 64, 32,
				"0123");
	assert_quarters(
		decode(g_bytes_new(texts[0], strlen(texts[0])), (struct picture_fit){64, 64, true}),
		128, 64, "0123");
}

static void a_drawn_background_is_sharp_on_a_larger_screen(void **state)
{
	(void)state;
	g_autofree char *path = NULL;
	assert_int_equal(close(g_file_open_tmp("carom-XXXXXX", &path, NULL)), 0);
	assert_true(g_file_set_contents_full(path, SVG_START "width='1920' height='1080'/>", -1,
					     G_FILE_SET_CONTENTS_NONE, 0600, NULL));
	g_autofree char *text = g_strconcat("[theme]\nbackground = ", path, NULL);
	struct loaded loaded;
	loaded_init(&loaded, text);
	struct pictures *pictures = pictures_create();
	assert_true(pictures_attach(pictures, &loaded.config, false, &(struct error){0}));
	pictures_fit_screen(pictures, 1920, 1200);
	const struct section *theme = config_section(&loaded.config, "theme");
	assert_int_equal(section_value(theme, "background")->picture->height, 1200);
	pictures_destroy(pictures);
	loaded_finish(&loaded);
	assert_int_equal(unlink(path), 0);
}

/* Takes the bytes. */
static void assert_undecodable(GBytes *bytes, const char *phrase)
{
	struct error error;
	assert_false(picture_decode(&(struct decoded){0}, bytes, roomy, &error));
	assert_contains(error.message, phrase);
	g_bytes_unref(bytes);
}

/* Takes the bytes, of which the last `spare` may be lost without harm. */
static void assert_no_part_decodes(GBytes *whole, size_t spare)
{
	for (size_t size = 8; size + spare < g_bytes_get_size(whole); size += 7)
		assert_undecodable(g_bytes_new_from_bytes(whole, 0, size), "cut short");
	g_bytes_unref(whole);
}

static void part_of_a_picture_is_refused(void **state)
{
	(void)state;
	for (size_t i = 0; i < LENGTH(opaque_files); i++) {
		/* A TIFF ends in notes that the picture does not need. */
		size_t spare = g_str_has_suffix(opaque_files[i], ".tiff") ? 100 : 2;
		assert_no_part_decodes(read_sample(opaque_files[i]), spare);
	}
	assert_no_part_decodes(as_a_phone_saves(1), strlen("ftypmp42"));
	assert_undecodable(g_bytes_new(SVG_START, strlen(SVG_START)), "cut short");
	assert_undecodable(g_bytes_new("", 0), "empty");
	assert_undecodable(g_bytes_new("\0\0\0\30ftypheic", 12), "save it as PNG, JPEG or SVG");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_kind_gives_the_same_picture),
		cmocka_unit_test(transparency_is_premultiplied),
		cmocka_unit_test(a_photograph_is_upright_at_any_size),
		cmocka_unit_test(a_drawing_is_made_as_large_as_wanted),
		cmocka_unit_test(a_drawn_background_is_sharp_on_a_larger_screen),
		cmocka_unit_test(part_of_a_picture_is_refused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
