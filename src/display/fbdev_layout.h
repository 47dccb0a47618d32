/* What an fbdev driver says of itself, distrusted and turned into a layout. No system calls. */
#pragma once

#include <linux/fb.h>

#include "display/backend.h"

struct fbdev_mode {
	struct fb_fix_screeninfo fix;
	struct fb_var_screeninfo var;
};

struct fbdev_layout {
	int width, height;
	struct pixel_format format;
	size_t stride;
	size_t first_pixel; /* of the part on show, in bytes from the start of its memory */
};

/* `format` overrides the driver's unless it has 0 bytes. The error names the cure. */
bool fbdev_layout_read(struct fbdev_layout *layout, const struct fbdev_mode *mode,
		       struct pixel_format format, struct error *error);

/* Whether to try for two pages. If not, `why` explains. */
bool fbdev_may_flip(const struct fbdev_mode *mode, const struct fbdev_layout *layout,
		    const struct display_request *request, struct error *why);

/* Whether the device is a DRM driver's emulation of fbdev. */
bool fbdev_is_emulated(const struct fbdev_mode *mode);
