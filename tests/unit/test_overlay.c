/* The renderer, from a view to the pixels in a page. */
#include "support/check.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/random.h"
#include "render/overlay/style.h"
#include "render/renderer.h"
#include "support/specimen.h"

static const struct size {
	int width, height;
} sizes[] = {{320, 240},  {240, 320},  {480, 272},  {272, 480},   {640, 480},   {800, 480},
	     {800, 600},  {720, 720},  {600, 1024}, {1280, 1024}, {1920, 1080}, {1080, 1920},
	     {768, 1024}, {1920, 480}, {480, 1920}, {3840, 2160}};

struct screen {
	struct renderer *renderer;
	struct page page;
};

static struct specimen specimen;
static struct view *const view = &specimen.view;

static struct screen screen_create(int width, int height)
{
	struct screen screen = {
		renderer_create(width, height, 0),
		{.pixels = xcalloc((size_t)width * (size_t)height, 4),
		 .stride = (size_t)width * 4,
		 .width = width,
		 .height = height},
	};
	pixel_format_from_name("xrgb8888", &screen.page.format);
	return screen;
}

static void screen_destroy(struct screen *screen)
{
	renderer_destroy(screen->renderer);
	free(screen->page.pixels);
}

static struct damage draw(struct screen *screen)
{
	if (view->gallery.tile_count) {
		int width = screen->page.width;
		view->gallery.columns = width < 600                                   ? 2
					: width < 1000 || width < screen->page.height ? 3
										      : 6;
	}
	return renderer_draw(screen->renderer, view, &screen->page);
}

static uint32_t pixel(const struct screen *screen, int x, int y)
{
	return ((const uint32_t *)screen->page.pixels)[y * screen->page.width + x] & 0xffffff;
}

static size_t page_bytes(const struct screen *screen)
{
	return screen->page.stride * (size_t)screen->page.height;
}

/* The least area that holds every pixel at which the pointer would find this. */
static struct rect find(const struct screen *screen, bool in_box, int item, enum action action)
{
	struct rect found = {0};
	for (int y = 0; y < screen->page.height; y++) {
		for (int x = 0; x < screen->page.width; x++) {
			struct pointed at = renderer_locate(screen->renderer, vec(x, y));
			if (at.in_box == in_box && at.item == item && at.action == action)
				found = area_around(found, (struct rect){x, y, 1, 1});
		}
	}
	return found;
}

static struct rect find_box(const struct screen *screen)
{
	return find(screen, true, -1, ACTION_NONE);
}

/* Up to 1,000 characters in any script: more than need fit, so they may end in an ellipsis. */
static const char *repeated(const char *phrase)
{
	static char text[4 * 1000 + 1];
	size_t length = strlen(phrase), used = 0, characters = 0;
	for (size_t i = 0; i < length; i++)
		characters += (phrase[i] & 0xc0) != 0x80;
	for (size_t count = characters; count <= 1000; count += characters, used += length)
		memcpy(text + used, phrase, length);
	text[used] = '\0';
	return text;
}

static void change_look(struct random *random)
{
	switch (random_below(random, 6)) {
	case 0:
		view->look.theme = theme_get(random_below(random, 2));
		view->look.ground = view->look.theme->ground;
		break;
	case 1:
		view->look.ground = random_below(random, 1 << 24);
		break;
	case 2:
		view->look.background = view->look.background ? NULL : &specimen.photograph;
		break;
	case 3:
		view->look.logo = view->look.logo ? NULL : &specimen.photograph;
		break;
	case 4:
		view->look.overlay = !view->look.overlay;
		break;
	default:
		view->drift = random_direction(random);
	}
}

