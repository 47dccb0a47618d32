/* What each of ctl's verbs does to the show. */
#pragma once

#include "app/control/control.h"
#include "app/control/control_request.h"

struct reply {
	enum exit_status status;
	GBytes *body; /* the receiver's to unref */
	int width;    /* of a picture */
};

/* `fixed_assignments` is how many came from the command line, and so outlast a reload. */
struct reply verbs_obey(const struct control_def *def, unsigned fixed_assignments,
			const struct request *request);
struct reply reply_refusing(enum exit_status status, const struct error *error);
