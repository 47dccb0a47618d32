#include "display/fbdev_layout.h"

#include <stdio.h>
#include <string.h>

enum {
	SMALLEST_SIDE = 16
};

/*
 * How their names start. Other drivers accept a pan and then show the wrong page, or black, and
 * nothing that can be asked of them tells. "CL " is cirrusfb.
 */
static const char *const flipping_drivers[] = {"CL ", "vc4", "sun4i", "i915"};

static bool read_channel(struct channel *channel, struct fb_bitfield field, uint32_t *free_bits)
{
	if (field.length < 1 || field.length > 8 || field.offset > 32 - field.length ||
	    field.msb_right)
		return false;
	uint32_t mask = ((UINT32_C(1) << field.length) - 1) << field.offset;
	if (mask & ~*free_bits)
		return false;
	*free_bits &= ~mask;
	*channel = (struct channel){(uint8_t)field.offset, (uint8_t)field.length};
	return true;
}

static bool read_bitfields(struct pixel_format *format, const struct fb_var_screeninfo *var,
			   struct error *error)
{
	*format = (struct pixel_format){.bytes = (uint8_t)((var->bits_per_pixel + 7) / 8)};
	if (!var->red.length && !var->green.length && !var->blue.length) {
		static const char *const usual[] = {[2] = "rgb565", "rgb888", "xrgb8888"};
		return pixel_format_from_name(usual[format->bytes], format);
	}
	uint32_t free_bits = UINT32_MAX >> (32 - 8 * format->bytes);
	if (!read_channel(&format->red, var->red, &free_bits) ||
	    !read_channel(&format->green, var->green, &free_bits) ||
	    !read_channel(&format->blue, var->blue, &free_bits))
		return error_set(error,
				 "its colours (%u bits of red at bit %u, %u of green at %u, %u of "
				 "blue at %u) are not supported; if the driver is wrong about "
				 "them, set display.format",
				 var->red.length, var->red.offset, var->green.length,
				 var->green.offset, var->blue.length, var->blue.offset);
	/* Spare bits are written as ones in any case, so a senseless alpha does no harm. */
	read_channel(&format->alpha, var->transp, &free_bits);
	return true;
}

static bool read_format(struct pixel_format *format, const struct fbdev_mode *mode,
			struct error *error)
{
	uint32_t bits = mode->var.bits_per_pixel, visual = mode->fix.visual;
	if (mode->fix.type == FB_TYPE_FOURCC || visual == FB_VISUAL_FOURCC)
		return error_set(error, "it gives its format as a four-letter code; if that is "
					"a kind of RGB, set display.format");
	if (bits != 15 && bits != 16 && bits != 24 && bits != 32)
		return error_set(error,
				 "%u-bit pixels are not supported; switch it to 16, 24 or 32 bits, "
				 "for example with fbset -depth 16",
				 bits);
	/* A driver whose mode has yet to be set leaves the visual at 0, which would mean one bit.
	 */
	if (mode->var.grayscale ||
	    (visual && visual != FB_VISUAL_TRUECOLOR && visual != FB_VISUAL_DIRECTCOLOR))
		return error_set(error, "grey and palette modes are not supported; if the driver "
					"is wrong about that, set display.format");
	return read_bitfields(format, &mode->var, error);
}

static bool place_pixels(struct fbdev_layout *layout, const struct fbdev_mode *mode,
			 struct error *error)
{
	const struct fb_var_screeninfo *var = &mode->var;
	uint64_t bytes = layout->format.bytes, stride = mode->fix.line_length;
	if (!stride)
		stride = bytes * (var->xres_virtual > var->xres ? var->xres_virtual : var->xres);
	uint64_t row_end = ((uint64_t)var->xoffset + var->xres) * bytes;
	if (row_end > stride)
		return error_set(error,
				 "%u pixels of %s do not fit in its rows of %u bytes; set "
				 "display.format to what the panel really takes",
				 var->xres, pixel_format_name(&layout->format), (unsigned)stride);
	uint64_t last_row = (uint64_t)var->yoffset + var->yres - 1, memory = mode->fix.smem_len;
	if (row_end > memory || last_row > (memory - row_end) / stride)
		return error_set(error,
				 "%ux%u pixels do not fit in the %u bytes of memory that it "
				 "reports; choose a smaller mode",
				 var->xres, var->yres, mode->fix.smem_len);
	layout->stride = (size_t)stride;
	layout->first_pixel = (size_t)(var->yoffset * stride + var->xoffset * bytes);
	return true;
}

bool fbdev_layout_read(struct fbdev_layout *layout, const struct fbdev_mode *mode,
		       struct pixel_format format, struct error *error)
{
	const struct fb_var_screeninfo *var = &mode->var;
	if (mode->fix.type != FB_TYPE_PACKED_PIXELS && mode->fix.type != FB_TYPE_FOURCC)
		return error_set(error, "planar and text modes are not supported; boot with a "
					"mode of 16, 24 or 32 bits");
	if (var->xres < SMALLEST_SIDE || var->yres < SMALLEST_SIDE || var->xres > MAX_SCREEN_SIDE ||
	    var->yres > MAX_SCREEN_SIDE)
		return error_set(error, "it is %ux%u, and each side must be from %d to %d pixels",
				 var->xres, var->yres, SMALLEST_SIDE, MAX_SCREEN_SIDE);
	*layout = (struct fbdev_layout){(int)var->xres, (int)var->yres, .format = format};
	return (format.bytes || read_format(&layout->format, mode, error)) &&
	       place_pixels(layout, mode, error);
}

bool fbdev_is_emulated(const struct fbdev_mode *mode)
{
	/* The kernel adds "drmfb" to the driver's name, and cuts the whole to 15 characters. */
	return memmem(mode->fix.id, sizeof(mode->fix.id), "drm", 3) != NULL;
}

static bool is_known_to_flip(const struct fbdev_mode *mode)
{
	for (size_t i = 0; i < LENGTH(flipping_drivers); i++) {
		if (strncmp(mode->fix.id, flipping_drivers[i], strlen(flipping_drivers[i])) == 0)
			return true;
	}
	return false;
}

bool fbdev_may_flip(const struct fbdev_mode *mode, const struct fbdev_layout *layout,
		    const struct display_request *request, struct error *why)
{
	const char *cure = fbdev_is_emulated(mode) ? "; display.backend = drm gives two" : "";
	if (request->flip == FLIP_OFF)
		return error_set(why, "display.flip is off");
	if (!mode->fix.ypanstep || mode->var.yres % mode->fix.ypanstep)
		return error_set(why, "the driver cannot flip%s", cure);
	if (mode->fix.smem_len / layout->stride < 2 * (size_t)layout->height)
		return error_set(why, "there is no memory for a second%s", cure);
	if (request->flip == FLIP_AUTO && !is_known_to_flip(mode))
		return error_set(why, "the driver is not known to flip properly%s",
				 *cure ? cure : "; display.flip = on tries it");
	return true;
}