static void change_something(struct random *random)
{
	uint32_t any = random_below(random, 1000);
	struct series *series = &specimen.gauges.chart.series[any % 2];
	switch (random_below(random, 12)) {
	case 0:
	case 1:
		specimen_init(&specimen, any % SPECIMEN_KINDS, any / 8 % SPECIMEN_LANGUAGES);
		break;
	case 2:
	case 3:
		change_look(random);
		break;
	case 4:
		snprintf(specimen.gauges.readings[any % 4].value, SHORT_TEXT, "%u", any * any);
		snprintf(view->panel.rows[any % 7].value, SHORT_TEXT, "%u", any);
		view->testcard.sweep = any / 1000.0f;
		break;
	case 5:
		series->points[any % 20].y = any / 1000.0f;
		series->style = any % 5 ? series->style : SERIES_DOTS;
		view->panel.problem = NULL;
		break;
	case 6:
		view->gallery.chosen = any % LENGTH(specimen.tiles);
		view->panel.chosen =
			view->panel.row_count ? (int)(any % view->panel.row_count) : -1;
		break;
	case 7:
		view->caption = any % 2 ? view->title : NULL;
		view->hint_count = any % 5;
		break;
	case 8:
		view->notice = view->notice ? NULL : view->title;
		break;
	case 9:
		view->pointer_shown = any % 4;
		view->pointer = vec(any % 400, any % 250);
		break;
	case 10:
		specimen.scenery[1].x2 = any % 300;
		specimen.box.scenery_version = random_bits(random);
		break;
	default:
		view->blank = any % 4 == 0;
		view->fade = any % 4 == 1 ? 0.5f : 0;
	}
}

static void pixels_depend_on_the_view_alone(void **state)
{
	(void)state;
	static const struct size tried[] = {{320, 240}, {801, 599}, {450, 800}};
	int steps = testing_fully() ? 2000 : testing_slowly() ? 40 : 250;
	for (size_t i = 0; i < LENGTH(tried); i++) {
		struct random random = random_seeded(i);
		struct screen old = screen_create(tried[i].width, tried[i].height);
		specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_ENGLISH);
		for (int step = 0; step < steps; step++) {
			change_something(&random);
			struct screen fresh = screen_create(tried[i].width, tried[i].height);
			draw(&old);
			draw(&fresh);
			if (memcmp(old.page.pixels, fresh.page.pixels, page_bytes(&old)) != 0)
				fail_msg("size %zu differs at step %d", i, step);
			screen_destroy(&fresh);
		}
		screen_destroy(&old);
	}
}

/* How many pixels the next frame writes. The page is spoilt by finding out. */
static size_t pixels_written(struct screen *screen)
{
	memset(screen->page.pixels, 0x5a, page_bytes(screen));
	draw(screen);
	size_t written = 0;
	for (int y = 0; y < screen->page.height; y++) {
		for (int x = 0; x < screen->page.width; x++)
			written += pixel(screen, x, y) != 0x5a5a5a;
	}
	return written;
}

static void small_changes_write_little(void **state)
{
	(void)state;
	struct screen screen = screen_create(1920, 1080);
	specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_ENGLISH);
	specimen.box.disc_count = 0;
	draw(&screen);
	assert_int_equal(pixels_written(&screen), 0);
	strcpy(specimen.gauges.readings[1].value, "215");
	assert_in_range(pixels_written(&screen), 1000, 200 * 64);

	specimen_init(&specimen, SPECIMEN_GALLERY, SPECIMEN_ENGLISH);
	draw(&screen);
	view->gallery.chosen++;
	assert_in_range(pixels_written(&screen), 1000, 2 * 320 * 260);
	screen_destroy(&screen);
}

static void expect_no_faults(struct screen *screen, const char *what, int which)
{
	draw(screen);
	if (renderer_text_faults(screen->renderer))
		fail_msg("%s %d in %s at %dx%d", what, which, view->look.language,
			 screen->page.width, screen->page.height);
}

static void no_text_is_clipped_or_overlapped(void **state)
{
	(void)state;
	for (size_t i = 0; i < LENGTH(sizes); i += testing_slowly() ? 4 : 1) {
		struct screen screen = screen_create(sizes[i].width, sizes[i].height);
		for (int n = 0; n < SPECIMEN_KINDS * SPECIMEN_LANGUAGES; n++) {
			specimen_init(&specimen, n / SPECIMEN_LANGUAGES, n % SPECIMEN_LANGUAGES);
			view->look.logo = &specimen.photograph;
			view->drift = n % 2 ? vec(1, 1) : vec(-1, -1);
			expect_no_faults(&screen, "kind", n / SPECIMEN_LANGUAGES);
		}
		screen_destroy(&screen);
	}
}

