/* How the road, its village and the car look. */
#pragma once

#include "view/shape.h"
#include "view/theme.h"

enum {
	ROAD_BOX_WIDTH = 480,
	ROAD_BOX_HEIGHT = 270,
	CAR_LENGTH = 112,
	CAR_HEIGHT = 56 /* from its roof to the foot of its wheels */
};

void road_draw_landscape(struct shapes *scenery, const struct theme *theme);
/* `corner` is the top left of the car's bounds. Its wheels turn as that moves along. */
void road_draw_car(struct shapes *marks, const struct theme *theme, struct vec corner,
		   uint32_t paint);
