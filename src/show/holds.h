/* The keys that are down: contact bounce, and repeats on the show's own clock. */
#pragma once

#include <stddef.h>

#include "base/event.h"

enum {
	MAX_HOLDS = 32
};

struct hold {
	uint16_t code;
	enum action action;
	bool down;
	bool spent;  /* it was down before the screen changed, and does no more */
	bool bounce; /* its latest press was only the contact bouncing */
	uint64_t pressed_at, bounced_at, released_at;
};

struct holds {
	struct hold items[MAX_HOLDS];
	size_t count;
};

/* False if this is no new press: the contact is bouncing. */
bool holds_press(struct holds *holds, const struct event *event, enum action action, uint64_t now);
void holds_release(struct holds *holds, uint16_t code, uint64_t now);
/* Until they are pressed again, the keys that are down neither repeat nor count as held. */
void holds_spend(struct holds *holds);
bool hold_is_live(const struct hold *hold);
