/* Keeping hold of a screen that comes and goes, on a simulated clock. */
#include <glib.h>

#include "display/keeper.h"
#include "support/check.h"
#include "support/fake_framebuffer.h"

static const int64_t second = 1000000;
static struct keeper keeper;
static int64_t now;

/* Sleeps as the loop does. Returns how many frames the keeper asked for. */
static int pass(int64_t microseconds)
{
	int64_t end = now + microseconds;
	int frames = keeper_tend(&keeper, now);
	while (keeper_due(&keeper) <= end) {
		assert_true(keeper_due(&keeper) > now);
		now = keeper_due(&keeper);
		frames += keeper_tend(&keeper, now);
	}
	now = end;
	return frames;
}

static int start(void **state G_GNUC_UNUSED)
{
	fake_plug(fake_mode(64, 48, "rgb565"));
	keeper = (struct keeper){0};
	keeper_request(&keeper, &fake.request);
	now = second;
	return 0;
}

static int stop(void **state G_GNUC_UNUSED)
{
	keeper_release(&keeper);
	fake_unplug();
	return 0;
}

static void a_new_screen_is_painted_again_once_and_then_left_in_peace(void **state G_GNUC_UNUSED)
{
	assert_int_equal(pass(0), 1);
	struct display *display = keeper.display;
	assert_true(display->ops->present(display, (struct damage){0, 48}, &(struct error){0}));
	assert_false(display->ops->page(display).stale);
	assert_int_equal(pass(3 * second), 1);
	assert_true(display->ops->page(display).stale);
	assert_true(keeper_due(&keeper) == INT64_MAX);
}

static void a_late_screen_is_found_at_once_with_news_and_soon_without(void **state G_GNUC_UNUSED)
{
	for (int has_news = 0; has_news < 2; has_news++) {
		fake_unplug();
		keeper_release(&keeper);
		assert_int_equal(pass(3600 * second), 0);
		assert_non_null(strstr(keeper.trouble.message, "no such device"));
		fake_plug(fake_mode(64, 48, "rgb565"));
		if (has_news)
			keeper_stir(&keeper, now);
		pass(has_news ? second / 4 : 5 * second);
		assert_non_null(keeper.display);
	}
}

static void a_new_size_is_followed_without_any_news(void **state G_GNUC_UNUSED)
{
	pass(10 * second);
	fake_plug(fake_mode(96, 32, "xrgb8888"));
	assert_int_equal(pass(second / 4), 1);
	assert_int_equal(keeper.display->info.width, 96);
	assert_int_equal(keeper.display->info.format.bytes, 4);
}

static void a_driver_that_has_gone_is_let_go(void **state G_GNUC_UNUSED)
{
	pass(10 * second);
	fake_unplug();
	pass(0);
	assert_null(keeper.display);
	assert_non_null(strstr(keeper.trouble.message, "its driver has gone"));
}

static void only_a_different_request_reopens_the_screen(void **state G_GNUC_UNUSED)
{
	pass(10 * second);
	keeper_request(&keeper, &fake.request);
	assert_int_equal(pass(10 * second), 0);
	pixel_format_from_name("bgr565", &fake.request.format);
	keeper_request(&keeper, &fake.request);
	assert_int_equal(pass(0), 1);
	assert_string_equal(pixel_format_name(&keeper.display->info.format), "bgr565");
}

static void a_dark_screen_stays_dark_and_is_checked_when_it_wakes(void **state G_GNUC_UNUSED)
{
	pass(10 * second);
	keeper_darken(&keeper, true, now);
	assert_int_equal(fake.blank, FB_BLANK_POWERDOWN);
	fake.blank = FB_BLANK_UNBLANK;
	fake.mode.var.xres = 32;
	keeper_stir(&keeper, now);
	assert_int_equal(pass(10 * second), 0);
	assert_int_equal(fake.blank, FB_BLANK_POWERDOWN);

	keeper_darken(&keeper, false, now);
	assert_int_equal(fake.blank, FB_BLANK_UNBLANK);
	pass(second);
	assert_int_equal(keeper.display->info.width, 32);

	keeper_darken(&keeper, true, now);
	keeper_release(&keeper);
	assert_int_equal(fake.blank, FB_BLANK_UNBLANK);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)
	const struct CMUnitTest tests[] = {
		TEST(a_new_screen_is_painted_again_once_and_then_left_in_peace),
		TEST(a_late_screen_is_found_at_once_with_news_and_soon_without),
		TEST(a_new_size_is_followed_without_any_news),
		TEST(a_driver_that_has_gone_is_let_go),
		TEST(only_a_different_request_reopens_the_screen),
		TEST(a_dark_screen_stays_dark_and_is_checked_when_it_wakes),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
