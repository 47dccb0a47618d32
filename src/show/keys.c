/* What each key does, on each screen. */
#include <string.h>

#include "show/internal.h"

enum {
	STAFF_HOLD_TICKS = 3 * TICKS_PER_SECOND,
	MENU_DELAY_TICKS = TICKS_PER_SECOND * 2 / 5,
	MENU_REPEAT_TICKS = TICKS_PER_SECOND / 12,
	STEP_TICKS = TICKS_PER_SECOND / 60,
	POINTER_TICKS = 4 * TICKS_PER_SECOND,
};

static bool is_arrow(enum action action)
{
	return action >= ACTION_UP && action <= ACTION_RIGHT;
}

static void press_in_form(struct show *show, enum action action)
{
	bool for_staff = show->dialogue == DIALOGUE_STAFF_FORM;
	bool accepted = action == ACTION_ENTER && form_is_valid(&show->form);
	if (!accepted && action != ACTION_BACK) {
		form_press(&show->form, action);
		return;
	}
	navigate_keep_form(show);
	if (for_staff) {
		navigate_dialogue(show, DIALOGUE_STAFF_MENU);
		if (show->form_act == show->act)
			navigate_restage(show);
	} else if (accepted) {
		navigate_dialogue(show, DIALOGUE_NONE);
		navigate_restage(show);
		show->paused = true;
	} else {
		navigate_back(show);
	}
}

static void press_in_gallery(struct show *show, enum action action)
{
	size_t count = show->lineup.gallery_length, columns = gallery_columns(show);
	enum action forward = show->look.right_to_left ? ACTION_LEFT : ACTION_RIGHT;
	bool in_last_row = show->tile / columns == (count - 1) / columns;
	if (action == ACTION_ENTER)
		navigate_open(show, show->lineup.gallery[show->tile]);
	else if (action == ACTION_BACK)
		navigate_back(show);
	else if (action == ACTION_UP && show->tile >= columns)
		show->tile -= columns;
	else if (action == ACTION_DOWN && !in_last_row)
		show->tile = show->tile + columns < count ? show->tile + columns : count - 1;
	else if (action == forward || action == ACTION_NEXT)
		show->tile = (show->tile + 1) % count;
	else if (action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_PREVIOUS)
		show->tile = (show->tile + count - 1) % count;
}

static void press_in_scene(struct show *show, enum action action)
{
	if (action == ACTION_BACK) {
		navigate_back(show);
		return;
	}
	if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
		navigate_playlist(show, action == ACTION_NEXT ? 1 : -1);
		return;
	}
	navigate_take_over(show);
	if (action == ACTION_RESTART) {
		navigate_restart(show);
		show->paused = false;
	} else if (action == ACTION_PAUSE) {
		show->paused = !show->paused && !show->stage->over;
	} else if (action == ACTION_STEP) {
		show->paused = !show->stage->over;
		for (int i = 0; i < STEP_TICKS; i++)
			stage_tick(show->stage);
		stage_refresh(show->stage);
	} else if (show->paused) {
		show->paused = action != ACTION_ENTER;
	} else if (is_arrow(action) || action == ACTION_ENTER || action == ACTION_CLICK) {
		stage_press(show->stage, action);
	}
}

static void press(struct show *show, enum action action)
{
	if (action == ACTION_QUIT && !show->kiosk) {
		show_ask(show, (struct show_request){.kind = REQUEST_QUIT});
		return;
	}
	if (action == ACTION_QUIT)
		action = ACTION_BACK;
	if (show->closed || action == ACTION_STAFF)
		return;
	if (action == ACTION_RATES)
		show->rates_shown = !show->rates_shown;
	else if (show->dialogue == DIALOGUE_HELP)
		navigate_dialogue(show, DIALOGUE_NONE);
	else if (show->form.draft)
		press_in_form(show, action);
	else if (show->dialogue)
		staff_press(show, action);
	else if (action == ACTION_HELP)
		navigate_dialogue(show, DIALOGUE_HELP);
	else if (show->in_gallery)
		press_in_gallery(show, action);
	else
		press_in_scene(show, action);
}

/* A click on a key cap is that key; on a tile or a menu's row, it chooses and enters. */
static enum action action_of_click(struct show *show, const struct pointed *pointed)
{
	/* What was pointed at belongs to the last screen until the curtain is down. */
	if (show->curtain.falling)
		return ACTION_NONE;
	size_t item = (size_t)pointed->item;
	bool on_item = pointed->item >= 0;
	if (on_item && show->form.draft)
		form_choose(&show->form, item);
	if (pointed->action != ACTION_NONE || show->form.draft)
		return pointed->action;
	if (show->dialogue) {
		show->menu_row = on_item ? item : show->menu_row;
		return on_item ? ACTION_ENTER : ACTION_NONE;
	}
	if (show->in_gallery && on_item && item < show->lineup.gallery_length) {
		show->tile = item;
		return ACTION_ENTER;
	}
	show->stage->click = pointed->box;
	return pointed->in_box ? ACTION_CLICK : ACTION_NONE;
}

static void handle_press(struct show *show, const struct event *event)
{
	enum action action = event->action == ACTION_CLICK ? action_of_click(show, &event->pointed)
							   : event->action;
	if (!holds_press(&show->holds, event, action, show->now))
		return;
	show->last_key_at = show->now;
	show->paused_by_owner = false;
	testcard_echo(show, event);
	press(show, action);
}

void show_handle(struct show *show, const struct event *event)
{
	if (event->kind == EVENT_PRESS) {
		handle_press(show, event);
	} else if (event->kind == EVENT_RELEASE) {
		holds_release(&show->holds, event->code, show->now);
	} else {
		show->pointer = event->at;
		bool shown = event->kind == EVENT_POINTER_BY || show->act->scene->is_testcard;
		show->pointer_until = shown ? show->now + POINTER_TICKS : 0;
	}
}

static bool repeats_now(const struct show *show, const struct hold *hold)
{
	uint64_t held = show->now - hold->pressed_at;
	if (show->dialogue || show->in_gallery)
		return (is_arrow(hold->action) || hold->action == ACTION_ERASE) &&
		       held >= MENU_DELAY_TICKS &&
		       (held - MENU_DELAY_TICKS) % MENU_REPEAT_TICKS == 0;
	uint64_t period = (uint64_t)(show->act->scene->repeat_seconds * TICKS_PER_SECOND + 0.5);
	return is_arrow(hold->action) && period > 0 && held % period == 0;
}

/* None of this counts as activity, so a stuck key cannot keep the show from resetting. */
void keys_tick(struct show *show)
{
	bool held[ACTION_COUNT] = {0};
	for (size_t i = 0; i < show->holds.count; i++) {
		struct hold *hold = &show->holds.items[i];
		if (!hold_is_live(hold))
			continue;
		held[hold->action] = true;
		if (hold->action == ACTION_STAFF &&
		    show->now - hold->pressed_at >= STAFF_HOLD_TICKS) {
			hold->spent = true;
			staff_summon(show);
		} else if (repeats_now(show, hold)) {
			press(show, hold->action);
		}
	}
	memcpy(show->stage->held, held, sizeof(held));
}
