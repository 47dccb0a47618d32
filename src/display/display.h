/* A screen, or something that stands in for one. It never draws, and never owns the loop. */
#pragma once

#include "base/error.h"
#include "base/page.h"

struct display;

struct display_info {
	const char *backend;
	char device[256];
	int width, height;
	struct pixel_format format;
	int pages;
};

struct display_ops {
	/* The page to draw the next frame in. */
	struct page (*page)(struct display *display);
	/* Shows that page. False if the screen is gone: destroy the display and look again. */
	bool (*present)(struct display *display, struct damage damage, struct error *error);
	void (*destroy)(struct display *display);

	/* Only real screens have the rest. */

	/*
	 * False if the screen is gone, or is no longer as it was when it was opened. A thorough
	 * check may take as long as several frames.
	 */
	bool (*check)(struct display *display, bool thorough, struct error *error);
	/* Switches the screen off, where it can be. It shows no frame before `refresh`. */
	void (*blank)(struct display *display);
	/* Switches it on, and trusts no page to hold what was drawn in it. */
	void (*refresh)(struct display *display);
};

/* The first member of each back end's own structure. */
struct display {
	const struct display_ops *ops;
	struct display_info info;
};
