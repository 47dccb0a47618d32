/*
 * The show on a real screen, in real time. live.c makes the frames, live_sources.c connects all
 * that can happen between them, and live_status.c tells the log and systemd.
 */
#pragma once

#include <systemd/sd-event.h>

#include "app/live/console.h"
#include "app/live/wall_clock.h"
#include "app/pacer.h"
#include "app/player.h"
#include "display/keeper.h"

struct live {
	struct options *options;
	struct player *player;
	const struct setup *setup; /* the one that the rest was last fitted to */
	struct console console;
	struct keeper keeper;
	struct wall_clock clock;

	struct pacer pacer;
	uint64_t last_tick;
	bool ticking;                 /* time stands still while nobody can see the show */
	int64_t last_turn, time_seen; /* microseconds */
	bool has_shown, finished, stopped;

	sd_event *loop;
	sd_event_source *alarm;
	struct devices *devices;
	struct control *control; /* or NULL */

	struct error fault; /* of the configuration, as the owner is told it; or empty */
	struct error screen_told, status_told;
};

/* Until a key, a signal or --seconds ends it. False if, started by hand, it finds no screen. */
bool live_run(struct live *live, struct error *error);
/* Call before anything acts on the show: it brings its clock up to now, and has a frame drawn. */
void live_wake(struct live *live);
/* Call after anything that may have given the player a new setup. */
void live_follow_setup(struct live *live);

/* Before any thread is started, since each would otherwise take the signals for itself. */
void live_block_signals(void);
/* Makes the loop and its sources. Disconnect it even if that fails. */
bool live_connect(struct live *live, struct error *error);
void live_disconnect(struct live *live);

/* Says what has changed, if anything has. */
void live_tell(struct live *live);
/* For the report. Valid until the loop's next turn. */
struct surroundings live_surroundings(const struct live *live);
