/* Drawing one band after another. The backdrop of each is fetched as the one before is sent. */
#pragma once

#include "render/sprites/backdrop.h"
#include "render/sprites/frame.h"
#include "render/sprites/images.h"
#include "render/sprites/outline.h"
#include "render/sprites/send.h"

/* The vector loops of one instruction set, and what they draw with. */
struct brushes {
	const struct painter *painter;
	const struct outliner *outliner;
	const struct sender *sender;
	struct profile profiles[SMALL_RADIUS + 1];
	const struct glyph *glyphs;
	uint32_t *saved; /* room for half a band */
};

/* A band's work. With no lines, it is nothing to do. */
struct band {
	struct parcel parcel;
	struct sprites sprites;
	struct sprite *chosen; /* holds the sprites, if they are not the frame's whole list */
	size_t chosen_capacity;
};

void brushes_init(struct brushes *brushes, enum simd simd);
/* Takes the frame's sprites that cross the lines. Unless `some_still`, they all do. */
void band_prepare(struct band *band, const struct frame *frame, const struct backdrop *backdrop,
		  int index, const struct lines *lines, bool some_still);
/* The band must have been `next` in the call before. */
void band_draw(const struct band *band, const struct band *next, const struct frame *frame,
	       const struct brushes *brushes, const struct page *page);
