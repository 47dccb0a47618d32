#include "render/overlay/image.h"

#include <stdlib.h>

#include "base/hash.h"
#include "render/overlay/pen.h"
#include "render/sprites/resample.h"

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

/* The middle of the picture, as that would be at the size `whole`. */
static cairo_surface_t *scale(const struct picture *picture, struct rect whole, int width,
			      int height)
{
	static const cairo_user_data_key_t owner;
	struct picture scaled = {
		.width = width,
		.height = height,
		.pixels = resample(picture, whole.width, whole.height,
				   area_centred(whole, width, height)),
	};
	cairo_surface_t *image = image_wrap(&scaled, CAIRO_FORMAT_ARGB32);
	if (cairo_surface_set_user_data(image, &owner, scaled.pixels, free) != CAIRO_STATUS_SUCCESS)
		abort();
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
		     : image_keep(
			       cache, key,
			       scale(picture, (struct rect){0, 0, width, height}, width, height));
}

cairo_surface_t *image_covering(struct cache *cache, const struct picture *picture, int width,
				int height, uint32_t ground)
{
	uint64_t key = hash_number(image_key("covering", picture, width, height), ground);
	cairo_surface_t *image = cache_find(cache, key);
	if (image)
		return image;
	double factor = greater((double)width / picture->width, (double)height / picture->height);
	struct rect whole = {0, 0, max_int(width, (int)lround(picture->width * factor)),
			     max_int(height, (int)lround(picture->height * factor))};
	image = scale(picture, whole, width, height);
	cairo_t *cairo = cairo_create(image);
	cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OVER);
	paint_colour(cairo, ground, 0);
	cairo_paint(cairo);
	cairo_destroy(cairo);
	return image_keep(cache, key, image);
}
