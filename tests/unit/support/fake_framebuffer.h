/* An fbdev device made of an ordinary file. Link with --wrap=ioctl and --wrap=fsync. */
#pragma once

#include "display/fbdev_layout.h"

enum {
	UNTOUCHED = 0x5a /* every byte of a new device's memory */
};

struct fake_framebuffer {
	struct fbdev_mode mode;
	bool ignores_requests; /* accepts a new mode, and keeps the old */
	bool ignores_pans;
	int failure, pan_failure; /* an errno for every request, or for pans */

	int blank; /* as it was last set */
	int flushes, pans, forced_modes;
	uint16_t middle_green;          /* of the last colour table */
	struct display_request request; /* names the device */
};

/* There is one. */
extern struct fake_framebuffer fake;

/* A packed true-colour mode of one page. */
struct fbdev_mode fake_mode(uint32_t width, uint32_t height, const char *format);
/* Makes the device afresh, at a path that stays the same for the whole process. */
void fake_plug(struct fbdev_mode mode);
void fake_unplug(void);
/* As a driver's removal does to a deferred mapping: touching it raises SIGBUS. */
void fake_take_memory(void);
/* A copy, to be freed with g_free(). */
uint8_t *fake_memory(size_t *size);
