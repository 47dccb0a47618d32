#include "gadgets.h"

#include <glib.h>
#include <stdbool.h>

const struct gadget
	keyboard = {"USB Keyboard", BUS_USB,
		    "KEY_A KEY_1 KEY_ENTER KEY_SPACE KEY_LEFTCTRL KEY_POWER KEY_SYSRQ"},
	arcade_encoder = {"DragonRise Inc.   Generic   USB  Joystick  ", BUS_USB,
			  "ABS_X ABS_Y ABS_Z ABS_HAT0X ABS_HAT0Y BTN_TRIGGER BTN_THUMB BTN_BASE"},
	game_pad = {"Pad", BUS_BLUETOOTH, "ABS_X ABS_Y ABS_RZ BTN_SOUTH BTN_START BTN_DPAD_UP"},
	mouse = {"Mouse", BUS_USB, "REL_X REL_Y REL_WHEEL BTN_LEFT BTN_RIGHT"},
	touchscreen = {"Goodix Capacitive TouchScreen", BUS_I2C,
		       "INPUT_PROP_DIRECT ABS_X ABS_Y BTN_TOUCH ABS_MT_SLOT ABS_MT_POSITION_X "
		       "ABS_MT_POSITION_Y ABS_MT_TRACKING_ID"},
	slotted_panel = {"ft5x06", BUS_I2C,
			 "ABS_MT_SLOT ABS_MT_POSITION_X ABS_MT_POSITION_Y ABS_MT_TRACKING_ID"},
	touchpad = {"Touchpad", BUS_I8042,
		    "INPUT_PROP_POINTER ABS_X ABS_Y BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER "
		    "BTN_TOOL_DOUBLETAP"},
	tablet = {"QEMU USB Tablet", BUS_USB, "ABS_X ABS_Y REL_WHEEL BTN_LEFT BTN_RIGHT"};

static int enable(struct libevdev *device, const char *name)
{
	if (g_str_has_prefix(name, "INPUT_PROP_"))
		return libevdev_enable_property(device, libevdev_property_from_name(name));
	int type = libevdev_event_type_from_code_name(name);
	int code = libevdev_event_code_from_code_name(name);
	bool is_hat = g_str_has_prefix(name, "ABS_HAT");
	struct input_absinfo range = {.minimum = is_hat ? -1 : 0, .maximum = is_hat ? 1 : 1000};
	if (type == EV_ABS && code == ABS_MT_SLOT)
		range.maximum = 4;
	return libevdev_enable_event_code(device, type, code, type == EV_ABS ? &range : NULL);
}

struct libevdev *gadget_create(const struct gadget *gadget)
{
	struct libevdev *device = libevdev_new();
	libevdev_set_name(device, gadget->name);
	libevdev_set_id_bustype(device, gadget->bus);
	g_auto(GStrv) names = g_strsplit(gadget->codes, " ", -1);
	for (char **name = names; *name; name++) {
		if (enable(device, *name) != 0)
			g_error("there is no input code %s", *name);
	}
	return device;
}
