/* Where two frames differ. */
#pragma once

#include "render/sprites/frame.h"

/*
 * Adds the lines of one band in which `wanted` may differ from `shown`. Returns whether some
 * sprite was found in both, and so may lie wholly outside them.
 */
bool changes_find(const struct frame *shown, const struct frame *wanted, struct bounds band,
		  struct lines *lines, const struct outliner *outliner);
