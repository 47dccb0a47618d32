/* How the worm, its meadow and the crosshair look. */
#pragma once

#include "scenes/worm_field.h"
#include "view/shape.h"
#include "view/theme.h"

void worm_draw_meadow(struct shapes *scenery, const struct theme *theme);
void worm_draw_boxes(struct shapes *marks, const struct theme *theme, const struct field *field);
/* Its eyes follow `hunter`, and shut once it is caught. */
void worm_draw(struct shapes *marks, const struct theme *theme, const struct field *field,
	       struct vec hunter, bool caught);
void worm_draw_crosshair(struct shapes *marks, struct vec centre, double radius, uint32_t colour);
