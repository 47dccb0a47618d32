/* Pictures, brought to the size at which they are shown. Each result is the cache's. */
#pragma once

#include <cairo.h>

#include "base/picture.h"
#include "render/overlay/cache.h"

/* Blank. It aborts if there is no memory, and is the caller's until image_keep(). */
cairo_surface_t *image_create(cairo_format_t format, int width, int height);
cairo_surface_t *image_keep(struct cache *cache, uint64_t key, cairo_surface_t *image);
/* The caller's, sharing the picture's pixels. */
cairo_surface_t *image_wrap(const struct picture *picture, cairo_format_t format);

cairo_surface_t *image_scaled(struct cache *cache, const struct picture *picture, int width,
			      int height);
/* Opaque: the middle of the picture, in its own proportions, over the ground colour. */
cairo_surface_t *image_covering(struct cache *cache, const struct picture *picture, int width,
				int height, uint32_t ground);
