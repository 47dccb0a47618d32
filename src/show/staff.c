/* The staff menu, and the PIN before it. */
#include <string.h>

#include "base/text.h"
#include "show/internal.h"

enum menu_row {
	ROW_SETTINGS,
	ROW_TESTCARD,
	ROW_STATUS,
	ROW_FORGET,
	ROW_LEAVE,
	ROW_COUNT
};

static const char *const menu_words[ROW_COUNT] = {"staff.settings", "staff.testcard",
						  "staff.status", "staff.forget", "staff.leave"};

void staff_summon(struct show *show)
{
	if (show->dialogue >= DIALOGUE_PIN || (show->kiosk && !show->secret[0]))
		return;
	show->pin.typed[0] = '\0';
	show->last_key_at = show->now;
	navigate_dialogue(show, show->kiosk ? DIALOGUE_PIN : DIALOGUE_STAFF_MENU);
}

/* The scenes that have a form: those on show first. */
static size_t list_forms(const struct show *show, struct act *acts[MAX_ROWS])
{
	const struct lineup *lineup = &show->lineup;
	size_t count = 0;
	if (show->only && form_exists_for(show->only->configured))
		acts[count++] = show->only;
	for (size_t i = 0; i < lineup->gallery_length + lineup->count && count < MAX_ROWS; i++) {
		struct act *act = i < lineup->gallery_length
					  ? lineup->gallery[i]
					  : &lineup->acts[i - lineup->gallery_length];
		size_t place = 0;
		while (place < count && acts[place] != act)
			place++;
		if (place == count && form_exists_for(act->configured))
			acts[count++] = act;
	}
	return count;
}

static size_t count_rows(const struct show *show)
{
	struct act *acts[MAX_ROWS];
	if (show->dialogue == DIALOGUE_STAFF_SCENES)
		return list_forms(show, acts);
	if (show->dialogue == DIALOGUE_STAFF_MENU)
		return show->kiosk ? ROW_COUNT : ROW_LEAVE;
	return 0;
}

static void enter_menu_row(struct show *show)
{
	switch (show->menu_row) {
	case ROW_SETTINGS:
		navigate_dialogue(show, DIALOGUE_STAFF_SCENES);
		break;
	case ROW_TESTCARD:
		show->attract = false;
		navigate_open(show, lineup_find(&show->lineup, "testcard"));
		break;
	case ROW_STATUS:
		navigate_dialogue(show, DIALOGUE_STAFF_STATUS);
		break;
	case ROW_FORGET:
		navigate_dialogue(show, DIALOGUE_STAFF_FORGET);
		break;
	default:
		navigate_dialogue(show, DIALOGUE_NONE);
		show_ask(show, (struct show_request){.kind = REQUEST_LEAVE});
	}
}

static void enter(struct show *show)
{
	struct act *acts[MAX_ROWS];
	if (show->dialogue == DIALOGUE_STAFF_MENU) {
		enter_menu_row(show);
	} else if (show->dialogue == DIALOGUE_STAFF_SCENES) {
		if (show->menu_row < list_forms(show, acts))
			navigate_open_form(show, acts[show->menu_row], DIALOGUE_STAFF_FORM);
	} else {
		if (show->dialogue == DIALOGUE_STAFF_FORGET)
			show_ask(show, (struct show_request){.kind = REQUEST_FORGET});
		navigate_dialogue(show, DIALOGUE_STAFF_MENU);
	}
}

void staff_press(struct show *show, enum action action)
{
	size_t rows = count_rows(show);
	if (show->menu_row >= rows)
		show->menu_row = 0;
	if (action == ACTION_BACK) {
		navigate_dialogue(show, show->dialogue > DIALOGUE_STAFF_MENU ? DIALOGUE_STAFF_MENU
									     : DIALOGUE_NONE);
	} else if (show->dialogue == DIALOGUE_PIN) {
		if (pin_press(&show->pin, show->secret, action, show->now))
			navigate_dialogue(show, DIALOGUE_STAFF_MENU);
	} else if (action == ACTION_ENTER) {
		enter(show);
	} else if (rows > 0 && (action == ACTION_UP || action == ACTION_DOWN)) {
		show->menu_row = (show->menu_row + (action == ACTION_UP ? rows - 1 : 1)) % rows;
	}
}

static struct row *add_row(struct view_panel *panel, const char *label, const char *value)
{
	struct row *row = &panel->rows[panel->row_count++];
	row->label = label;
	text_copy(row->value, sizeof(row->value), value);
	return row;
}

static void describe_pin(struct show *show, struct view_panel *panel)
{
	panel->text = show_word(show, "pin.text");
	struct row *row = add_row(panel, show_word(show, "pin.label"), "");
	for (size_t i = 0; show->pin.typed[i]; i++)
		text_append(row->value, sizeof(row->value), "•", strlen("•"));
	panel->chosen = 0;
	if (show->now < show->pin.deaf_until)
		panel->problem = show_countdown(show, "pin.wrong", show->pin.deaf_until - show->now,
						show->problem);
}

static void describe_status(const struct show *show, struct view_panel *panel)
{
	char hours[SHORT_TEXT], text[SHORT_TEXT];
	panel->title = show_word(show, "staff.status");
	add_row(panel, show_word(show, "status.version"), CAROM_VERSION);
	add_row(panel, show_word(show, "status.display"), show->news.display);
	add_row(panel, show_word(show, "status.inputs"), show->news.inputs);
	words_number(show->venue.words, hours, sizeof(hours),
		     floor((double)show->now / DRIFT_TICKS) / 60, 1);
	add_row(panel, show_word(show, "status.running"),
		words_fill(text, sizeof(text), show_word(show, "status.hours"), hours, NULL));
}

void staff_describe(struct show *show, struct view_panel *panel)
{
	struct act *acts[MAX_ROWS];
	size_t rows = count_rows(show);
	panel->title = show_word(show, "staff.title");
	panel->chosen = rows ? (int)show->menu_row : -1;
	switch (show->dialogue) {
	case DIALOGUE_PIN:
		describe_pin(show, panel);
		break;
	case DIALOGUE_STAFF_SCENES:
		panel->title = show_word(show, "staff.settings");
		for (size_t i = 0, count = list_forms(show, acts); i < count; i++)
			add_row(panel, scene_title(acts[i]->configured, show->venue.words), "");
		break;
	case DIALOGUE_STAFF_STATUS:
		describe_status(show, panel);
		break;
	case DIALOGUE_STAFF_FORGET:
		panel->title = show_word(show, "staff.forget");
		panel->text = show_word(show, "staff.forget_text");
		break;
	default:
		for (size_t i = 0; i < rows; i++)
			add_row(panel, show_word(show, menu_words[i]), "");
	}
	if (show->dialogue != DIALOGUE_STAFF_STATUS)
		hints_add_button(show, panel, ACTION_ENTER, "button.ok");
	hints_add_button(show, panel, ACTION_BACK, "button.back");
}
