/* A view becomes pixels in a page. */
#pragma once

#include "base/event.h"
#include "base/page.h"
#include "view/view.h"

struct renderer;

/* The size is the panel's. The picture is turned clockwise by 0, 90, 180 or 270 degrees. */
struct renderer *renderer_create(int width, int height, int rotation);
void renderer_destroy(struct renderer *renderer);

/*
 * Brings the page up to date with the view, writing only the lines that it lacks. The pixels
 * depend on the view alone, never on the frames before it.
 */
struct damage renderer_draw(struct renderer *renderer, const struct view *view,
			    const struct page *page);

/* What the last frame showed at this pixel of the upright screen. */
struct pointed renderer_locate(const struct renderer *renderer, struct vec pixel);

/* How many texts were clipped, or overlapped another, in all frames so far. It should be none. */
size_t renderer_text_faults(const struct renderer *renderer);

/*
 * Bold white text on a clear ground, cropped to its ink; a long line is broken between words. The
 * caller frees the pixels.
 */
struct picture render_text_picture(const char *text, int height);
