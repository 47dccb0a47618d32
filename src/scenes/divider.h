/* A wall down the middle of the box, with evenly spaced doors that open and shut together. */
#pragma once

#include "scenes/stage.h"

struct divider {
	int doors;
	double door_height;
	bool open;
};

/* Builds it, shut, before any other wall. The doors take `share` of its height. */
void divider_build(struct divider *divider, struct stage *stage, int doors, double share);
void divider_open(struct divider *divider, struct stage *stage, bool open);
/* `ajar` slides the doors, from 0 to 1. */
void divider_describe(const struct divider *divider, const struct stage *stage, double ajar,
		      struct shapes *marks);
/* Aims a fill at the left room (0) or the right (1), `margin` in from the box's side. */
void divider_aim_fill(const struct stage *stage, int room, double margin, struct fill_def *fill);
int divider_room_of(const struct stage *stage, const struct ball *ball);
