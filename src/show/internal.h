/* The show's state, shared by the files of this folder. */
#pragma once

#include "settings/hours.h"
#include "show/curtain.h"
#include "show/form.h"
#include "show/holds.h"
#include "show/lineup.h"
#include "show/pin.h"
#include "show/show.h"

enum {
	COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND,
	DRIFT_TICKS = 60 * TICKS_PER_SECOND,
	ECHO_LINES = 5,
};

/* What is open over the scene or the gallery. Time stands still under all of them. */
enum dialogue {
	DIALOGUE_NONE,
	DIALOGUE_HELP,
	DIALOGUE_FORM,
	DIALOGUE_PIN,
	/* Only staff get past here. */
	DIALOGUE_STAFF_MENU,
	DIALOGUE_STAFF_SCENES,
	DIALOGUE_STAFF_FORM,
	DIALOGUE_STAFF_STATUS,
	DIALOGUE_STAFF_FORGET,
};

enum way_back {
	BACK_NOWHERE,
	BACK_TO_FORM,
	BACK_TO_GALLERY,
	BACK_OUT,
	BACK_TO_ATTRACT
};

struct announcement {
	const char *title;
	char detail[sizeof(struct error)];
	uint64_t until;
};

struct show {
	/* Fixed by the configuration. */
	bool kiosk, attract_enabled;
	uint64_t duration_ticks, idle_ticks;
	const char *secret; /* the PIN; empty if there is none */
	struct hours hours;
	struct view_look look;
	struct venue venue;
	struct lineup lineup;
	struct act *only; /* with --scene */

	struct show_news news;
	struct random seeds;
	uint32_t serial;
	uint64_t now, last_key_at;

	/* Where the show is. */
	struct act *act;
	struct stage *stage;
	size_t playlist_place;
	uint64_t attract_ticks; /* that this scene has had */
	uint64_t over_ticks;
	bool attract, closed;
	bool attended; /* by staff or the owner, who may be at work outside opening hours */
	bool in_gallery;
	size_t tile;
	bool paused;
	bool paused_by_owner; /* over the control socket, so that idleness does not undo it */

	enum dialogue dialogue;
	uint64_t dialogue_shown_at; /* it is held back if it would flash */
	struct form form;
	struct act *form_act;
	struct pin pin;
	size_t menu_row;

	struct holds holds;
	struct curtain curtain;
	struct announcement announcement;
	struct show_request requests[2]; /* a form may save and quit in one key */
	bool rates_shown;
	struct vec pointer;
	uint64_t pointer_until;
	char echoes[ECHO_LINES][SHORT_TEXT];

	/* What the view points to. */
	struct view view;
	struct tile tiles[MAX_PLAYLIST];
	char notice[SHORT_TEXT], rates[SHORT_TEXT], problem[SHORT_TEXT];
};

/* show.c */
const char *show_word(const struct show *show, const char *key);
void show_ask(struct show *show, struct show_request request);
bool show_is_running(const struct show *show);
/* Ticks until idleness resets the show; UINT64_MAX if it will not. */
uint64_t show_idle_ticks_left(const struct show *show);

/* navigation.c */
/* Starts the current act afresh, with no fade. */
void navigate_restage(struct show *show);
/* Moves the playlist's place to the act, if it has one there. */
void navigate_seek(struct show *show, const struct act *act);
/* Fades to an act, which plays itself or waits for its player as the show now does. */
void navigate_open(struct show *show, struct act *act);
void navigate_restart(struct show *show);
void navigate_playlist(struct show *show, int direction);
/* To where the show is when nobody is there, dropping what visitors changed. */
void navigate_reset(struct show *show);
/* Scene, its form, the gallery, and then out; or under --kiosk, back to attract. */
enum way_back navigate_way_back(const struct show *show);
void navigate_back(struct show *show);
void navigate_take_over(struct show *show);
void navigate_dialogue(struct show *show, enum dialogue dialogue);
void navigate_open_form(struct show *show, struct act *act, enum dialogue dialogue);
/* Keeps the form's values if they can work, and saves them unless a visitor gave them. */
void navigate_keep_form(struct show *show);
size_t gallery_columns(const struct show *show);

/* compose.c */
/* Puts the whole seconds that are left into a word, and returns the buffer. */
const char *show_countdown(const struct show *show, const char *word, uint64_t ticks,
			   char buffer[SHORT_TEXT]);

/* keys.c */
/* Repeats, long presses, and the keys that the scene sees as held. */
void keys_tick(struct show *show);

/* staff.c */
void staff_summon(struct show *show);
void staff_press(struct show *show, enum action action);
void staff_describe(struct show *show, struct view_panel *panel);

/* testcard.c */
void testcard_echo(struct show *show, const struct event *event);
void testcard_describe(const struct show *show, struct view_testcard *card);

/* hints.c */
/* A button along the foot of the panel. `word` is the key of its text. */
void hints_add_button(const struct show *show, struct view_panel *panel, enum action action,
		      const char *word);
/* The keys that work now, or with `all` those for the help. Returns how many there are. */
size_t hints_list(const struct show *show, struct hint hints[MAX_HINTS], bool all);
