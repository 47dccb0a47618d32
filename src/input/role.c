#include "input/role.h"

#include <glib.h>
#include <string.h>

static bool has_key(const struct libevdev *device, unsigned code)
{
	return libevdev_has_event_code(device, EV_KEY, code);
}

static bool has_key_among(const struct libevdev *device, unsigned first, unsigned last)
{
	for (unsigned code = first; code <= last; code++) {
		if (has_key(device, code))
			return true;
	}
	return false;
}

static bool has_axis(const struct libevdev *device, unsigned code)
{
	return libevdev_has_event_code(device, EV_ABS, code);
}

enum axes device_axes(const struct libevdev *device)
{
	bool has_plane = has_axis(device, ABS_X) && has_axis(device, ABS_Y);
	bool has_hat = has_axis(device, ABS_HAT0X);
	/* A device with the axis before the first multi-touch one only overflows into them. */
	bool has_fingers = has_axis(device, ABS_MT_POSITION_X) &&
			   has_axis(device, ABS_MT_POSITION_Y) &&
			   !has_axis(device, ABS_MT_SLOT - 1);
	bool is_direct = libevdev_has_property(device, INPUT_PROP_DIRECT);
	if (libevdev_has_property(device, INPUT_PROP_ACCELEROMETER))
		return AXES_NONE;
	if (has_fingers || (has_plane && (is_direct || has_key(device, BTN_TOUCH))))
		return has_key(device, BTN_TOOL_FINGER) && !is_direct ? AXES_TOUCHPAD : AXES_SCREEN;
	if ((has_plane || has_hat) && (has_key_among(device, BTN_JOYSTICK, BTN_THUMBR) ||
				       has_key_among(device, BTN_TRIGGER_HAPPY, KEY_MAX)))
		return AXES_STICK;
	if (has_plane && has_key(device, BTN_LEFT))
		return AXES_SCREEN;
	/* Three axes and no button make an accelerometer that does not say so. */
	bool may_be_sensor = has_axis(device, ABS_Z) && !libevdev_has_event_type(device, EV_KEY);
	return has_hat || (has_plane && !may_be_sensor) ? AXES_STICK : AXES_NONE;
}

/* Makers pad names with spaces and put commas in them, so the name is sought, not the list split.
 */
static bool is_listed(const char *list, const char *name)
{
	g_autofree char *plain = g_strstrip(g_strdup(name));
	size_t length = strlen(plain);
	for (const char *item = list; item && length > 0; item = strchr(item, ',')) {
		item += strspn(item, ", \t");
		if (g_ascii_strncasecmp(item, plain, length) != 0)
			continue;
		char after = item[length + strspn(item + length, " \t")];
		if (after == ',' || after == '\0')
			return true;
	}
	return false;
}

static bool has_bound_key(const struct libevdev *device, const struct keymap *keymap)
{
	for (unsigned code = 0; code < KEY_CNT; code++) {
		if (keymap->actions[code] != ACTION_NONE && has_key(device, code))
			return true;
	}
	return false;
}

/* Whether it is on a bus that a visitor's keyboard or remote can be on. */
static bool is_external(const struct libevdev *device)
{
	int bus = libevdev_get_id_bustype(device);
	return bus == BUS_USB || bus == BUS_BLUETOOTH || bus == BUS_I8042 || bus == BUS_CEC ||
	       bus == BUS_VIRTUAL;
}

static bool has_digits(const struct libevdev *device)
{
	return has_key(device, KEY_1) || has_key(device, KEY_KP1) || has_key(device, KEY_NUMERIC_1);
}

/* An infrared receiver is built in and has a Power key too, but comes with digits. */
static bool has_own_power_button(const struct libevdev *device)
{
	return !is_external(device) && !has_digits(device) &&
	       (has_key(device, KEY_POWER) || has_key(device, KEY_POWER2));
}

/* NULL if nothing on it steers the show. */
static const char *name_kind(const struct libevdev *device, const struct keymap *keymap)
{
	static const char *const by_axes[] = {[AXES_STICK] = "a joystick",
					      [AXES_SCREEN] = "a touchscreen or tablet",
					      [AXES_TOUCHPAD] = "a touchpad"};
	enum axes axes = device_axes(device);
	if (has_key(device, KEY_A) && has_key(device, KEY_ENTER))
		return "a keyboard";
	if (axes != AXES_NONE)
		return by_axes[axes];
	if (libevdev_has_event_code(device, EV_REL, REL_X) && has_key(device, BTN_LEFT))
		return "a mouse";
	return has_bound_key(device, keymap) ? "a keypad, a remote or buttons" : NULL;
}

struct role device_role(const struct libevdev *device, const struct device_policy *policy)
{
	if (is_listed(policy->ignore, libevdev_get_name(device)))
		return (struct role){DEVICE_LEFT, "input.ignore names it"};
	const char *kind = name_kind(device, policy->keymap);
	if (has_own_power_button(device))
		return kind ? (struct role){DEVICE_SHARED,
					    "buttons, with the machine's own power button"}
			    : (struct role){DEVICE_LEFT, "the machine's own power button"};
	if (kind)
		return (struct role){DEVICE_GRABBED, kind};
	/* The system obeys Power, Sleep and the radio keys, which often have a node to themselves.
	 */
	if (policy->kiosk && is_external(device) && has_key_among(device, KEY_ESC, KEY_MAX))
		return (struct role){DEVICE_GRABBED, "keys that must not reach the system"};
	return (struct role){DEVICE_LEFT, "none of its keys is bound"};
}
