/* A composition becomes a frame: scaled, turned, clipped, and sorted into bands. */
#pragma once

#include "render/sprites/images.h"
#include "render/sprites/place.h"

/* `previous` says how much room each band is likely to need. */
void arrange(struct frame *frame, const struct frame *previous,
	     const struct composition *composition, struct images *images,
	     const struct placer *placer);
