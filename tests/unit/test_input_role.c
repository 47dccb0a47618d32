/* Which devices are grabbed, shared or left alone. */
#include "support/check.h"

#include "app/config/setup.h"
#include "input/role.h"
#include "support/gadgets.h"

static struct keymap usual_keys;

static int load_usual_keys(void **state)
{
	(void)state;
	struct error error;
	struct setup *setup =
		setup_load(&(struct setup_def){.sources = &(struct sources){0}}, &error);
	usual_keys = setup->keymap;
	setup_destroy(setup);
	return 0;
}

static struct role judge(const struct gadget *gadget, struct device_policy policy)
{
	struct libevdev *device = gadget_create(gadget);
	policy.keymap = policy.keymap ? policy.keymap : &usual_keys;
	struct role role = device_role(device, &policy);
	libevdev_free(device);
	return role;
}

static void expect(struct gadget gadget, enum device_use by_hand, enum device_use in_kiosk)
{
	if (judge(&gadget, (struct device_policy){.kiosk = false}).use != by_hand ||
	    judge(&gadget, (struct device_policy){.kiosk = true}).use != in_kiosk)
		fail_msg("%s is put to the wrong use", gadget.name);
}

static void whatever_steers_the_show_is_grabbed_and_named(void **state)
{
	(void)state;
	const char *keypad = "a keypad, a remote or buttons", *screen = "a touchscreen or tablet";
	const struct {
		struct gadget gadget;
		const char *reason;
	} cases[] = {
		{keyboard, "a keyboard"},
		{arcade_encoder, "a joystick"},
		{game_pad, "a joystick"},
		{{"adc-joystick", BUS_HOST, "ABS_X ABS_Y"}, "a joystick"},
		{mouse, "a mouse"},
		{touchscreen, screen},
		{slotted_panel, screen},
		{tablet, screen},
		{{"ADS7846", BUS_SPI, "ABS_X ABS_Y ABS_PRESSURE BTN_TOUCH"}, screen},
		{touchpad, "a touchpad"},
		{{"Keypad", BUS_USB, "KEY_KP1 KEY_KPENTER KEY_NUMLOCK"}, keypad},
		{{"gpio-keys", BUS_HOST, "KEY_UP KEY_ENTER"}, keypad},
		{{"gpio_ir_recv", BUS_HOST, "KEY_OK KEY_NUMERIC_1 KEY_POWER REL_X"}, keypad},
		{{"vc4-hdmi", BUS_CEC, "KEY_OK KEY_POWER"}, keypad},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		expect(cases[i].gadget, DEVICE_GRABBED, DEVICE_GRABBED);
		assert_string_equal(judge(&cases[i].gadget, (struct device_policy){0}).reason,
				    cases[i].reason);
	}
}

static void a_kiosk_silences_a_keyboards_system_keys(void **state)
{
	(void)state;
	expect((struct gadget){"System Control", BUS_USB, "KEY_POWER KEY_SLEEP KEY_WAKEUP"},
	       DEVICE_LEFT, DEVICE_GRABBED);
	expect((struct gadget){"Wireless Radio Control", BUS_BLUETOOTH, "KEY_RFKILL"}, DEVICE_LEFT,
	       DEVICE_GRABBED);
}

static void the_machines_own_buttons_keep_working(void **state)
{
	(void)state;
	expect((struct gadget){"Power Button", BUS_HOST, "KEY_POWER KEY_WAKEUP"}, DEVICE_LEFT,
	       DEVICE_LEFT);
	expect((struct gadget){"axp20x-pek", 0, "KEY_POWER"}, DEVICE_LEFT, DEVICE_LEFT);
	expect((struct gadget){"Sleep Button", BUS_HOST, "KEY_SLEEP"}, DEVICE_LEFT, DEVICE_LEFT);
	expect((struct gadget){"gpio-keys", BUS_HOST, "KEY_POWER KEY_UP KEY_ENTER"}, DEVICE_SHARED,
	       DEVICE_SHARED);
}

static void sensors_and_switches_are_left(void **state)
{
	(void)state;
	const struct gadget gadgets[] = {
		{"Lid Switch", BUS_HOST, "SW_LID"},
		{"lis3lv02d", BUS_HOST, "ABS_X ABS_Y ABS_Z"},
		{"Motion Sensors", BUS_USB, "INPUT_PROP_ACCELEROMETER ABS_X ABS_Y"},
	};
	for (size_t i = 0; i < LENGTH(gadgets); i++)
		expect(gadgets[i], DEVICE_LEFT, DEVICE_LEFT);
}

static void binding_a_key_brings_its_device_in(void **state)
{
	(void)state;
	const struct gadget button = {"gpio-keys", BUS_HOST, "KEY_PROG1"};
	expect(button, DEVICE_LEFT, DEVICE_LEFT);
	struct keymap keymap = usual_keys;
	keymap_bind(&keymap, KEY_PROG1, ACTION_NEXT, false);
	assert_int_equal(judge(&button, (struct device_policy){.keymap = &keymap}).use,
			 DEVICE_GRABBED);
}

static bool is_ignored(const char *name, const char *list)
{
	return judge(&(struct gadget){name, BUS_USB, keyboard.codes},
		     (struct device_policy){.ignore = list, .kiosk = true})
		       .use == DEVICE_LEFT;
}

static void the_ignore_list_takes_whole_names_as_makers_write_them(void **state)
{
	(void)state;
	assert_true(is_ignored("Scanner", "Scanner"));
	assert_true(is_ignored(" Scanner  ", "Token , scanner , Other"));
	assert_true(is_ignored("Symbol Technologies, Inc, 2008 Scanner",
			       "Token, Symbol Technologies, Inc, 2008 Scanner"));
	assert_false(is_ignored("Scanner", ""));
	assert_false(is_ignored("Scanner", "Scanner 2, My Scanner,"));
	assert_false(is_ignored("Scanner 2", "Scanner"));
	assert_false(is_ignored("", "Scanner,,"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(whatever_steers_the_show_is_grabbed_and_named),
		cmocka_unit_test(a_kiosk_silences_a_keyboards_system_keys),
		cmocka_unit_test(the_machines_own_buttons_keep_working),
		cmocka_unit_test(sensors_and_switches_are_left),
		cmocka_unit_test(binding_a_key_brings_its_device_in),
		cmocka_unit_test(the_ignore_list_takes_whole_names_as_makers_write_them),
	};
	return cmocka_run_group_tests(tests, load_usual_keys, NULL);
}
