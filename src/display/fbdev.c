/* /dev/fb*: two pages and a pan where the driver really flips, else the one page that is on show.
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/alloc.h"
#include "display/fbdev_layout.h"
#include "display/mapping.h"
#include "display/pages.h"

struct fbdev {
	struct display display;
	int fd;
	struct fb_var_screeninfo found; /* to put back */
	struct fbdev_mode mode;         /* with the offsets of the page on show */
	struct mapping mapping;
	struct pages pages;
	bool blanked;
};

static bool read_mode(int fd, struct fbdev_mode *mode, struct error *error)
{
	if (ioctl(fd, FBIOGET_VSCREENINFO, &mode->var) == 0 &&
	    ioctl(fd, FBIOGET_FSCREENINFO, &mode->fix) == 0)
		return true;
	if (errno == ENODEV)
		return error_set(error, "its driver has gone");
	return error_set(error, "it does not answer as a framebuffer: %s", strerror(errno));
}

static void describe(struct display_info *info, const struct fbdev_layout *layout, int pages)
{
	info->width = layout->width;
	info->height = layout->height;
	info->format = layout->format;
	info->pages = pages;
}

static bool inspect(int fd, const struct display_request *request, struct candidate *candidate)
{
	struct fbdev_mode mode;
	struct fbdev_layout layout;
	struct error why;
	if (!read_mode(fd, &mode, &candidate->fault))
		return false;
	snprintf(candidate->driver, sizeof(candidate->driver), "%.*s", (int)sizeof(mode.fix.id),
		 mode.fix.id);
	if (!fbdev_layout_read(&layout, &mode, request->format, &candidate->fault))
		return false;
	bool flips = fbdev_may_flip(&mode, &layout, request, &why);
	describe(&candidate->info, &layout, flips ? 2 : 1);
	if (!flips)
		candidate_remark(candidate, "one page only, so fast motion may tear: %s",
				 why.message);
	if (!request->format.bytes && !mode.var.red.length)
		candidate_remark(candidate, "the driver does not say where its colours are; if the "
					    "test card's are wrong, set display.format");
	if (layout.format.bytes == 2 && layout.stride == 4 * (size_t)layout.width)
		candidate_remark(candidate,
				 "its rows are as long as if it had 32 bits; if the "
				 "picture is half as wide, set display.format = xrgb8888");
	return true;
}

static bool pan(struct fbdev *fbdev, uint32_t yoffset)
{
	struct fb_var_screeninfo var = fbdev->mode.var;
	var.yoffset = yoffset;
	var.activate = FB_ACTIVATE_VBL;
	if (ioctl(fbdev->fd, FBIOPAN_DISPLAY, &var) < 0)
		return false;
	fbdev->mode.var.yoffset = yoffset;
	return true;
}

static struct page lend_page(struct display *display)
{
	return *pages_back(&((struct fbdev *)display)->pages);
}

static bool present(struct display *display, struct damage damage, struct error *error)
{
	struct fbdev *fbdev = (struct fbdev *)display;
	if (fbdev->blanked)
		return true;
	if (!mapping_check(&fbdev->mapping, error))
		return false;
	/* Left alone, a deferred-I/O driver shows 20 frames a second. To others this is nothing. */
	if (damage.bottom > damage.top)
		fsync(fbdev->fd);
	if (fbdev->pages.count == 2) {
		/* While a boot splash holds the card, the same page is drawn again. */
		if (!pan(fbdev,
			 (uint32_t)(pages_back(&fbdev->pages)->index * display->info.height)))
			return errno == EBUSY ||
			       error_set(error, "it does not flip: %s", strerror(errno));
	} else if (damage.bottom > damage.top && !fbdev_is_emulated(&fbdev->mode)) {
		/* Drivers that come from Android show nothing new without a pan. */
		pan(fbdev, fbdev->mode.var.yoffset);
	}
	pages_swap(&fbdev->pages);
	return true;
}

static bool check(struct display *display, bool thorough, struct error *error)
{
	(void)thorough;
	const struct fbdev *fbdev = (struct fbdev *)display;
	const struct fbdev_mode *was = &fbdev->mode;
	struct fbdev_mode now;
	if (!read_mode(fbdev->fd, &now, error))
		return false;
	/* Sizes, offsets, depth and colours come first. */
	bool same = memcmp(&now.var, &was->var, offsetof(struct fb_var_screeninfo, nonstd)) == 0 &&
		    now.fix.line_length == was->fix.line_length &&
		    now.fix.smem_start == was->fix.smem_start &&
		    now.fix.smem_len == was->fix.smem_len;
	return same || error_set(error, "its mode has changed");
}

static void blank(struct display *display)
{
	struct fbdev *fbdev = (struct fbdev *)display;
	fbdev->blanked = true;
	ioctl(fbdev->fd, FBIOBLANK, (unsigned long)FB_BLANK_POWERDOWN);
}

static void unblank(struct fbdev *fbdev)
{
	fbdev->blanked = false;
	ioctl(fbdev->fd, FBIOBLANK, (unsigned long)FB_BLANK_UNBLANK);
}

