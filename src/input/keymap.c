#include "input/keymap.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/nearest.h"
#include "base/text.h"

static const uint16_t keypad_digits[10] = {KEY_KP0, KEY_KP1, KEY_KP2, KEY_KP3, KEY_KP4,
					   KEY_KP5, KEY_KP6, KEY_KP7, KEY_KP8, KEY_KP9};

/* What is printed on a key, where the kernel's name is too far from it to be found by spelling. */
static const struct {
	const char *printed, *name;
} nicknames[] = {
	{"return", "enter"}, {".", "dot"},       {"period", "dot"},    {"ctrl", "leftctrl"},
	{"alt", "leftalt"},  {"pgup", "pageup"}, {"pgdn", "pagedown"}, {"escape", "esc"},
};

static bool refuse_name(const char *name, struct error *error)
{
	struct nearest nearest = {.typed = name};
	for (uint16_t code = 1; code < KEY_MAX; code++) {
		char known[48];
		key_name(code, known, sizeof(known));
		if (libevdev_event_code_get_name(EV_KEY, code))
			nearest_offer(&nearest, known);
	}
	for (size_t i = 0; i < LENGTH(nicknames); i++) {
		if (strcasecmp(name, nicknames[i].printed) == 0)
			text_copy(nearest.name, sizeof(nearest.name), nicknames[i].name);
	}
	char shown[48];
	text_copy(shown, sizeof(shown), name);
	error_set(error, "there is no key called \"%s\"", shown);
	return nearest_suggest(&nearest, "keys have the kernel's names, such as enter or btn_south",
			       error);
}

bool key_from_name(const char *name, uint16_t *code, struct error *error)
{
	bool prefixed = strncasecmp(name, "btn_", 4) == 0 || strncasecmp(name, "key_", 4) == 0;
	char kernel_name[64];
	snprintf(kernel_name, sizeof(kernel_name), "%s%s", prefixed ? "" : "KEY_", name);
	for (char *at = kernel_name; *at; at++)
		*at = (char)toupper((unsigned char)*at);

	int found = libevdev_event_code_from_name(EV_KEY, kernel_name);
	if (found <= KEY_RESERVED || found >= KEY_MAX)
		return refuse_name(name, error);
	*code = (uint16_t)found;
	return true;
}

void key_name(uint16_t code, char *buffer, size_t size)
{
	const char *name = libevdev_event_code_get_name(EV_KEY, code);
	if (!name) {
		snprintf(buffer, size, "code %u", code);
		return;
	}
	text_copy(buffer, size, strncmp(name, "KEY_", 4) == 0 ? name + 4 : name);
	for (char *at = buffer; *at; at++)
		*at = (char)tolower((unsigned char)*at);
}

void keymap_init(struct keymap *keymap)
{
	*keymap = (struct keymap){0};
	for (int digit = 0; digit <= 9; digit++) {
		uint8_t action = ACTION_DIGIT_0 + digit;
		keymap->actions[digit ? KEY_1 + digit - 1 : KEY_0] = action;
		keymap->actions[KEY_NUMERIC_0 + digit] = action;
		keymap->actions[keypad_digits[digit]] = action;
	}
	keymap->actions[BTN_LEFT] = ACTION_CLICK;
	keymap->actions[BTN_RIGHT] = ACTION_CLICK;
	keymap->actions[BTN_MIDDLE] = ACTION_CLICK;
	keymap->actions[BTN_TOUCH] = ACTION_CLICK;
}

static int keypad_digit(uint16_t code)
{
	for (int digit = 0; digit <= 9; digit++) {
		if (keypad_digits[digit] == code)
			return digit;
	}
	return -1;
}

void keymap_bind(struct keymap *keymap, uint16_t code, enum action action, bool usual)
{
	keymap->actions[code] = action;
	int digit = keypad_digit(code);
	if (digit >= 0 && !usual)
		keymap->keypad_rebound |= 1U << digit;
}

static enum action press_action(const struct keymap *keymap, uint16_t code)
{
	int digit = keypad_digit(code);
	if (keymap->typing && digit >= 0 && !(keymap->keypad_rebound & 1U << digit))
		return ACTION_DIGIT_0 + digit;
	if (code == KEY_C && keymap->controls_held && keymap->actions[code] == ACTION_NONE)
		return ACTION_QUIT;
	return keymap->actions[code];
}

void keymap_apply(struct keymap *keymap, struct event *event)
{
	bool press = event->kind == EVENT_PRESS;
	uint16_t code = event->code;
	event->action = ACTION_NONE;
	if ((!press && event->kind != EVENT_RELEASE) || code >= KEY_CNT)
		return;
	key_name(code, event->key, sizeof(event->key));

	/* Arcade encoders send Ctrl and C for two buttons. Once either is bound, they are no chord.
	 */
	if ((code == KEY_LEFTCTRL || code == KEY_RIGHTCTRL) &&
	    keymap->actions[code] == ACTION_NONE) {
		uint8_t bit = code == KEY_LEFTCTRL ? 1 : 2;
		keymap->controls_held = (keymap->controls_held & ~bit) | (press ? bit : 0);
	}
	if (press)
		keymap->pressed[code] = press_action(keymap, code);
	event->action = keymap->pressed[code] ? keymap->pressed[code] : keymap->actions[code];
}
