/* What every part of the overlay writes with: text, plates, arrows and images, onto a sheet. */
#pragma once

#include "render/overlay/sheet.h"
#include "render/overlay/style.h"

struct pen {
	struct sheet *sheet;
	struct typesetter *typesetter;
	struct cache *cache;
	const struct view_look *look;
	struct sizes sizes;
	struct inks inks;
};

/* One from each group. Start and end follow the language; left and right do not. */
enum align {
	ALIGN_START = 0,
	ALIGN_END = 1,
	ALIGN_CENTRE = 2,
	ALIGN_LEFT = 3,
	ALIGN_RIGHT = 4,

	ALIGN_MIDDLE = 0,
	ALIGN_TOP = 8,
};

/* A length given for 1920x1080, on this screen. */
static inline int pen_scale(const struct pen *pen, double length, int least)
{
	return sizes_scale(&pen->sizes, length, least);
}

/* Cuts a strip from the side where reading starts. */
static inline struct rect pen_cut_start(const struct pen *pen, struct rect *area, int width)
{
	return area_cut_side(area, width, !pen->look->right_to_left);
}

static inline struct rect pen_cut_end(const struct pen *pen, struct rect *area, int width)
{
	return area_cut_side(area, width, pen->look->right_to_left);
}

/* One of `count` equal columns with gaps between them, in reading order. */
struct rect pen_column(const struct pen *pen, struct rect area, int count, int gap, int index);

void pen_place(const struct pen *pen, const struct text *text, struct rect room, unsigned align,
	       uint32_t colour);
/* Fits the words to the room, and places them. */
void pen_write(const struct pen *pen, const char *words, struct type type, struct rect room,
	       unsigned align, uint32_t colour);

void pen_fill(const struct pen *pen, struct rect area, uint32_t colour);
/* Just inside the area. */
void pen_outline(const struct pen *pen, struct rect area, int width, uint32_t colour);
/* A rounded rectangle, with any edge just inside it. */
void pen_plate(const struct pen *pen, struct rect area, struct item_look look);
/* The plate of a key cap or a dialogue. */
void pen_card(const struct pen *pen, struct rect area, int radius);
/* Keeps what is written in the area legible over a photograph. Without one it does nothing. */
void pen_shade(const struct pen *pen, struct rect area);
/* Points the way of an arrow key. Without a shaft it is a chevron. */
void pen_arrow(const struct pen *pen, struct rect area, enum action way, bool shaft,
	       uint32_t colour);
/* `content` must change when the image does. */
void pen_image(const struct pen *pen, struct rect area, cairo_surface_t *image, uint64_t content,
	       float transparency);

/* For the paint functions of items. */
void paint_colour(cairo_t *cairo, uint32_t colour, double transparency);
void paint_rounded_path(cairo_t *cairo, struct vec corner, struct vec size, double radius);
