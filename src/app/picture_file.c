#include "app/picture_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/page.h"

enum {
	JPEG_END = 0xd9,
	JPEG_MAX_REDUCTION = 8,
	EXIF_FIRST_SIDEWAYS = 5
};

struct decoding {
	struct picture_fit fit;
	int width, height; /* as the file stores it */
	bool drawing, too_large;
};

static bool is_jpeg(const uint8_t *bytes, size_t size)
{
	return size >= 2 && bytes[0] == 0xff && bytes[1] == 0xd8;
}

/*
 * gdk-pixbuf takes half a JPEG for a whole one. The end marker cannot just be searched for, as a
 * thumbnail has its own, nor expected last, as phones put video after it.
 */
static bool jpeg_is_whole(const uint8_t *bytes, size_t size)
{
	for (size_t at = 2; at + 1 < size;) {
		const uint8_t *mark = memchr(bytes + at, 0xff, size - 1 - at);
		if (!mark)
			return false;
		if (mark[1] == JPEG_END)
			return true;
		at = mark - bytes + 1;
		bool has_length = mark[1] >= 0xc0 && mark[1] != 0xff && (mark[1] & 0xf8) != 0xd0;
		if (has_length && at + 2 < size)
			at += 1 + (mark[2] << 8 | mark[3]);
	}
	return false;
}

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
	GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
	g_autofree char *name = gdk_pixbuf_format_get_name(format);
	decoding->width = width;
	decoding->height = height;
	decoding->drawing = gdk_pixbuf_format_is_scalable(format);

	double scale = fit_scale(decoding->fit, width, height);
	if (decoding->drawing) {
		gdk_pixbuf_loader_set_size(loader, scaled(width, scale), scaled(height, scale));
	} else if ((double)width * height > MAX_PICTURE_MEGAPIXELS * 1024 * 1024) {
		decoding->too_large = true;
		gdk_pixbuf_loader_set_size(loader, 0, 0); /* which stops it */
	} else if (strcmp(name, "jpeg") == 0) {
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
	g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
	g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), decoding);
	g_autoptr(GError) cause = NULL;
	/* A write that fails closes the loader. */
	bool loaded = gdk_pixbuf_loader_write_bytes(loader, bytes, &cause) &&
		      gdk_pixbuf_loader_close(loader, &cause);
	GdkPixbuf *pixbuf = loaded ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

	if (decoding->too_large)
		error_set(error, "it has %d by %d pixels, more than the limit of %d megapixels",
			  decoding->width, decoding->height, MAX_PICTURE_MEGAPIXELS);
	else if (g_error_matches(cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
		error_set(error, "it is no kind of picture that carom reads; use PNG, JPEG or SVG");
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

bool picture_decode(struct picture *picture, GBytes *bytes, struct picture_fit fit,
		    struct error *error)
{
	gsize size;
	const uint8_t *data = g_bytes_get_data(bytes, &size);
	if (size == 0)
		return error_set(error, "the file is empty");
	if (is_jpeg(data, size) && !jpeg_is_whole(data, size))
		return error_set(error, "it is damaged or cut short (the JPEG has no end)");
	struct decoding decoding = {.fit = fit};
	g_autoptr(GdkPixbuf) pixbuf = load(bytes, &decoding, error);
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

	*picture = (struct picture){
		.width = gdk_pixbuf_get_width(pixbuf),
		.height = gdk_pixbuf_get_height(pixbuf),
		.pixels = premultiply(pixbuf),
		.natural_width = width,
		.natural_height = height,
	};
	return true;
}