static void a_venue_may_write_anything(void **state)
{
	(void)state;
	static const char *const texts[] = {
		"Wide words & <b>more</b> ", "W",   "Достопримечательность ",
		"موزهٔ علوم Tehran ۱۴۰۵ ",    "a\n", "\xff\xfe",
		"מוזיאון Επιστήμη "};
	for (size_t i = 0; i < LENGTH(sizes) - 1; i += testing_fully()    ? 1
						       : testing_slowly() ? 16
									  : 5) {
		struct screen screen = screen_create(sizes[i].width, sizes[i].height);
		for (size_t n = 0; n < LENGTH(texts) * 3; n++) {
			static const enum specimen_kind kinds[] = {SPECIMEN_GAME, SPECIMEN_FORM,
								   SPECIMEN_GALLERY};
			specimen_init(&specimen, kinds[n % 3], n / 3 % SPECIMEN_LANGUAGES);
			const char *text = repeated(texts[n / 3]);
			view->title = view->caption = view->notice = specimen.tiles[0].title = text;
			if (view->panel.title)
				view->panel.title = view->panel.text = view->panel.rows[2].label =
					text;
			expect_no_faults(&screen, "text", (int)n);
		}
		screen_destroy(&screen);
	}
}

static void faults_are_counted_where_text_cannot_fit(void **state)
{
	(void)state;
	struct screen screen = screen_create(320, 240);
	specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_ENGLISH);
	expect_no_faults(&screen, "exhibit", 0);
	strcpy(specimen.gauges.readings[0].value, "123,456,789,012,345,678,901,234,567");
	draw(&screen);
	assert_int_not_equal(renderer_text_faults(screen.renderer), 0);
	screen_destroy(&screen);
}

static void any_screen_and_any_box_are_survived(void **state)
{
	(void)state;
	static const struct size tried[] = {{1, 1},    {16, 16},  {128, 64},
					    {2000, 9}, {9, 2000}, {320, 240}};
	for (size_t i = 0; i < LENGTH(tried); i++) {
		struct screen screen = screen_create(tried[i].width, tried[i].height);
		for (int n = 0; n < 2 * SPECIMEN_KINDS; n++) {
			specimen_init(&specimen, n / 2, SPECIMEN_ENGLISH);
			*(n % 2 ? &specimen.box.width : &specimen.box.height) = 1e6;
			specimen.gauges.chart.y_max = 0;
			specimen.gauges.chart.series[1].points[3].x = NAN;
			view->look.logo = view->look.background = &specimen.photograph;
			struct damage damage = draw(&screen);
			assert_in_range(damage.bottom, 0, tried[i].height);
		}
		screen_destroy(&screen);
	}
}

static void the_box_holds_still_within_a_scene(void **state)
{
	(void)state;
	for (size_t i = 0; i < 9; i += testing_slowly() ? 4 : 1) {
		struct screen screen = screen_create(sizes[i].width, sizes[i].height);
		specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_ENGLISH);
		draw(&screen);
		struct rect before = find_box(&screen);
		assert_true(before.width * 5 >= sizes[i].width * 3);
		assert_near((double)before.width * 9 / 16, before.height, 1.5);
		view->caption = repeated("A long story. ") + 840;
		view->hint_count = 1;
		specimen.gauges = (struct view_gauges){0};
		draw(&screen);
		struct rect after = find_box(&screen);
		assert_memory_equal(&before, &after, sizeof(before));
		screen_destroy(&screen);
	}
}

static void without_the_overlay_the_box_fills_the_screen(void **state)
{
	(void)state;
	struct screen screen = screen_create(800, 400);
	specimen_init(&specimen, SPECIMEN_GAME, SPECIMEN_PERSIAN);
	view->look.overlay = false;
	view->look.ground = 0x204060;
	view->drift = vec(1, 1);
	specimen.box.numbered = false;
	specimen.box.disc_count = 0;
	specimen.box.scenery = (struct shapes){&specimen.scenery[2], 1, 0};
	draw(&screen);
	for (int y = 0; y < 400; y++) {
		for (int x = 0; x < 800; x++) {
			bool floor = y >= 396 && x >= 150 && x < 650;
			assert_int_equal(pixel(&screen, x, y),
					 floor ? view->look.theme->accent : 0x204060);
		}
	}
	struct pointed pointed = renderer_locate(screen.renderer, vec(160, 30));
	assert_near(pointed.box.x, 10, 1e-9);
	assert_near(pointed.box.y, 30, 1e-9);
	screen_destroy(&screen);
}

