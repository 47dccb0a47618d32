/* /dev/dri/card*: dumb buffers and page flips, which need no GPU driver and never tear. */
#include <drm_fourcc.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/alloc.h"
#include "base/text.h"
#include "display/backend.h"
#include "display/drm_output.h"
#include "display/mapping.h"
#include "display/pages.h"

enum {
	FLIP_TIMEOUT_MS = 1000
};

struct drm {
	struct display display;
	int fd;
	struct drm_output output;
	struct buffer {
		uint32_t framebuffer;
		struct mapping mapping;
	} buffers[MAX_PAGES];
	struct pages pages;
	bool lit;      /* the CRTC shows one of the buffers */
	bool flipping; /* the back page is still on show */
	bool blanked;
};

/* In the order of pixel_format_names. */
static const uint32_t fourccs[] = {
	DRM_FORMAT_XRGB8888, DRM_FORMAT_XBGR8888, DRM_FORMAT_ARGB8888, DRM_FORMAT_ABGR8888,
	DRM_FORMAT_RGBX8888, DRM_FORMAT_BGRX8888, DRM_FORMAT_RGBA8888, DRM_FORMAT_BGRA8888,
	DRM_FORMAT_RGB888,   DRM_FORMAT_BGR888,   DRM_FORMAT_RGB565,   DRM_FORMAT_BGR565,
	DRM_FORMAT_XRGB1555, DRM_FORMAT_ARGB1555,
};

static uint32_t fourcc_of(const struct pixel_format *format)
{
	for (size_t i = 0; i < LENGTH(fourccs); i++) {
		if (strcmp(pixel_format_names[i], pixel_format_name(format)) == 0)
			return fourccs[i];
	}
	return DRM_FORMAT_INVALID;
}

static uint64_t capability(int fd, uint64_t name)
{
	uint64_t value = 0;
	drmGetCap(fd, name, &value);
	return value;
}

static bool inspect(int fd, const struct display_request *request, struct candidate *candidate)
{
	drmVersion *version = drmGetVersion(fd);
	if (!version)
		return error_set(&candidate->fault, "it does not answer as a DRM card");
	text_copy(candidate->driver, sizeof(candidate->driver), version->name);
	drmFreeVersion(version);
	struct drm_output output;
	if (!drm_output_find(&output, fd, request->device, true, &candidate->fault))
		return false;
	if (!capability(fd, DRM_CAP_DUMB_BUFFER))
		return error_set(&candidate->fault, "it has no buffers that a CPU can draw in");
	text_copy(candidate->connectors, sizeof(candidate->connectors), output.connected);
	struct display_info *info = &candidate->info;
	info->width = output.mode.hdisplay;
	info->height = output.mode.vdisplay;
	info->pages = request->flip == FLIP_OFF ? 1 : 2;
	info->format = request->format;
	/* A card that prefers 16 bits is short of memory or bandwidth for more. */
	if (!info->format.bytes)
		pixel_format_from_name(
			capability(fd, DRM_CAP_DUMB_PREFERRED_DEPTH) == 16 ? "rgb565" : "xrgb8888",
			&info->format);
	if (strcmp(output.name, output.connected) != 0)
		candidate_remark(candidate, "it would light %s; display.device can name another",
				 output.name);
	if (!drmIsMaster(fd))
		candidate_remark(candidate, "another program holds it: a desktop, a boot splash, "
					    "or a carom that is already running");
	return true;
}

static void wait_for_flip(struct drm *drm)
{
	struct pollfd card = {.fd = drm->fd, .events = POLLIN};
	if (drm->flipping && poll(&card, 1, FLIP_TIMEOUT_MS) > 0)
		drmHandleEvent(drm->fd, &(drmEventContext){.version = 2});
	drm->flipping = false;
}

static struct page lend_page(struct display *display)
{
	struct drm *drm = (struct drm *)display;
	wait_for_flip(drm);
	return *pages_back(&drm->pages);
}

static bool light(struct drm *drm, uint32_t framebuffer, struct error *error)
{
	struct drm_output *output = &drm->output;
	drm->lit = drmModeSetCrtc(drm->fd, output->crtc, framebuffer, 0, 0, &output->connector, 1,
				  &output->mode) == 0;
	return drm->lit ||
	       error_set(error, "%s cannot be set to %s in %s: %s", output->name, output->mode.name,
			 pixel_format_name(&drm->display.info.format), strerror(errno));
}