/* With direct colour, each channel goes through a table that the console leaves in disorder. */
static void straighten_colours(const struct fbdev *fbdev)
{
	const struct pixel_format *format = &fbdev->display.info.format;
	const struct channel channels[] = {format->red, format->green, format->blue};
	uint16_t ramps[3][256];
	int length = 0;
	for (size_t i = 0; i < LENGTH(channels); i++) {
		int top = (1 << channels[i].length) - 1;
		for (int level = 0; level < 256; level++)
			ramps[i][level] = (uint16_t)(min_int(level, top) * UINT16_MAX / top);
		length = max_int(length, top + 1);
	}
	struct fb_cmap table = {0, (uint32_t)length, ramps[0], ramps[1], ramps[2], NULL};
	ioctl(fbdev->fd, FBIOPUTCMAP, &table);
}

static void refresh(struct display *display)
{
	struct fbdev *fbdev = (struct fbdev *)display;
	unblank(fbdev);
	if (fbdev->mode.fix.visual == FB_VISUAL_DIRECTCOLOR)
		straighten_colours(fbdev);
	pages_distrust(&fbdev->pages);
}

/* Whether it worked is read back, since some drivers accept anything and do nothing. */
static void request_mode(const struct fbdev *fbdev, struct fb_var_screeninfo var)
{
	var.activate = FB_ACTIVATE_NOW | FB_ACTIVATE_FORCE;
	ioctl(fbdev->fd, FBIOPUT_VSCREENINFO, &var);
}

static void destroy(struct display *display)
{
	struct fbdev *fbdev = (struct fbdev *)display;
	if (fbdev->blanked)
		unblank(fbdev);
	/* A mode that somebody else has set since is theirs to keep. */
	if (fbdev->pages.count == 2 && check(display, false, &(struct error){0}))
		request_mode(fbdev, fbdev->found);
	mapping_finish(&fbdev->mapping);
	close(fbdev->fd);
	free(fbdev);
}

static bool try_two_pages(struct fbdev *fbdev)
{
	struct error ignored;
	struct fb_var_screeninfo var = fbdev->found;
	var.xoffset = var.yoffset = 0;
	if (var.yres_virtual < 2 * var.yres)
		var.yres_virtual = 2 * var.yres;
	request_mode(fbdev, var);
	return read_mode(fbdev->fd, &fbdev->mode, &ignored) && fbdev->mode.var.yres == var.yres &&
	       fbdev->mode.var.yres_virtual >= 2 * var.yres && pan(fbdev, var.yres) &&
	       read_mode(fbdev->fd, &fbdev->mode, &ignored) &&
	       fbdev->mode.var.yoffset == var.yres && pan(fbdev, 0);
}

static bool map_pages(struct fbdev *fbdev, const struct fbdev_layout *layout, struct error *error)
{
	/* The mapping starts at the page of memory in which the screen's starts. */
	size_t lead = fbdev->mode.fix.smem_start % (size_t)sysconf(_SC_PAGESIZE);
	if (!mapping_init(&fbdev->mapping, fbdev->fd, 0, lead + fbdev->mode.fix.smem_len, error))
		return false;
	uint8_t *first = fbdev->mapping.bytes + lead + layout->first_pixel;
	for (int i = 0; i < fbdev->display.info.pages; i++)
		pages_add(&fbdev->pages, &fbdev->display.info,
			  first + (size_t)i * (size_t)layout->height * layout->stride,
			  layout->stride);
	return true;
}

static bool set_up(struct fbdev *fbdev, const struct display_request *request, struct error *error)
{
	struct fbdev_layout layout;
	struct error why;
	if (!read_mode(fbdev->fd, &fbdev->mode, error))
		return false;
	fbdev->found = fbdev->mode.var;
	bool flips = fbdev->display.info.pages == 2 && try_two_pages(fbdev);
	/* A driver that has just replaced another shows nothing until its mode is set. */
	if (!flips)
		request_mode(fbdev, fbdev->found);
	if (!read_mode(fbdev->fd, &fbdev->mode, error) ||
	    !fbdev_layout_read(&layout, &fbdev->mode, request->format, error))
		return false;
	flips = flips && !fbdev->mode.var.yoffset &&
		fbdev_may_flip(&fbdev->mode, &layout, request, &why);
	describe(&fbdev->display.info, &layout, flips ? 2 : 1);
	return map_pages(fbdev, &layout, error);
}

static struct display *open_display(int fd, const struct display_request *request,
				    const struct candidate *candidate, struct error *error)
{
	static const struct display_ops ops = {lend_page, present, destroy, check, blank, refresh};
	struct fbdev *fbdev = xcalloc(1, sizeof(*fbdev));
	fbdev->display = (struct display){&ops, candidate->info};
	fbdev->fd = fd;
	if (!set_up(fbdev, request, error)) {
		destroy(&fbdev->display);
		return NULL;
	}
	refresh(&fbdev->display);
	return &fbdev->display;
}

const struct backend fbdev_backend = {"fbdev", "/dev/fb[0-9]*", inspect, open_display};
