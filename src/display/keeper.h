/*
 * Keeps hold of the screen that was asked for: waits for it, notices its loss, and follows a
 * replaced driver or a new size. Times are microseconds of the caller's monotonic clock.
 */
#pragma once

#include "display/backend.h"

struct keeper {
	struct display_request request;
	struct display *display; /* or NULL */
	struct error trouble;    /* why there is none; empty before the first search */
	bool dark;
	int64_t search_at, settle_at, check_at, eager_until;
};

/* A zeroed keeper searches at once. A different request lets go of the screen in use. */
void keeper_request(struct keeper *keeper, const struct display_request *request);
/* Lets go of the screen until it is next tended. */
void keeper_release(struct keeper *keeper);
/* The screen would not take a frame. */
void keeper_lose(struct keeper *keeper, const struct error *error, int64_t now);
/* The kernel has news of some screen. */
void keeper_stir(struct keeper *keeper, int64_t now);
/* Switches the screen off or on. */
void keeper_darken(struct keeper *keeper, bool dark, int64_t now);

/* Does what is due. True if the screen then needs a frame, even of a picture that stands still. */
bool keeper_tend(struct keeper *keeper, int64_t now);
/* When it must be tended at the latest; INT64_MAX while all is well. */
int64_t keeper_due(const struct keeper *keeper);