static bool present(struct display *display, struct damage damage, struct error *error)
{
	struct drm *drm = (struct drm *)display;
	const struct buffer *back = &drm->buffers[pages_back(&drm->pages)->index];
	if (drm->blanked)
		return true;
	if (!mapping_check(&back->mapping, error))
		return false;
	if (drm->lit && drm->pages.count == 2) {
		drm->flipping = drmModePageFlip(drm->fd, drm->output.crtc, back->framebuffer,
						DRM_MODE_PAGE_FLIP_EVENT, NULL) == 0;
		/* Setting the CRTC shows the page too, and tells whether the card is at fault. */
		drm->lit = drm->flipping;
	} else if (drm->lit && damage.bottom > damage.top) {
		drmModeClip rows = {0, (uint16_t)damage.top, (uint16_t)display->info.width,
				    (uint16_t)damage.bottom};
		drmModeDirtyFB(drm->fd, back->framebuffer, &rows, 1);
	}
	if (!drm->lit && !light(drm, back->framebuffer, error))
		return false;
	pages_swap(&drm->pages);
	return true;
}

static bool check(struct display *display, bool thorough, struct error *error)
{
	const struct drm *drm = (struct drm *)display;
	const struct drm_output *was = &drm->output;
	struct drm_output now;
	if (!drm_output_find(&now, drm->fd, was->name, thorough, error))
		return false;
	return (now.connector == was->connector &&
		!memcmp(&now.mode, &was->mode, sizeof(now.mode))) ||
	       error_set(error, "the screen on %s has changed", was->name);
}

static void blank(struct display *display)
{
	struct drm *drm = (struct drm *)display;
	wait_for_flip(drm);
	drmModeSetCrtc(drm->fd, drm->output.crtc, 0, 0, 0, NULL, 0, NULL);
	drm->blanked = true;
}

static void refresh(struct display *display)
{
	struct drm *drm = (struct drm *)display;
	drm->lit = drm->blanked = false;
	pages_distrust(&drm->pages);
}

/* Closing the card frees its buffers, and the kernel gives the screen back to the console. */
static void destroy(struct display *display)
{
	struct drm *drm = (struct drm *)display;
	for (size_t i = 0; i < LENGTH(drm->buffers); i++)
		mapping_finish(&drm->buffers[i].mapping);
	close(drm->fd);
	free(drm);
}

static bool add_buffer(struct drm *drm, struct buffer *buffer, struct error *error)
{
	const struct display_info *info = &drm->display.info;
	uint32_t width = (uint32_t)info->width, height = (uint32_t)info->height;
	uint32_t handles[4] = {0}, strides[4] = {0}, offsets[4] = {0};
	uint64_t size, offset;
	if (drmModeCreateDumbBuffer(drm->fd, width, height, 8U * info->format.bytes, 0, &handles[0],
				    &strides[0], &size) != 0 ||
	    drmModeAddFB2(drm->fd, width, height, fourcc_of(&info->format), handles, strides,
			  offsets, &buffer->framebuffer, 0) != 0 ||
	    drmModeMapDumbBuffer(drm->fd, handles[0], &offset) != 0)
		return error_set(
			error,
			"it has no %ux%u buffer of %s (%s); try another display.format, or "
			"display.flip = off",
			width, height, pixel_format_name(&info->format), strerror(errno));
	if (!mapping_init(&buffer->mapping, drm->fd, (off_t)offset, (size_t)size, error))
		return false;
	pages_add(&drm->pages, info, buffer->mapping.bytes, strides[0]);
	return true;
}

static bool set_up(struct drm *drm, const struct display_request *request, struct error *error)
{
	/* Whoever opens a card that has no master becomes it. */
	if (!drmIsMaster(drm->fd))
		return error_set(error,
				 "another program holds it, such as a desktop or a boot splash");
	if (!drm_output_find(&drm->output, drm->fd, request->device, false, error))
		return false;
	drm->display.info.width = drm->output.mode.hdisplay;
	drm->display.info.height = drm->output.mode.vdisplay;
	for (int i = 0; i < drm->display.info.pages; i++) {
		if (!add_buffer(drm, &drm->buffers[i], error))
			return false;
	}
	return true;
}

static struct display *open_display(int fd, const struct display_request *request,
				    const struct candidate *candidate, struct error *error)
{
	static const struct display_ops ops = {lend_page, present, destroy, check, blank, refresh};
	struct drm *drm = xcalloc(1, sizeof(*drm));
	drm->display = (struct display){&ops, candidate->info};
	drm->fd = fd;
	if (!set_up(drm, request, error)) {
		destroy(&drm->display);
		return NULL;
	}
	return &drm->display;
}

const struct backend drm_backend = {"drm", "/dev/dri/card[0-9]*", inspect, open_display};
