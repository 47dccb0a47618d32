#include "render/overlay/image.h"

#include <stdlib.h>

#include "base/hash.h"
#include "render/overlay/pen.h"

cairo_surface_t *image_create(cairo_format_t format, int width, int height)
{
	cairo_surface_t *image = cairo_image_surface_create(format, width, height);
	if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
		abort();
	return image;
}

static void image_destroy(void *image)
{
	cairo_surface_destroy(image);
}

cairo_surface_t *image_keep(struct cache *cache, uint64_t key, cairo_surface_t *image)
{
	return cache_add(cache, key, image, image_destroy);
}

cairo_surface_t *image_wrap(const struct picture *picture, cairo_format_t format)
{
	return cairo_image_surface_create_for_data((unsigned char *)picture->pixels, format,
						   picture->width, picture->height,
						   picture->width * (int)sizeof(uint32_t));
}

/* A new image that shows the middle of `source`, as that would be at the size `whole`. */
static cairo_surface_t *resample(cairo_surface_t *source, struct vec whole, cairo_format_t format,
				 int width, int height)
{
	cairo_surface_t *image = image_create(format, width, height);
	cairo_t *cairo = cairo_create(image);
	cairo_translate(cairo, (width - whole.x) / 2, (height - whole.y) / 2);
	cairo_scale(cairo, whole.x / cairo_image_surface_get_width(source),
		    whole.y / cairo_image_surface_get_height(source));
	cairo_set_source_surface(cairo, source, 0, 0);
	cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
	cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
	cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
	cairo_paint(cairo);
	cairo_destroy(cairo);
	return image;
}

/*
 * Bilinear steps of at most a half miss no pixel, and are many times faster than cairo's own
 * filter for shrinking.
 */
static cairo_surface_t *scale(const struct picture *picture, struct vec whole, int width,
			      int height)
{
	cairo_surface_t *source = image_wrap(picture, CAIRO_FORMAT_ARGB32);
	for (int across = picture->width, down = picture->height;
	     across > 2 * whole.x || down > 2 * whole.y;) {
		across = across > 2 * whole.x ? (across + 1) / 2 : across;
		down = down > 2 * whole.y ? (down + 1) / 2 : down;
		cairo_surface_t *half =
			resample(source, vec(across, down), CAIRO_FORMAT_ARGB32, across, down);
		cairo_surface_destroy(source);
		source = half;
	}
	cairo_surface_t *image = resample(source, whole, CAIRO_FORMAT_ARGB32, width, height);
	cairo_surface_destroy(source);
	return image;
}

static uint64_t image_key(const char *use, const struct picture *picture, int width, int height)
{
	return hash_number(hash_number(hash_text(picture->identity, use), width), height);
}

cairo_surface_t *image_scaled(struct cache *cache, const struct picture *picture, int width,
			      int height)
{
	uint64_t key = image_key("scaled", picture, width, height);
	cairo_surface_t *image = cache_find(cache, key);
	return image ? image
		     : image_keep(cache, key, scale(picture, vec(width, height), width, height));
}

cairo_surface_t *image_covering(struct cache *cache, const struct picture *picture, int width,
				int height, uint32_t ground)
{
	uint64_t key = hash_number(image_key("covering", picture, width, height), ground);
	cairo_surface_t *image = cache_find(cache, key);
	if (image)
		return image;
	double factor = greater((double)width / picture->width, (double)height / picture->height);
	image = scale(picture, vec(picture->width * factor, picture->height * factor), width,
		      height);
	cairo_t *cairo = cairo_create(image);
	cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OVER);
	paint_colour(cairo, ground, 0);
	cairo_paint(cairo);
	cairo_destroy(cairo);
	return image_keep(cache, key, image);
}
