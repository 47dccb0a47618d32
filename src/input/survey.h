/* Every input device and what carom would do with it, for `carom probe`. Nothing is grabbed. */
#pragma once

#include <glib.h>

#include "input/role.h"

struct surveyed_device {
	char path[64];
	char name[256]; /* as input.ignore takes it; empty if it is not known */
	int failure;    /* the errno of opening it, or 0 */
	struct role role;
};

/* An array of struct surveyed_device, in order of number. */
GArray *survey_devices(const struct device_policy *policy);
