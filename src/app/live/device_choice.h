/* The [display] and [input] sections, as the devices take them. */
#pragma once

#include "app/config/setup.h"
#include "display/backend.h"
#include "input/role.h"

struct display_request setup_display_request(const struct setup *setup);
/* It points into the setup. */
struct device_policy setup_device_policy(const struct setup *setup, bool kiosk);

/* Such as "1280x800 xrgb8888, 1 page". */
void display_describe(const struct display_info *info, char *buffer, size_t size);
