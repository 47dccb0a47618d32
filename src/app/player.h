/*
 * The show, wired to its settings, key script, renderer and statistics. `carom run`, `carom render`
 * and the preview all drive this, and differ only in their clock, display and devices.
 */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "app/config/setup.h"
#include "app/options.h"
#include "display/display.h"
#include "show/show.h"

struct player;

struct player_def {
	const struct options *options; /* must outlive the player */
	struct setup *setup;           /* the player takes it, even on failure */
	int width, height;             /* of the panel, or a guess while there is none */
	bool fits_machine;             /* `count = auto` steps down when frames take too long */
};

/* Fails over a bad --scene or --keys. */
struct player *player_create(const struct player_def *def, struct error *error);
void player_destroy(struct player *player);

/* Starts a new show from this setup, which the player takes. If it fails, the old show goes on. */
bool player_reload(struct player *player, struct setup *setup, struct error *error);
const struct setup *player_setup(const struct player *player);
/* Valid until the next event, tick or reload. */
struct show *player_show(const struct player *player);

/* An event as its source made it: only the kind, the code or position, and the device. */
void player_handle(struct player *player, const struct event *event);
/* One update: runs the show's clock on to this tick, with the script's keys on their own ticks. */
void player_update(struct player *player, uint64_t tick);
uint64_t player_tick(const struct player *player);
/* Ticks for which nothing on screen will change and no scripted key is due. */
uint64_t player_still_ticks(const struct player *player);
/* Draws the latest tick and presents it, following the display's size. False if it is lost. */
bool player_draw(struct player *player, struct display *display, struct error *error);
/* Draws the latest tick upright in xrgb8888, into a memory display that the caller destroys. */
struct display *player_snapshot(struct player *player);
/* Tells the time since the start by the caller's clock, after each frame, for the rates. */
void player_mark_time(struct player *player, double seconds);
/* So many of those seconds were slept through, as the picture stood still. */
void player_mark_rest(struct player *player, double seconds);

enum player_wish {
	WISH_GO_ON,
	WISH_QUIT,
	WISH_LEAVE
};

enum player_wish player_wish(const struct player *player);

/* What the report needs from outside. Each may be NULL. */
struct surroundings {
	const char *state; /* "hidden" or "no-display", in place of the show's own */
	const struct display_info *display;
	const char *const *inputs; /* ends with NULL */
};

/* The report, as a new reference. */
json_t *player_report(const struct player *player, const struct surroundings *surroundings);
/* Writes it where --report says, if anywhere. */
bool player_write_report(const struct player *player, const struct surroundings *surroundings,
			 struct error *error);
/* Prints the frame statistics on standard output. */
void player_print_statistics(const struct player *player);
