/* The bytes of a picture file become pixels: upright, and no more of them than will be shown. */
#pragma once

#include <glib.h>

#include "base/error.h"
#include "base/picture.h"

enum {
	MAX_PICTURE_BYTES = 64 << 20,
	MAX_PICTURE_MEGAPIXELS = 64
};

/* A drawing is made this large. A photograph is only ever made smaller. */
struct picture_fit {
	int width, height;
	bool cover; /* the picture covers this size; otherwise it fits inside */
};

/* Fills in all but the identity. The caller frees the pixels. */
bool picture_decode(struct picture *picture, GBytes *bytes, struct picture_fit fit,
		    struct error *error);
