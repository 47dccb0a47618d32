/* The grammar of the sandbox's `ball`, `fill` and `wall` lines. */
#pragma once

#include "base/error.h"
#include "physics/world.h"

enum {
	SANDBOX_MAX_SIDE = 1000000,
	SANDBOX_MAX_BALLS = 1000000,
	SANDBOX_MAX_FILLS = 1000,
	SANDBOX_MAX_WALLS = 20000
};

struct paint {
	bool given;
	uint32_t colour;
};

bool sandbox_read_ball(const char *text, struct ball *ball, struct paint *paint,
		       struct error *error);
bool sandbox_read_fill(const char *text, struct fill_def *fill, struct paint *paint,
		       struct error *error);
bool sandbox_read_wall(const char *text, struct vec ends[2], struct error *error);

/* The same, for a setting's `check`. */
bool sandbox_check_ball(const char *text, struct error *error);
bool sandbox_check_fill(const char *text, struct error *error);
bool sandbox_check_wall(const char *text, struct error *error);
