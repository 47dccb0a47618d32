/* Measures how far the gas is packed by the shock ahead of a piston that comes from the left. */
#pragma once

#include "scenes/stage.h"

/* A zeroed one has measured nothing. */
struct shock {
	double start, speed; /* of the piston; the speed is 0 unless a shock is being followed */
	double found, ahead; /* balls counted behind the front, and as many as that space held */
	double theory;       /* for found / ahead */
};

/* Call it as a piston at `start` sets off into a calm gas of balls of mass 1. */
void shock_begin(struct shock *shock, const struct stage *stage, double start, double speed,
		 double cover);
/* Call it from time to time. It stops counting when the piston stops or the front nears the end. */
void shock_sample(struct shock *shock, const struct stage *stage, const struct wall *piston);
/* How many times denser the gas is behind the front; 1 if there has been none. */
double shock_jump(const struct shock *shock);
