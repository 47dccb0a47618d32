#pragma once

#include <stdint.h>

/* A ball as it is drawn. The solver writes where it is; the renderer reads the same array. */
struct disc {
	float x, y, radius; /* box units */
	uint32_t colour;    /* 0xRRGGBB, with any of the flags below */
};

enum {
	DISC_RGB = 0xffffff,
	DISC_RING = 1 << 24,   /* hollow, so that two species differ by more than colour */
	DISC_HIDDEN = 1 << 25, /* not drawn */
};
