/* Which key does what. */
#pragma once

#include <linux/input-event-codes.h>
#include <stddef.h>

#include "base/error.h"
#include "base/event.h"

struct keymap {
	uint8_t actions[KEY_CNT]; /* enum action */
	uint8_t controls_held;    /* for Ctrl-C */
};

/* The kernel's name for a key without KEY_, or for a button, in any case. */
bool key_from_name(const char *name, uint16_t *code, struct error *error);
/* In lower case. */
void key_name(uint16_t code, char *buffer, size_t size);

/* Binds only the digits and the clicks; the rest comes from the [keys] section. */
void keymap_init(struct keymap *keymap);
/* Fills in the action and the key's name of a press or a release. */
void keymap_apply(struct keymap *keymap, struct event *event);
