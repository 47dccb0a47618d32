/* The vector loop that turns a crowd of discs into sprites. */
#pragma once

#include "base/disc.h"
#include "base/simd.h"
#include "render/sprites/frame.h"

/* From box units to subpixels of the panel, plus a half, so that truncating rounds. */
struct placement {
	bool swap;
	float scale, scale_x, scale_y, origin_x, origin_y;
};

struct placer {
	/*
	 * Adds discs from `first` on, and stops at `end`, or at one that is not small or not wholly
	 * within the frame's clip. Returns where it stopped.
	 */
	size_t (*discs)(struct frame *frame, const struct placement *placement,
			const struct disc *discs, size_t first, size_t end);
};

SIMD_DECLARE(const struct placer, placer);
