/* What a device is and what to do with it, judged from its capabilities alone. */
#pragma once

#include <libevdev/libevdev.h>

#include "input/keymap.h"

struct device_policy {
	const struct keymap *keymap;
	const char *ignore; /* the setting input.ignore */
	bool kiosk;
};

/* What a device's absolute axes mean. */
enum axes {
	AXES_NONE,
	AXES_STICK,
	AXES_SCREEN, /* a touchscreen, a pen, or a virtual machine's tablet */
	AXES_TOUCHPAD,
};

enum device_use {
	DEVICE_LEFT,    /* not kept open */
	DEVICE_SHARED,  /* read, while the system hears it too */
	DEVICE_GRABBED, /* read by carom alone */
};

struct role {
	enum device_use use;
	const char *reason; /* a static phrase, such as "a keyboard" */
};

enum axes device_axes(const struct libevdev *device);
struct role device_role(const struct libevdev *device, const struct device_policy *policy);
