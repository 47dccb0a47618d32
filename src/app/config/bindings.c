#include "app/config/bindings.h"

#include <assert.h>
#include <string.h>

#include "settings/fields.h"

/* Reads the next key of a list that has been checked. */
static bool next_key(const char **cursor, uint16_t *code)
{
	char name[LIST_ITEM_SIZE];
	struct error error;
	return list_next(cursor, name, sizeof(name)) && key_from_name(name, code, &error);
}

static bool check_keys(const char *text, struct error *error)
{
	if (g_ascii_strcasecmp(text, "none") == 0)
		return true;
	char name[LIST_ITEM_SIZE];
	while (list_next(&text, name, sizeof(name))) {
		uint16_t code;
		if (strchr(name, ' '))
			return error_set(error, "put commas between the keys");
		if (!key_from_name(name, &code, error))
			return false;
	}
	return true;
}

#define BINDING(action, name, keys, text)                                                          \
	[(action)-ACTION_UP] = {name, SETTING_TEXT, .fallback = (keys), .check = check_keys,       \
				.help = (text)}

/* Joystick encoders number their buttons from btn_trigger, and game pads from btn_south. */
const struct setting key_settings[] = {
	BINDING(ACTION_UP, "up", "up, kp8, kpminus, btn_dpad_up", "The arrow up."),
	BINDING(ACTION_DOWN, "down", "down, kp2, kpplus, btn_dpad_down", "The arrow down."),
	BINDING(ACTION_LEFT, "left", "left, kp4, kpslash, btn_dpad_left", "The arrow left."),
	BINDING(ACTION_RIGHT, "right", "right, kp6, kpasterisk, btn_dpad_right",
		"The arrow right."),
	BINDING(ACTION_ENTER, "enter", "enter, kpenter, kp5, ok, select, btn_south, btn_trigger",
		"Opens, confirms, and does a scene's one action."),
	BINDING(ACTION_BACK, "back", "esc, kp0, kpdot, exit, back, btn_east, btn_thumb",
		"Goes back one level."),
	BINDING(ACTION_PAUSE, "pause", "space, pause, play, playpause, btn_start",
		"Pauses and resumes."),
	BINDING(ACTION_STEP, "step", "dot", "Moves a paused scene on by one frame."),
	BINDING(ACTION_RESTART, "restart", "r, kp7", "Starts the scene again."),
	BINDING(ACTION_PREVIOUS, "previous", "pageup, kp9, channeldown, previoussong, btn_tl",
		"Goes to the scene before."),
	BINDING(ACTION_NEXT, "next", "pagedown, kp3, channelup, nextsong, btn_tr",
		"Goes to the next scene."),
	BINDING(ACTION_HELP, "help", "f1, kp1, help, info, btn_select", "Shows the keys."),
	BINDING(ACTION_RATES, "rates", "f3", "Shows frames and updates a second."),
	BINDING(ACTION_STAFF, "staff", "f10, menu, btn_mode",
		"Held for three seconds, opens the staff menu."),
	BINDING(ACTION_QUIT, "quit", "q, end",
		"Ends the program, as Ctrl-C does. Under --kiosk they only go back."),
	BINDING(ACTION_ERASE, "erase", "backspace, delete", "Rubs out the last digit typed."),
	{0},
};

static bool list_has(const char *list, uint16_t code)
{
	for (uint16_t other; next_key(&list, &other);) {
		if (other == code)
			return true;
	}
	return false;
}

static bool is_given(const struct entry *entry)
{
	return entry->values->origin.kind != ORIGIN_DEFAULT;
}

static bool refuse_twice(const struct entry *entry, const struct entry *other, uint16_t code,
			 struct error *error)
{
	const struct origin *here = &entry->values->origin, *there = &other->values->origin;
	bool later =
		here->kind != there->kind ? here->kind > there->kind : here->line > there->line;
	char name[48];
	key_name(code, name, sizeof(name));
	error_set(
		error, "keys.%s: the key \"%s\" is bound to keys.%s too, but can do only one thing",
		(later ? entry : other)->setting->key, name, (later ? other : entry)->setting->key);
	return origin_blame(later ? here : there, error);
}

static bool claim_keys(const struct entry *entry, const struct entry *owners[KEY_CNT],
		       struct error *error)
{
	const char *list = entry->values->text;
	for (uint16_t code; next_key(&list, &code);) {
		if (owners[code] && owners[code] != entry)
			return refuse_twice(entry, owners[code], code, error);
		owners[code] = entry;
	}
	return true;
}

static void yield_keys(struct entry *entry, const struct entry *const owners[KEY_CNT])
{
	g_autoptr(GString) kept = g_string_new(NULL);
	const char *list = entry->values->text;
	for (uint16_t code; next_key(&list, &code);) {
		char name[48];
		key_name(code, name, sizeof(name));
		if (!owners[code])
			g_string_append_printf(kept, "%s%s", kept->len ? ", " : "", name);
	}
	struct error error;
	if (!entry_set(entry, kept->len ? kept->str : "none", entry->values->origin, &error))
		assert(!"the kernel's names are valid");
}

static const char *name_cap(const struct entry *entry, GStringChunk *texts)
{
	const char *list = entry->values->text, *usual_list = entry->setting->fallback;
	uint16_t first, usual;
	if (!next_key(&list, &first) || (next_key(&usual_list, &usual) && first == usual))
		return NULL;
	char name[48];
	key_name(first, name, sizeof(name));
	char *cap = name + (g_str_has_prefix(name, "btn_") ? strlen("btn_") : 0);
	cap[0] = g_ascii_toupper(cap[0]);
	return g_string_chunk_insert(texts, g_strdelimit(cap, "_", ' '));
}

bool bindings_apply(struct section *keys, struct keymap *keymap, const char *caps[ACTION_COUNT],
		    GStringChunk *texts, struct error *error)
{
	const struct entry *owners[KEY_CNT] = {0};
	for (size_t i = 0; i < keys->count; i++) {
		if (is_given(&keys->entries[i]) && !claim_keys(&keys->entries[i], owners, error))
			return false;
	}

	keymap_init(keymap);
	for (size_t i = 0; i < keys->count; i++) {
		struct entry *entry = &keys->entries[i];
		if (!is_given(entry))
			yield_keys(entry, owners);
		enum action action = ACTION_UP + i;
		const char *list = entry->values->text;
		for (uint16_t code; next_key(&list, &code);)
			keymap_bind(keymap, code, action, list_has(entry->setting->fallback, code));
		caps[action] = name_cap(entry, texts);
	}
	return true;
}
