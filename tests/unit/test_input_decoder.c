/* Kernel events in, carom's events out. */
#include "support/check.h"

#include <glib.h>

#include "input/decoder.h"
#include "support/gadgets.h"

static struct libevdev *device;
static struct decoder decoder;
static GString *heard;

static void note(void *context, const struct event *event)
{
	(void)context;
	char name[48];
	key_name(event->code, name, sizeof(name));
	if (event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE)
		g_string_append_printf(heard, "%c%s ", event->kind == EVENT_PRESS ? '+' : '-',
				       name);
	else
		g_string_append_printf(heard, "%s(%g,%g) ",
				       event->kind == EVENT_POINTER_BY ? "by" : "to", event->at.x,
				       event->at.y);
	assert_string_equal(event->device, libevdev_get_name(device));
}

static void plug(const struct gadget *gadget)
{
	libevdev_free(device);
	device = gadget_create(gadget);
	decoder_init(&decoder, device, note, NULL);
}

static void expect_heard(const char *expected)
{
	assert_string_equal(g_strchomp(heard->str), expected);
	g_string_truncate(heard, 0);
}

/* One report, written as CODE=VALUE pairs. */
static void feed(const char *report, bool replayed, const char *expected)
{
	g_auto(GStrv) words = g_strsplit_set(report, " =", -1);
	for (char **word = words; *word; word += 2) {
		struct input_event event = {.type = libevdev_event_type_from_code_name(word[0]),
					    .code = libevdev_event_code_from_code_name(word[0]),
					    .value = atoi(word[1])};
		decoder_feed(&decoder, &event, replayed);
	}
	decoder_feed(&decoder, &(struct input_event){.type = EV_SYN}, replayed);
	expect_heard(expected);
}

static void send(const char *report, const char *expected)
{
	feed(report, false, expected);
}

static void replay(const char *report, const char *expected)
{
	feed(report, true, expected);
}

static void keys_pass_without_the_kernels_repeats(void **state)
{
	(void)state;
	plug(&keyboard);
	send("MSC_SCAN=4 KEY_A=1", "+a");
	send("KEY_A=2", "");
	send("KEY_A=0 KEY_1=1 KEY_1=0", "-a +1 -1");
}

static void the_key_that_started_the_program_does_nothing(void **state)
{
	(void)state;
	plug(&keyboard);
	send("KEY_ENTER=2", "");
	send("KEY_ENTER=0", "");
	send("KEY_ENTER=1", "+enter");
}

static void a_replay_releases_but_never_presses(void **state)
{
	(void)state;
	plug(&keyboard);
	send("KEY_A=1", "+a");
	replay("KEY_A=0 KEY_ENTER=1", "-a");
	send("KEY_ENTER=0", "");
	plug(&arcade_encoder);
	send("ABS_X=0", "+btn_dpad_left");
	replay("ABS_X=1000", "-btn_dpad_left");
	send("ABS_X=990", "");
	send("ABS_X=500", "");
	plug(&touchscreen);
	replay("BTN_TOUCH=1 ABS_X=100", "to(0.1,0)");
	send("BTN_TOUCH=0", "");
}

static void unplugging_releases_what_is_held(void **state)
{
	(void)state;
	plug(&arcade_encoder);
	send("BTN_TRIGGER=1 BTN_THUMB=1 ABS_Y=0", "+btn_trigger +btn_thumb +btn_dpad_up");
	send("BTN_THUMB=0", "-btn_thumb");
	decoder_release_all(&decoder);
	expect_heard("-btn_trigger -btn_dpad_up");
}

static void a_stick_is_four_keys_that_do_not_chatter(void **state)
{
	(void)state;
	plug(&arcade_encoder);
	send("ABS_X=500 ABS_Y=500 ABS_Z=0", "");
	send("ABS_X=740", "");
	send("ABS_X=760", "+btn_dpad_right");
	send("ABS_X=700", "");
	send("ABS_X=760", "");
	send("ABS_X=0 ABS_Y=1000", "-btn_dpad_right +btn_dpad_left +btn_dpad_down");
	send("ABS_X=400 ABS_Y=600", "-btn_dpad_left -btn_dpad_down");
}

static void a_hat_shares_the_sticks_keys(void **state)
{
	(void)state;
	plug(&arcade_encoder);
	send("ABS_HAT0Y=-1", "+btn_dpad_up");
	send("ABS_Y=0", "");
	send("ABS_HAT0Y=0", "");
	send("ABS_Y=500", "-btn_dpad_up");
}

static void a_click_follows_the_movement_of_its_report(void **state)
{
	(void)state;
	plug(&mouse);
	send("BTN_LEFT=1 REL_X=3 REL_Y=-2 REL_WHEEL=1", "by(3,-2) +btn_left");
	send("BTN_LEFT=0", "-btn_left");
	plug(&tablet);
	send("BTN_LEFT=1 ABS_X=250 ABS_Y=2000", "to(0.25,1) +btn_left");
}

static void a_touch_always_says_where_it_is(void **state)
{
	(void)state;
	plug(&touchscreen);
	libevdev_set_event_value(device, EV_ABS, ABS_Y, 750);
	decoder_init(&decoder, device, note, NULL);
	send("ABS_MT_TRACKING_ID=5 ABS_MT_POSITION_X=1 BTN_TOUCH=1 ABS_X=500",
	     "to(0.5,0.75) +btn_touch");
	send("ABS_MT_TRACKING_ID=-1 BTN_TOUCH=0", "-btn_touch");
	send("BTN_TOOL_PEN=1 BTN_TOUCH=1", "to(0.5,0.75) +btn_touch");
}

