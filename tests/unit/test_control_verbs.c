/* The program `carom ctl`, against a show in this process. */
#include "support/check.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "scenes/stage.h"
#include "support/hosted_show.h"

static void obey(const struct hosted_show *host, const char *arguments)
{
	struct outcome outcome = hosted_show_ctl(host, arguments);
	assert_string_equal(outcome.err, "");
	assert_string_equal(outcome.out, "");
	assert_int_equal(outcome.status, EXIT_DONE);
}

static const char *refuse(const struct hosted_show *host, const char *arguments,
			  enum exit_status status, const char *phrase)
{
	struct outcome outcome = hosted_show_ctl(host, arguments);
	if (!strstr(outcome.err, phrase))
		fail_msg("ctl %s said: %s", arguments, outcome.err);
	assert_string_equal(strchr(outcome.err, '\n'), "\n");
	assert_int_equal(outcome.status, status);
	return outcome.err;
}

static void expect_status(const struct hosted_show *host, const char *scene, const char *state)
{
	struct outcome outcome = hosted_show_ctl(host, "status");
	assert_int_equal(outcome.status, EXIT_DONE);
	json_t *report = json_loads(outcome.out, 0, NULL);
	assert_non_null(report);
	assert_string_equal(json_string_value(json_object_get(report, "scene")), scene);
	assert_string_equal(json_string_value(json_object_get(report, "state")), state);
	assert_null(json_object_get(report, "pin"));
	json_decref(report);
}

static const struct value *setting(const struct hosted_show *host, const char *section,
				   const char *key)
{
	return section_value(config_section(&player_setup(host->def.player)->config, section), key);
}

static void scenes_are_opened_and_paused(void **state)
{
	expect_status(*state, "gas", "attract");
	obey(*state, "next");
	obey(*state, "pause");
	expect_status(*state, "bounce", "paused");
	obey(*state, "resume");
	expect_status(*state, "bounce", "attract");
	obey(*state, "scene TestCard");
	refuse(*state, "scene gaz", EXIT_BAD_INPUT, "did you mean \"gas\"?");
	expect_status(*state, "testcard", "attract");
}

static void keys_are_held_and_repeated_digits_all_count(void **state)
{
	struct hosted_show *host = *state;
	obey(host, "key f10 down");
	hosted_show_wait(host, 3);
	obey(host, "key F10 up");
	obey(host, "key 7 && \"$0\" ctl key 3 && \"$0\" ctl key 1 && \"$0\" ctl key 1");
	obey(host, "key enter");
	expect_status(host, "gas", "staff");
}

static void outside_opening_hours_a_scene_shows_until_the_owner_has_gone(void **state)
{
	struct hosted_show *host = *state;
	show_news(player_show(host->def.player))->minute_of_week = 0;
	hosted_show_configure(host, "[show]\nplaylist = bounce\nhours = sat 10:00-16:00\n");
	obey(host, "reload");
	expect_status(host, "bounce", "closed");
	obey(host, "key enter");
	expect_status(host, "bounce", "closed");
	obey(host, "scene testcard");
	hosted_show_wait(host, 400);
	expect_status(host, "bounce", "attract");
	hosted_show_wait(host, 100);
	expect_status(host, "bounce", "closed");
}

static void a_setting_lasts_until_the_next_reload(void **state)
{
	obey(*state, "set show.duration=7");
	obey(*state, "set Show.Duration=8");
	obey(*state, "set 'gas.caption=¿Qué  pasa? 50% a=b'");
	obey(*state, "set show.idle=20");
	refuse(*state, "set show.duration=soon", EXIT_BAD_INPUT, "show.duration");
	refuse(*state, "set show.duraton=9", EXIT_BAD_INPUT, "did you mean \"duration\"?");
	assert_true(setting(*state, "show", "duration")->number == 8);
	assert_true(setting(*state, "show", "idle")->number == 20);
	assert_string_equal(setting(*state, "gas", "caption")->text, "¿Qué  pasa? 50% a=b");
	const struct hosted_show *host = *state;
	assert_int_equal(g_strv_length(host->options.sources.assignments), 4);

	hosted_show_configure(*state, "[show]\nplaylist = bounce\nduration = 30\n");
	obey(*state, "reload");
	expect_status(*state, "bounce", "attract");
	assert_true(setting(*state, "show", "duration")->number == 30);
	assert_true(setting(*state, "show", "idle")->number == 500);
}

static void a_bad_file_keeps_the_old_show(void **state)
{
	obey(*state, "set show.duration=7");
	hosted_show_configure(*state, "[show]\nplaylist = bounce\nidle = never\n");
	refuse(*state, "reload", EXIT_BAD_INPUT, "carom.ini:3: show.idle");
	expect_status(*state, "gas", "attract");
	assert_true(setting(*state, "show", "duration")->number == 7);
}

static void no_answer_shows_the_pin(void **state)
{
	static const char *const slips[] = {
		"set show.pin=9753x", "set show.pn=9753", "set show.pin 9753", "set pin=9753",
		"show.pin=9753",      "key 9753",         "key 9 7 5 3",       "status 9753",
	};
	for (size_t i = 0; i < LENGTH(slips); i++)
		assert_null(strpbrk(refuse(*state, slips[i], EXIT_BAD_INPUT, "carom: "), "753"));
}

static void a_screenshot_is_the_shows_picture(void **state)
{
	const struct hosted_show *host = *state;
	obey(host, "set 'theme.background=#123456'");
	obey(host, "pause");
	obey(host, "screenshot 'my shot.png'");
	g_autofree char *path = g_build_filename(host->folder, "my shot.png", NULL);
	g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file(path, NULL);
	assert_non_null(picture);
	assert_int_equal(gdk_pixbuf_get_width(picture), 640);
	assert_int_equal(gdk_pixbuf_get_height(picture), 480);
	assert_memory_equal(gdk_pixbuf_read_pixels(picture), "\x12\x34\x56", 3);
	assert_memory_equal(hosted_show_ctl(host, "screenshot -").out, "\x89PNG", 4);
	refuse(host, "screenshot no/such.png", EXIT_FAILED, "no/such.png");
}

static void mistakes_are_named_even_with_no_show(void **state)
{
	struct hosted_show *host = *state;
	control_destroy(g_steal_pointer(&host->control));
	refuse(host, "status", EXIT_FAILED, "no show is running");
	refuse(host, "", EXIT_BAD_INPUT, "needs a verb");
	refuse(host, "stauts", EXIT_BAD_INPUT, "did you mean \"status\"?");
	refuse(host, "scene", EXIT_BAD_INPUT, "needs NAME");
	refuse(host, "screenshot", EXIT_BAD_INPUT, "needs one FILE");
	refuse(host, "key return", EXIT_BAD_INPUT, "did you mean \"enter\"?");
	refuse(host, "key ''  up", EXIT_BAD_INPUT, "no key");
	refuse(host, "set 'gas.title=a\nnext'", EXIT_BAD_INPUT, "one line");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, hosted_show_start, hosted_show_stop)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(scenes_are_opened_and_paused),
		TEST(keys_are_held_and_repeated_digits_all_count),
		TEST(outside_opening_hours_a_scene_shows_until_the_owner_has_gone),
		TEST(a_setting_lasts_until_the_next_reload),
		TEST(a_bad_file_keeps_the_old_show),
		TEST(no_answer_shows_the_pin),
		TEST(a_screenshot_is_the_shows_picture),
		TEST(mistakes_are_named_even_with_no_show),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
