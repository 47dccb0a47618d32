/* The box and the ball that `steer` and `paddle` share. */
#pragma once

#include "scenes/stage.h"
#include "scenes/trail.h"

enum {
	STEERED_WIDTH = 320,
	STEERED_HEIGHT = 240,
	STEERED_RADIUS = 5,
	STEERED_STEPS_PER_SECOND = 50 /* and so what one press adds to a velocity */
};

#define STEERED_REPEAT_SECONDS 0.25

/* Makes the world, with the ball at its centre, and starts the ball's trail. */
void steered_ball_setup(struct stage *stage, struct trail *trail, double trail_seconds);
/* An arrow adds one unit a step to the velocity, in its own direction. */
void steered_ball_nudge(struct stage *stage, enum action arrow);
void steered_ball_describe(const struct stage *stage, const struct trail *trail,
			   struct shapes *marks);
