/* The sizes of type and the colours that suit a screen and its ground. */
#pragma once

#include "render/overlay/typesetter.h"

struct sizes {
	double unit;  /* 1 on a 1920x1080 screen */
	bool compact; /* a small panel, where type is at its least and detail must give way */
	struct type title, caption, heading, value, label, body, prose, cap;
	int hairline, cap_height;
};

/* The theme's colours, changed where they could not be read on the venue's ground. */
struct inks {
	uint32_t ground, box, line, ink, soft, faint, panel, panel_edge, accent, warning;
};

struct sizes sizes_for_screen(int width, int height);
/* A length given for 1920x1080, on this screen. */
int sizes_scale(const struct sizes *sizes, double length, int least);

struct inks inks_for_look(const struct view_look *look);
/* WCAG's ratio, from 1 to 21. */
double colour_contrast(uint32_t a, uint32_t b);
/* A title's line and the gap under it, where Persian tails would meet the caption's accents. */
int title_height(const struct sizes *sizes);
