/* Which of a DRM card's connectors to light, in which mode, and from which CRTC. */
#pragma once

#include <xf86drmMode.h>

#include "base/error.h"

struct drm_output {
	uint32_t connector, crtc;
	drmModeModeInfo mode;
	char name[32];       /* as the kernel has it: HDMI-A-1 */
	char connected[128]; /* the names of all connectors with a screen, separated by spaces */
};

/*
 * The connector called `wanted` if it has a screen, else the first that has. With `probe`, the
 * card asks each screen afresh, which can take a tenth of a second.
 */
bool drm_output_find(struct drm_output *output, int fd, const char *wanted, bool probe,
		     struct error *error);
