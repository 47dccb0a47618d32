/* Steps `count = auto` down when the machine proves too slow for it. */
#pragma once

#include "scenes/stage.h"

struct allowance {
	uint32_t stage; /* the serial of the one being watched */
	double busy_ms;
	uint64_t from_tick, last_tick;
};

/* Takes one frame's CPU time, and returns the share of the balls that the machine can hold. */
double allowance_watch(struct allowance *allowance, const struct stage *stage, double frame_ms,
		       double share);
