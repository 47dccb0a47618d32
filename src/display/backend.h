/* A way to reach real screens: fbdev or DRM. */
#pragma once

#include "display/display.h"

/* The [display] section. The enumerations are in the order of its choices. */
struct display_request {
	enum {
		BACKEND_AUTO,
		BACKEND_FBDEV,
		BACKEND_DRM
	} backend;
	char device[256]; /* a path, a driver or a connector; empty for any */
	enum {
		FLIP_AUTO,
		FLIP_ON,
		FLIP_OFF
	} flip;
	struct pixel_format format; /* of 0 bytes to believe the driver */
};

/* What can be learnt of a device without changing it. */
struct candidate {
	const struct backend *backend;
	struct display_info info; /* only the back end and the device unless it is usable */
	char driver[32];          /* empty if the device could not be asked */
	char connectors[128];     /* DRM's that have a screen, separated by spaces */
	bool usable;
	struct error fault;   /* why not, and the cure */
	char remarks[3][256]; /* what else a technician should know; empty if unused */
};

struct backend {
	const char *name;
	const char *nodes; /* a glob pattern */
	/* Fills in the rest of a candidate, or its fault. */
	bool (*inspect)(int fd, const struct display_request *request, struct candidate *candidate);
	/* Takes the descriptor, even on failure. */
	struct display *(*open)(int fd, const struct display_request *request,
				const struct candidate *candidate, struct error *error);
};

extern const struct backend fbdev_backend, drm_backend;

PRINTF_LIKE(2, 3) void candidate_remark(struct candidate *candidate, const char *format, ...);
