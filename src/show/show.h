/* The top state machine: playlist, gallery, forms, staff menu and idle reset. */
#pragma once

#include "base/event.h"
#include "settings/config.h"
#include "view/view.h"

struct show;
struct stage;

enum show_state {
	SHOW_ATTRACT,
	SHOW_PLAYING,
	SHOW_PAUSED,
	SHOW_OVER,
	SHOW_FORM,
	SHOW_GALLERY,
	SHOW_STAFF,
	SHOW_CLOSED,
};

/* What only the app can know. */
struct show_news {
	double fps, ups;
	int minute_of_week;       /* from Monday 00:00; -1 while the clock is unset */
	double allowance;         /* 0 to 1: the share of `count = auto` that this machine holds */
	char display[SHORT_TEXT]; /* the screen in use, in one line */
	char inputs[SHORT_TEXT];
	const char *caps[ACTION_COUNT]; /* the name of an action's key if it was rebound, or NULL */
};

struct show_def {
	const struct config *config; /* must outlive the show */
	const char *only_scene;      /* the name of a scene's section; or NULL for the playlist */
	const char *first_scene;     /* where to start, if it is in the playlist; or NULL */
	bool kiosk;
	uint64_t seed;
	int width, height;            /* of the upright screen */
	const struct show_news *news; /* to start with; or NULL */
};

/* What only the app can do. */
struct show_request {
	enum {
		REQUEST_NONE,
		REQUEST_QUIT,
		REQUEST_LEAVE,  /* staff want a login prompt */
		REQUEST_SAVE,   /* keep the values of `section` whose origin is the form */
		REQUEST_FORGET, /* drop the saved settings, and reload */
	} kind;
	const struct section *section;
};

/* The tables of [show] and [theme], and the words of the show itself. */
extern const struct setting show_settings[], theme_settings[];
extern const struct word show_words[];

/* Checks what no single value can tell: the playlist's names, and that every scene can start. */
bool show_check(const struct config *config, struct error *error);

/* Whether this is the name of a scene or a variant. The error suggests one that is. */
bool show_has_scene(const struct config *config, const char *name, struct error *error);

/* The configuration must have passed show_check(). */
struct show *show_create(const struct show_def *def);
void show_destroy(struct show *show);

void show_handle(struct show *show, const struct event *event);
void show_tick(struct show *show);
/* The view of the latest tick. It changes nothing that happens next. */
const struct view *show_view(struct show *show);
/* Call after each event, until there is none. */
struct show_request show_take_request(struct show *show);

/* The app keeps this up to date. */
struct show_news *show_news(struct show *show);
/* Scenes that open from now on are fitted to this size. */
void show_resize(struct show *show, int width, int height);
/* Shows a word's text, with `detail` below it if there is one, for a while. */
void show_announce(struct show *show, const char *word, const char *detail, double seconds);

/* False if there is no such scene. */
bool show_open_scene(struct show *show, const char *name);
void show_next_scene(struct show *show);
void show_pause(struct show *show, bool paused);

/* Whether a form or the PIN prompt is open, so that a keypad types figures. */
bool show_takes_digits(const struct show *show);
enum show_state show_state(const struct show *show);
const char *show_state_name(enum show_state state);
/* The scene on screen, or the last one to have been. Never NULL. */
const struct stage *show_stage(const struct show *show);
/* For how many ticks from now the view will stay as it is unless an event comes. */
uint64_t show_still_ticks(const struct show *show);