static void a_panel_with_only_slots_follows_the_first_finger(void **state)
{
	(void)state;
	plug(&slotted_panel);
	send("ABS_MT_TRACKING_ID=0 ABS_MT_POSITION_X=200 ABS_MT_POSITION_Y=400",
	     "to(0.2,0.4) +btn_touch");
	send("ABS_MT_SLOT=1 ABS_MT_TRACKING_ID=1 ABS_MT_POSITION_X=900", "");
	send("ABS_MT_TRACKING_ID=-1", "");
	send("ABS_MT_SLOT=0 ABS_MT_TRACKING_ID=-1", "-btn_touch");
}

static void a_touchpad_moves_the_pointer_and_never_jumps(void **state)
{
	(void)state;
	plug(&touchpad);
	send("BTN_TOUCH=1 ABS_X=500 ABS_Y=500 BTN_TOOL_FINGER=1", "");
	send("ABS_X=510 ABS_Y=480", "by(10,-20)");
	send("ABS_X=900 BTN_TOOL_FINGER=0 BTN_TOOL_DOUBLETAP=1", "");
	send("BTN_LEFT=1", "+btn_left");
	send("BTN_TOUCH=0 BTN_LEFT=0 ABS_X=0", "-btn_left");
}

static void keep(void *last, const struct event *event)
{
	*(struct event *)last = *event;
}

static void the_kernels_clock_tells_a_second_tap_from_a_bounce(void **state)
{
	(void)state;
	static const struct {
		int milliseconds, value;
		bool distinct;
	} steps[] = {{900, 1, true},
		     {995, 0, false},
		     {1005, 1, false},
		     {1100, 0, false},
		     {1130, 1, true}};
	struct event last;
	plug(&keyboard);
	decoder_init(&decoder, device, keep, &last);
	for (size_t i = 0; i < LENGTH(steps); i++) {
		struct input_event event = {.type = EV_KEY, .code = KEY_1, .value = steps[i].value};
		event.input_event_sec = steps[i].milliseconds / 1000;
		event.input_event_usec = steps[i].milliseconds % 1000 * 1000L;
		decoder_feed(&decoder, &event, false);
		assert_int_equal(last.distinct, steps[i].distinct);
	}
}

static void count(void *context, const struct event *event)
{
	int *down = context;
	if (event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE) {
		down[event->code] += event->kind == EVENT_PRESS ? 1 : -1;
		assert_in_range(down[event->code], 0, 1);
	} else if (event->kind == EVENT_POINTER_TO) {
		assert_between(event->at.x, 0, 1);
		assert_between(event->at.y, 0, 1);
	}
}

static void presses_and_releases_pair_up_whatever_a_device_sends(void **state)
{
	(void)state;
	const struct gadget *gadgets[] = {&keyboard, &arcade_encoder, &game_pad,     &mouse,
					  &touchpad, &touchscreen,    &slotted_panel};
	const int values[] = {0, 1, 2, -1, 300, 500, 1000, INT32_MIN, INT32_MAX};
	GRand *dice = g_rand_new_with_seed(1);
	for (size_t i = 0; i < LENGTH(gadgets); i++) {
		int down[KEY_CNT] = {0};
		plug(gadgets[i]);
		decoder_init(&decoder, device, count, down);
		for (int step = 0; step < 20000; step++) {
			int type = g_rand_int_range(dice, EV_SYN, EV_ABS + 1);
			int codes = type == EV_KEY ? KEY_CNT + 9 : type == EV_ABS ? ABS_CNT : 4;
			struct input_event event = {
				.type = type,
				.code = g_rand_int_range(dice, 0, codes),
				.value = values[g_rand_int_range(dice, 0, LENGTH(values))]};
			decoder_feed(&decoder, &event, g_rand_int_range(dice, 0, 8) == 0);
		}
		decoder_release_all(&decoder);
		assert_memory_equal(down, (int[KEY_CNT]){0}, sizeof(down));
	}
	g_rand_free(dice);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(keys_pass_without_the_kernels_repeats),
		cmocka_unit_test(the_key_that_started_the_program_does_nothing),
		cmocka_unit_test(a_replay_releases_but_never_presses),
		cmocka_unit_test(unplugging_releases_what_is_held),
		cmocka_unit_test(a_stick_is_four_keys_that_do_not_chatter),
		cmocka_unit_test(a_hat_shares_the_sticks_keys),
		cmocka_unit_test(a_click_follows_the_movement_of_its_report),
		cmocka_unit_test(a_touch_always_says_where_it_is),
		cmocka_unit_test(a_panel_with_only_slots_follows_the_first_finger),
		cmocka_unit_test(a_touchpad_moves_the_pointer_and_never_jumps),
		cmocka_unit_test(the_kernels_clock_tells_a_second_tap_from_a_bounce),
		cmocka_unit_test(presses_and_releases_pair_up_whatever_a_device_sends),
	};
	heard = g_string_new(NULL);
	return cmocka_run_group_tests(tests, NULL, NULL);
}
