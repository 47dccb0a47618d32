/* A window on a desktop, through SDL2. Only the preview links it. */
#pragma once

#include "display/display.h"

/* The size is a wish, and a small desktop gets less. The caller reads SDL's events. */
struct display *window_create(int width, int height, struct error *error);
/* Call when the window has been resized or uncovered, before the next frame. */
bool window_follow(struct display *display, struct error *error);
