/* Finding the screens, and choosing one. Nothing is changed until one is opened. */
#pragma once

#include "display/backend.h"

struct survey {
	struct candidate *candidates; /* fbdev's first, each kind in the order of its numbers */
	size_t count, capacity;
	const struct candidate *choice; /* or NULL */
	struct error reason;            /* why that one; or why none, and the cure */
	bool was_denied;                /* a device, which udev may yet make accessible */
};

/* Unless `all` is set it stops at its choice, and leaves the other devices unopened. */
void survey_init(struct survey *survey, const struct display_request *request, bool all);
void survey_finish(struct survey *survey);

/* Takes the chosen screen over. The error starts with its path. */
struct display *survey_open(const struct survey *survey, const struct display_request *request,
			    struct error *error);
