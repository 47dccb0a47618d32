/* What `carom render` keeps of its frames: pictures, video and the trace. */
#pragma once

#include "app/options.h"
#include "app/record/output.h"
#include "scenes/stage.h"

struct recorder {
	enum {
		RECORD_NOTHING,
		RECORD_LAST,
		RECORD_FOLDER,
		RECORD_VIDEO
	} kind;
	const struct options *options;
	struct output video, trace;
};

/* Only checks the options. */
bool recorder_init(struct recorder *recorder, const struct options *options, struct error *error);
/* Opens what it can now, so that a long render does not fail at its end. */
bool recorder_start(struct recorder *recorder, struct error *error);
bool recorder_take(struct recorder *recorder, uint64_t frame, bool is_last, const struct page *page,
		   const struct stage *stage, struct error *error);
bool recorder_finish(struct recorder *recorder, struct error *error);
