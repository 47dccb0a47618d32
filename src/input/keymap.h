/* Which key does what. */
#pragma once

#include <linux/input-event-codes.h>
#include <stddef.h>

#include "base/error.h"
#include "base/event.h"

struct keymap {
	uint8_t actions[KEY_CNT]; /* enum action */
	uint8_t pressed[KEY_CNT]; /* what each key meant when it last went down */
	uint8_t controls_held;    /* for Ctrl-C */
	uint16_t keypad_rebound;  /* a bit for each keypad digit that never types */
	bool typing;              /* the caller's to set: the keypad gives digits, not arrows */
};

/* The kernel's name for a key without KEY_, or for a button, in any case. */
bool key_from_name(const char *name, uint16_t *code, struct error *error);
/* In lower case. */
void key_name(uint16_t code, char *buffer, size_t size);

/* Binds only the digits and the clicks; the rest comes from the [keys] section. */
void keymap_init(struct keymap *keymap);
/* A keypad digit that is not `usual` keeps its action even while `typing` is set. */
void keymap_bind(struct keymap *keymap, uint16_t code, enum action action, bool usual);
/* Fills in the action and the key's name of a press or a release. A release matches its press. */
void keymap_apply(struct keymap *keymap, struct event *event);
