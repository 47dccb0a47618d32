/* Input devices as their drivers describe them, with no kernel behind them. */
#pragma once

#include <libevdev/libevdev.h>

/* Every axis runs from 0 to 1000, but a hat's, which runs from -1 to 1. */
struct gadget {
	const char *name;
	int bus;
	const char *codes; /* the kernel's names of its keys, axes and properties */
};

extern const struct gadget keyboard, arcade_encoder, game_pad, mouse, touchscreen, slotted_panel,
	touchpad, tablet;

/* Free it with libevdev_free(). */
struct libevdev *gadget_create(const struct gadget *gadget);
