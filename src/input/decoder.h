/* Turns one device's kernel events into carom's. It touches no file. */
#pragma once

#include "input/role.h"

enum {
	STICK_AXES = 4, /* the first stick's two and the first hat's two */
	CLICK_KEYS = 2
};

struct decoder {
	const struct libevdev *device;
	void (*handle)(void *context, const struct event *event);
	void *context;

	enum axes axes;
	bool by_slots; /* it has only multi-touch axes, so the first finger stands for all */
	int slot;

	bool held[KEY_CNT];                /* a press was passed on, and no release yet */
	int64_t now, released_at[KEY_CNT]; /* milliseconds, by the events' own clock */
	int leans[STICK_AXES];             /* -1, 0 or 1 */

	/* A click must follow the movement that came with it, so both wait for the report's end. */
	bool clicks[CLICK_KEYS];
	struct vec moved, position;
	bool repositioned;
	bool finger_down, finger_rested; /* on a touchpad: now, and since before this report */
};

/* The device must outlive the decoder. Keys that are already down count for nothing. */
void decoder_init(struct decoder *decoder, const struct libevdev *device,
		  void (*handle)(void *context, const struct event *event), void *context);
/* A `replayed` event restores state after some were dropped: it can release, but never press. */
void decoder_feed(struct decoder *decoder, const struct input_event *event, bool replayed);
void decoder_release_all(struct decoder *decoder);
