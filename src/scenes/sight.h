/* A sight that the arrows or a click move about the box, to choose one ball among thousands. */
#pragma once

#include "scenes/stage.h"

/* Call it with every press. A tap moves the sight a step, and a click puts it there. */
void sight_press(struct vec *sight, const struct stage *stage, enum action action);
/* Call it in each tick. */
void sight_glide(struct vec *sight, const struct stage *stage);
size_t sight_nearest_ball(struct vec sight, const struct world *world);
void sight_describe(struct vec sight, const struct theme *theme, struct shapes *marks);
