/* Text that leaves the overlay as pixels. */
#pragma once

#include "render/overlay/typesetter.h"

/* The figures that fit the box's balls at this scale; NULL if they could not be read. */
const struct numerals *lettering_numerals(struct typesetter *typesetter, const struct view_box *box,
					  double scale);
/* See render_text_picture(). */
struct picture lettering_picture(const char *words, int height);
