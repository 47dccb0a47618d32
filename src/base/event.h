/* The one event type that keyboards, pads, pointers, scripts and the control socket all yield. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec.h"

/* What a key means, once the key map has been applied. */
enum action {
	ACTION_NONE, /* a key that is bound to nothing */
	ACTION_UP,
	ACTION_DOWN,
	ACTION_LEFT,
	ACTION_RIGHT,
	ACTION_ENTER,
	ACTION_BACK,
	ACTION_PAUSE,
	ACTION_STEP,
	ACTION_RESTART,
	ACTION_PREVIOUS,
	ACTION_NEXT,
	ACTION_HELP,
	ACTION_RATES,
	ACTION_STAFF,
	ACTION_QUIT,
	ACTION_ERASE,
	ACTION_CLICK, /* a mouse button or a touch */
	ACTION_DIGIT_0,
	ACTION_DIGIT_9 = ACTION_DIGIT_0 + 9,
	ACTION_COUNT,
};

enum event_kind {
	EVENT_PRESS,
	EVENT_RELEASE,
	EVENT_POINTER_BY, /* a mouse moved by `at` pixels, in the viewer's directions */
	EVENT_POINTER_TO, /* a touch at `at`: 0 to 1 across and down the panel, before rotation */
};

/* What lies under the pointer. The renderer knows, and the app fills it in for the show. */
struct pointed {
	struct vec box; /* in the scene's box units */
	bool in_box;
	int item;           /* the gallery tile or panel row, or -1 */
	enum action action; /* the key cap or button, or ACTION_NONE */
};

/* Worn arcade buttons chatter for up to 20 ms; no finger presses twice in 30. */
enum {
	BOUNCE_MILLISECONDS = 30
};

struct event {
	enum event_kind kind;
	uint16_t code;      /* the kernel's key code; sources fill this, */
	enum action action; /* and the key map this */
	bool distinct; /* the source knows that this press is no bounce, however late it comes */
	struct vec at;
	struct pointed pointed;
	char key[32]; /* the names of the key and of its device, for the test card */
	char device[64];
};
