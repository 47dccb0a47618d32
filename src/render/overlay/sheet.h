/*
 * A list of things to paint, written afresh for each frame. Only where it differs from the last
 * frame's is anything painted, so the parts that write it need not know what has changed.
 */
#pragma once

#include <cairo.h>

#include "render/overlay/area.h"

struct item {
	void (*paint)(cairo_t *cairo, const struct item *item);
	const void *subject; /* for paint(); it need only last until the sheet is painted */
	uint64_t content;    /* a hash of the subject */
	struct rect area;    /* it paints nothing outside */
	struct item_look {
		uint32_t colour, edge_colour;
		float transparency, radius, edge_width;
		int x, y;
	} look;
	bool whole_pixels; /* no edge of it is anti-aliased, so a clip cannot alter it */
	/* For a line of text: what it belongs to, its ink, and whether that missed its room. */
	int paragraph;
	struct rect ink;
	bool misfit;
};

/* Something that a pointer can choose. */
struct target {
	struct rect area;
	int item;
	enum action action;
};

struct prints {
	struct print {
		uint64_t hash;
		struct rect area;
	} * items;
	size_t count, capacity;
};

/* Zeroed, it is empty. */
struct sheet {
	struct item *items;
	size_t count, capacity;
	struct target *targets;
	size_t target_count, target_capacity;
	struct prints painted, wanted;
};

/* Takes premultiplied pixels. `stride` counts pixels. */
typedef void sheet_output(void *data, struct rect area, const uint32_t *pixels, size_t stride);

void sheet_finish(struct sheet *sheet);
/* Starts the next frame's list. */
void sheet_clear(struct sheet *sheet);
void sheet_add(struct sheet *sheet, const struct item *item);
void sheet_add_target(struct sheet *sheet, struct rect area, int item, enum action action);
/* Leaves out every text that would be partly hidden by something over this area. */
void sheet_drop_texts(struct sheet *sheet, struct rect area);

/* The least area that holds every item. */
struct rect sheet_extent(const struct sheet *sheet);
/* The topmost, or NULL. */
const struct target *sheet_target_at(const struct sheet *sheet, struct vec pixel);
/* The lines of text that miss their room, leave the screen or touch another text. */
size_t sheet_text_faults(const struct sheet *sheet, struct rect screen);

/* A strip as wide as the screen, in which sheets are painted a band at a time. */
cairo_surface_t *sheet_band_create(int width);
/* Paints what changed, or `everything`, within `limits`. False if nothing did. */
bool sheet_paint(struct sheet *sheet, cairo_surface_t *band, struct rect limits, bool everything,
		 sheet_output *output, void *data);
