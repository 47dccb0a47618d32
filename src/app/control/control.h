/* The running show's end of `carom ctl`: a socket that never makes the loop wait. */
#pragma once

#include <systemd/sd-event.h>

#include "app/player.h"

struct control;

struct control_def {
	sd_event *loop;
	struct player *player;
	/* Those that `reload` loads from. `set` adds to their assignments, until the next reload.
	 */
	struct sources *sources;

	/* Before a command acts: run the show's clock on to now, and have a frame drawn soon. */
	void (*wake)(void *context);
	/* The same that real keys go through. */
	void (*handle)(void *context, const struct event *event);
	/* On failure the old show goes on. */
	bool (*reload)(void *context, struct error *error);
	/* The report, as a new reference. */
	json_t *(*status)(void *context);
	void *context;
};

/* Fails if there is nowhere to listen, or another show listens there. The show can do without. */
struct control *control_create(const struct control_def *def, struct error *error);
/* Removes the socket. */
void control_destroy(struct control *control);