static void right_to_left_mirrors_the_layout_but_not_the_box(void **state)
{
	(void)state;
	struct screen screen = screen_create(800, 600);
	specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_ENGLISH);
	draw(&screen);
	struct rect plain = find_box(&screen);
	specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_PERSIAN);
	draw(&screen);
	struct rect box = find_box(&screen);
	assert_near(box.x, 800 - area_right(plain), 1);
	assert_near(renderer_locate(screen.renderer, vec(box.x, box.y)).box.x, 0, 2);
	struct rect left = find(&screen, false, -1, ACTION_LEFT);
	struct rect right = find(&screen, false, -1, ACTION_RIGHT);
	assert_true(left.width > 0 && area_right(left) <= right.x && area_right(right) < box.x);
	screen_destroy(&screen);
}

static void the_pointer_finds_whatever_is_chosen(void **state)
{
	(void)state;
	struct screen screen = screen_create(320, 240);
	for (int chosen = 0; chosen < 24; chosen += 23) {
		specimen_init(&specimen, SPECIMEN_GALLERY, SPECIMEN_ENGLISH);
		view->gallery.chosen = (size_t)chosen;
		draw(&screen);
		struct rect tile = find(&screen, false, chosen, ACTION_NONE);
		assert_int_equal(pixel(&screen, tile.x, tile.y), view->look.theme->accent);

		specimen_init(&specimen, SPECIMEN_MENU, SPECIMEN_ENGLISH);
		view->panel.chosen = chosen;
		draw(&screen);
		struct rect row = find(&screen, false, chosen, ACTION_NONE);
		assert_int_equal(pixel(&screen, row.x + row.width / 2, row.y),
				 view->look.theme->accent);
	}
	specimen_init(&specimen, SPECIMEN_FORM, SPECIMEN_ENGLISH);
	draw(&screen);
	assert_false(area_is_empty(find(&screen, false, 2, ACTION_RIGHT)));
	assert_false(area_is_empty(find(&screen, false, -1, ACTION_BACK)));
	assert_true(area_is_empty(find_box(&screen)));
	screen_destroy(&screen);
}

static void a_photograph_shows_in_the_box_and_is_shaded_under_text(void **state)
{
	(void)state;
	struct screen screen = screen_create(800, 600);
	specimen_init(&specimen, SPECIMEN_EXHIBIT, SPECIMEN_ENGLISH);
	memset(specimen.photograph_pixels, 0xff, sizeof(specimen.photograph_pixels));
	view->look.background = &specimen.photograph;
	specimen.box.disc_count = 0;
	draw(&screen);
	struct rect box = find_box(&screen);
	assert_int_equal(pixel(&screen, 0, 0), 0xffffff);
	assert_int_equal(pixel(&screen, area_right(box) - 9, box.y + 9), 0xffffff);
	uint32_t behind_words = pixel(&screen, area_right(box) - 9, area_bottom(box) + 40);
	assert_true(colour_contrast(behind_words, inks_for_look(&view->look).faint) >= 4.5);
	screen_destroy(&screen);
}

static void blank_is_black_and_a_full_fade_is_the_ground(void **state)
{
	(void)state;
	struct screen screen = screen_create(320, 240);
	for (int blank = 0; blank < 2; blank++) {
		specimen_init(&specimen, SPECIMEN_GAME, SPECIMEN_ENGLISH);
		view->blank = blank;
		view->fade = 1;
		draw(&screen);
		for (int i = 0; i < 320 * 240; i++)
			assert_int_equal(pixel(&screen, i % 320, i / 320),
					 blank ? 0 : view->look.ground);
	}
	screen_destroy(&screen);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pixels_depend_on_the_view_alone),
		cmocka_unit_test(small_changes_write_little),
		cmocka_unit_test(no_text_is_clipped_or_overlapped),
		cmocka_unit_test(a_venue_may_write_anything),
		cmocka_unit_test(faults_are_counted_where_text_cannot_fit),
		cmocka_unit_test(any_screen_and_any_box_are_survived),
		cmocka_unit_test(the_box_holds_still_within_a_scene),
		cmocka_unit_test(without_the_overlay_the_box_fills_the_screen),
		cmocka_unit_test(right_to_left_mirrors_the_layout_but_not_the_box),
		cmocka_unit_test(the_pointer_finds_whatever_is_chosen),
		cmocka_unit_test(a_photograph_shows_in_the_box_and_is_shaded_under_text),
		cmocka_unit_test(blank_is_black_and_a_full_fade_is_the_ground),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
