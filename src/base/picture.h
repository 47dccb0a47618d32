#pragma once

#include <stdint.h>

/* A decoded picture. Its pixels never change. */
struct picture {
	int width, height;
	uint32_t *pixels; /* premultiplied 0xAARRGGBB, in rows of `width` */
	/* The size that its file gives; a drawing is decoded larger, and a huge photograph smaller.
	 */
	double natural_width, natural_height;
	uint64_t identity; /* differs between pictures, even if one reuses the other's address */
};
