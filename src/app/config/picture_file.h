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

struct decoded {
	struct picture picture; /* all but its identity; the caller frees the pixels */
	bool is_finest;         /* a larger fit would give no more pixels */
};

bool picture_decode(struct decoded *decoded, GBytes *bytes, struct picture_fit fit,
		    struct error *error);
