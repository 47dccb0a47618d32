#include "app/config/picture_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/config/picture_kind.h"
#include "base/alloc.h"
#include "base/page.h"

enum {
	JPEG_MAX_REDUCTION = 8,
	EXIF_FIRST_SIDEWAYS = 5
};

struct decoding {
	const char *kind;
	struct picture_fit fit;
	int width, height; /* as the file stores it */
	bool too_large;
};

static double fit_scale(struct picture_fit fit, int width, int height)
{
	double across = (double)fit.width / width, down = (double)fit.height / height;
	double scale = fit.cover ? greater(across, down) : lesser(across, down);
	return lesser(scale, (double)MAX_SCREEN_SIDE / max_int(width, height));
}

static int scaled(int length, double scale)
{
	return max_int(1, (int)lround(length * scale));
}

static void choose_size(GdkPixbufLoader *loader, int width, int height, void *data)
{
	struct decoding *decoding = data;
	decoding->width = width;
	decoding->height = height;

	double scale = fit_scale(decoding->fit, width, height);
	if (strcmp(decoding->kind, "svg") == 0) {
		gdk_pixbuf_loader_set_size(loader, scaled(width, scale), scaled(height, scale));
	} else if ((double)width * height > MAX_PICTURE_MEGAPIXELS * 1024 * 1024) {
		decoding->too_large = true;
		gdk_pixbuf_loader_set_size(loader, 0, 0); /* which stops it */
	} else if (strcmp(decoding->kind, "jpeg") == 0) {
		/* Halving is free in the decoder. Which way is up is not yet known. */
		scale = greater(scale, fit_scale(decoding->fit, height, width));
		int by = 1;
		while (by < JPEG_MAX_REDUCTION && scale * by * 2 <= 1)
			by *= 2;
		gdk_pixbuf_loader_set_size(loader, (width + by - 1) / by, (height + by - 1) / by);
	}
}

static GdkPixbuf *load(GBytes *bytes, struct decoding *decoding, struct error *error)
{
	g_autoptr(GError) cause = NULL;
	g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(decoding->kind, &cause);
	if (!loader) {
		error_set(error, "%s", cause->message);
		return NULL;
	}
	g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), decoding);
	/* A write that fails closes the loader. */
	bool loaded = gdk_pixbuf_loader_write_bytes(loader, bytes, &cause) &&
		      gdk_pixbuf_loader_close(loader, &cause);
	GdkPixbuf *pixbuf = loaded ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

	if (decoding->too_large)
		error_set(error, "it has %d by %d pixels, more than the limit of %d megapixels",
			  decoding->width, decoding->height, MAX_PICTURE_MEGAPIXELS);
	else if (!pixbuf || decoding->width <= 0 || decoding->height <= 0)
		error_set(error, "it is damaged or cut short (%s)",
			  cause ? g_strstrip(g_strdelimit(cause->message, "\n", ' '))
				: "no pixels");
	else
		return g_object_ref(pixbuf);
	return NULL;
}

static uint32_t *premultiply(const GdkPixbuf *pixbuf)
{
	int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
	int channels = gdk_pixbuf_get_n_channels(pixbuf);
	uint32_t *pixels = xreallocarray(NULL, (size_t)width * height, sizeof(*pixels));
	uint32_t *to = pixels;
	for (int y = 0; y < height; y++) {
		const uint8_t *from = gdk_pixbuf_read_pixels(pixbuf) +
				      (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
		for (int x = 0; x < width; x++, from += channels) {
			uint32_t alpha = channels == 4 ? from[3] : 255;
			*to++ = alpha << 24 | (from[0] * alpha + 127) / 255 << 16 |
				(from[1] * alpha + 127) / 255 << 8 | (from[2] * alpha + 127) / 255;
		}
	}
	return pixels;
}

/* Swaps a picture for a changed one, so that the larger need not be kept meanwhile. */
static void replace(GdkPixbuf **pixbuf, GdkPixbuf *changed)
{
	if (!changed)
		abort();
	gdk_pixbuf_copy_options(*pixbuf, changed);
	g_object_unref(*pixbuf);
	*pixbuf = changed;
}

bool picture_decode(struct decoded *decoded, GBytes *bytes, struct picture_fit fit,
		    struct error *error)
{
	gsize size;
	const uint8_t *data = g_bytes_get_data(bytes, &size);
	struct decoding decoding = {.kind = picture_kind(data, size, error), .fit = fit};
	g_autoptr(GdkPixbuf) pixbuf = decoding.kind ? load(bytes, &decoding, error) : NULL;
	if (!pixbuf)
		return false;

	const char *orientation = gdk_pixbuf_get_option(pixbuf, "orientation");
	long turn = orientation ? strtol(orientation, NULL, 10) : 0;
	bool sideways = turn >= EXIF_FIRST_SIDEWAYS && turn < EXIF_FIRST_SIDEWAYS + 4;
	int width = sideways ? decoding.height : decoding.width;
	int height = sideways ? decoding.width : decoding.height;

	double scale = fit_scale(fit, width, height);
	int stored_width = scaled(decoding.width, scale),
	    stored_height = scaled(decoding.height, scale);
	if (stored_width < gdk_pixbuf_get_width(pixbuf) ||
	    stored_height < gdk_pixbuf_get_height(pixbuf))
		replace(&pixbuf, gdk_pixbuf_scale_simple(pixbuf, stored_width, stored_height,
							 GDK_INTERP_BILINEAR));
	if (turn > 1)
		replace(&pixbuf, gdk_pixbuf_apply_embedded_orientation(pixbuf));

	decoded->is_finest = scale >= 1 && strcmp(decoding.kind, "svg") != 0;
	decoded->picture = (struct picture){
		.width = gdk_pixbuf_get_width(pixbuf),
		.height = gdk_pixbuf_get_height(pixbuf),
		.pixels = premultiply(pixbuf),
		.natural_width = width,
		.natural_height = height,
	};
	return true;
}
