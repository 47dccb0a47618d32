/* The staff PIN. Each wrong guess doubles the wait before the next. */
#pragma once

#include "base/event.h"

enum {
	PIN_MOST_DIGITS = 16
};

struct pin {
	char typed[PIN_MOST_DIGITS + 1];
	int wrong_guesses;
	uint64_t deaf_until;
};

/* Digits, Erase and Enter. True once Enter has followed the right digits. */
bool pin_press(struct pin *pin, const char *secret, enum action action, uint64_t now);
