#pragma once

#include "base/picture.h"
#include "render/sprites/compositor.h"

/*
 * Scales a picture to width by height, and returns the part of that within `window`, in rows of
 * window.width, for the caller to free. The result is the same on every CPU.
 */
uint32_t *resample(const struct picture *picture, int width, int height, struct rect window);
