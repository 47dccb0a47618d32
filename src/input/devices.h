/* Every keyboard, remote, joystick, mouse and touchscreen, as they come and go. */
#pragma once

#include <systemd/sd-event.h>

#include "input/role.h"

struct devices;

struct devices_def {
	sd_event *loop;
	struct device_policy policy; /* copied */
	void (*handle)(void *context, const struct event *event);
	/* A device came, went or gave trouble: one line for the log. */
	void (*notice)(void *context, const char *message);
	void *context;
};

/* Fails only if /dev cannot be watched. Devices are opened once the loop runs. */
struct devices *devices_create(const struct devices_def *def, struct error *error);
/* Calls nothing back. */
void devices_destroy(struct devices *devices);

/* These two take effect in the loop's next turn, so a callback may call them. */
void devices_set_policy(struct devices *devices, const struct device_policy *policy);
/* While they are yielded, every device is closed, and the console has the keyboards. */
void devices_yield(struct devices *devices, bool yielded);

/* The names of the open devices, ending with NULL. Valid until the loop's next turn. */
const char *const *devices_names(struct devices *devices);
