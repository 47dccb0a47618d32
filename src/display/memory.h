/* Pages in ordinary memory, which imitate a screen for `carom render`. */
#pragma once

#include "display/display.h"

struct display *memory_display_create(int width, int height, struct pixel_format format, int pages);
/* The page that was presented last. It may be read. */
struct page memory_display_front(const struct display *display);
