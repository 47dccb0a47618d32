/* The [keys] section, the key map and key scripts. */
#include "input/script.h"
#include "support/check.h"
#include "support/loading.h"

static enum action send(struct loaded *loaded, enum event_kind kind, uint16_t code)
{
	struct event event = {.kind = kind, .code = code};
	keymap_apply(&loaded->keymap, &event);
	return event.action;
}

static enum action press(struct loaded *loaded, uint16_t code)
{
	return send(loaded, EVENT_PRESS, code);
}

static void common_devices_have_all_six_keys(void **state)
{
	(void)state;
	static const uint16_t devices[][6] = {
		{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, KEY_ESC},
		{KEY_KP8, KEY_KP2, KEY_KP4, KEY_KP6, KEY_KPENTER, KEY_KP0},
		/* Remotes: infrared, then USB and HDMI-CEC. */
		{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_OK, KEY_EXIT},
		{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SELECT, KEY_BACK},
		/* A game pad, and an arcade stick's encoder. */
		{BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_SOUTH, BTN_EAST},
		{BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_TRIGGER, BTN_THUMB},
	};
	struct loaded loaded;
	loaded_init(&loaded, "");
	for (size_t i = 0; i < LENGTH(devices); i++) {
		for (int key = 0; key < 6; key++)
			assert_int_equal(press(&loaded, devices[i][key]), ACTION_UP + key);
	}
	assert_int_equal(press(&loaded, KEY_NUMERIC_7), ACTION_DIGIT_0 + 7);
	assert_int_equal(press(&loaded, BTN_RIGHT), ACTION_CLICK);
	assert_int_equal(press(&loaded, KEY_POWER), ACTION_NONE);
	assert_int_equal(press(&loaded, UINT16_MAX), ACTION_NONE);
	loaded_finish(&loaded);
}

static void a_keypad_types_only_where_figures_are_wanted(void **state)
{
	(void)state;
	struct loaded loaded;
	loaded_init(&loaded, "[keys]\nenter = kp1\n");
	assert_int_equal(press(&loaded, KEY_KP8), ACTION_UP);
	loaded.keymap.typing = true;
	assert_int_equal(send(&loaded, EVENT_RELEASE, KEY_KP8), ACTION_UP);
	assert_int_equal(press(&loaded, KEY_KP8), ACTION_DIGIT_0 + 8);
	assert_int_equal(press(&loaded, KEY_KPMINUS), ACTION_UP);
	assert_int_equal(press(&loaded, KEY_KPDOT), ACTION_BACK);
	assert_int_equal(press(&loaded, KEY_KP1), ACTION_ENTER);
	loaded_finish(&loaded);
}

static void a_bound_key_leaves_its_usual_action(void **state)
{
	(void)state;
	struct loaded loaded;
	loaded_init(&loaded, "[Keys]\nEnter = Space, KEY_1, BTN_NORTH\nquit = none\n");
	assert_int_equal(press(&loaded, KEY_SPACE), ACTION_ENTER);
	assert_int_equal(press(&loaded, KEY_1), ACTION_ENTER);
	assert_int_equal(press(&loaded, BTN_NORTH), ACTION_ENTER);
	assert_int_equal(press(&loaded, KEY_ENTER), ACTION_NONE);
	assert_int_equal(press(&loaded, KEY_Q), ACTION_NONE);
	assert_int_equal(press(&loaded, KEY_PAUSE), ACTION_PAUSE);
	assert_string_equal(loaded.caps[ACTION_ENTER], "Space");
	assert_null(loaded.caps[ACTION_BACK]);
	loaded_finish(&loaded);
}

static void ctrl_c_quits_unless_ctrl_is_a_button(void **state)
{
	(void)state;
	static const char *const texts[] = {"", "[keys]\nenter = leftctrl\n"};
	for (size_t i = 0; i < LENGTH(texts); i++) {
		struct loaded loaded;
		loaded_init(&loaded, texts[i]);
		press(&loaded, KEY_LEFTCTRL);
		assert_int_equal(press(&loaded, KEY_C), i == 0 ? ACTION_QUIT : ACTION_NONE);
		send(&loaded, EVENT_RELEASE, KEY_LEFTCTRL);
		assert_int_equal(press(&loaded, KEY_C), ACTION_NONE);
		loaded_finish(&loaded);
	}
}

static void bad_bindings_are_refused(void **state)
{
	(void)state;
	static const struct refusal refusals[] = {
		{"[keys]\nenter = return\n", 2, "did you mean \"enter\"?"},
		{"[keys]\nenter = btn_suoth\n", 2, "did you mean \"btn_south\"?"},
		{"[keys]\nenter = a b\n", 2, "put commas"},
		{"[keys]\nback = a\nup = b, A\n", 3, "\"a\" is bound to keys.back too"},
	};
	for (size_t i = 0; i < LENGTH(refusals); i++)
		assert_refused(refusals[i]);
}

static void a_script_plays_in_order_of_time(void **state)
{
	(void)state;
	struct script *script = script_parse("keys",
					     "# A visit\n\n  2\tLeft UP # late\n0.07 enter\n"
					     "1\u00a0left down\n1 pointer 0.25 1\n1.001 1",
					     &(struct error){0});
	static const struct {
		uint64_t tick;
		enum event_kind kind;
		uint16_t code;
	} expected[] = {{21, EVENT_PRESS, KEY_ENTER},  {21, EVENT_RELEASE, KEY_ENTER},
			{300, EVENT_PRESS, KEY_LEFT},  {300, EVENT_POINTER_TO, 0},
			{301, EVENT_PRESS, KEY_1},     {301, EVENT_RELEASE, KEY_1},
			{600, EVENT_RELEASE, KEY_LEFT}};
	assert_non_null(script);
	for (size_t i = 0; i < LENGTH(expected); i++) {
		assert_int_equal(script_next_tick(script), expected[i].tick);
		struct event event = script_take(script);
		assert_int_equal(event.kind, expected[i].kind);
		assert_int_equal(event.code, expected[i].code);
		assert_near(event.at.x, event.code ? 0 : 0.25, 0);
	}
	assert_true(script_next_tick(script) == UINT64_MAX);
	script_destroy(script);
}

static void a_bad_script_names_its_line(void **state)
{
	(void)state;
	static const char *const cases[][2] = {
		{"1,5 enter", "decimal point"},
		{"-1 enter", "from 0 to"},
		{"inf enter", "from 0 to"},
		{"enter 1", "the time is \"enter\""},
		{"1", "SECONDS KEY"},
		{"1 entr", "did you mean \"enter\"?"},
		{"1 enter dwn", "down or up"},
		{"1 enter down now", "SECONDS KEY"},
		{"1 pointer 100 0", "from 0 to 1"},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		g_autofree char *text = g_strconcat("0 a\n\n", cases[i][0], NULL);
		struct error error;
		assert_null(script_parse("keys", text, &error));
		assert_true(g_str_has_prefix(error.message, "keys:3: "));
		assert_contains(error.message, cases[i][1]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(common_devices_have_all_six_keys),
		cmocka_unit_test(a_keypad_types_only_where_figures_are_wanted),
		cmocka_unit_test(a_bound_key_leaves_its_usual_action),
		cmocka_unit_test(ctrl_c_quits_unless_ctrl_is_a_button),
		cmocka_unit_test(bad_bindings_are_refused),
		cmocka_unit_test(a_script_plays_in_order_of_time),
		cmocka_unit_test(a_bad_script_names_its_line),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
