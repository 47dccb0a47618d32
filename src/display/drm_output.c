#include "display/drm_output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/page.h"
#include "base/text.h"

/* A mode from video= on the kernel's command line comes before the screen's own favourite. */
static const drmModeModeInfo *best_mode(const drmModeConnector *connector)
{
	const drmModeModeInfo *best = NULL;
	int best_rank = -1;
	for (int i = 0; i < connector->count_modes; i++) {
		const drmModeModeInfo *mode = &connector->modes[i];
		int rank = 2 * !!(mode->type & DRM_MODE_TYPE_USERDEF) +
			   !!(mode->type & DRM_MODE_TYPE_PREFERRED);
		if (rank > best_rank &&
		    max_int(mode->hdisplay, mode->vdisplay) <= MAX_SCREEN_SIDE) {
			best = mode;
			best_rank = rank;
		}
	}
	return best;
}

/* The one that drives it now, as keeping that spares the screen a blink; else any that can. */
static uint32_t best_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector)
{
	drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoder_id);
	uint32_t crtc = encoder ? encoder->crtc_id : 0;
	drmModeFreeEncoder(encoder);
	uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
	for (int i = 0; !crtc && i < resources->count_crtcs; i++) {
		if (possible & UINT32_C(1) << i)
			crtc = resources->crtcs[i];
	}
	return crtc;
}

static void consider(struct drm_output *output, int fd, const drmModeRes *resources,
		     const drmModeConnector *connector, const char *wanted)
{
	const drmModeModeInfo *mode = best_mode(connector);
	if (!mode)
		return;
	const char *type = drmModeGetConnectorTypeName(connector->connector_type);
	char name[sizeof(output->name)];
	snprintf(name, sizeof(name), "%s-%u", type ? type : "Unknown",
		 connector->connector_type_id);
	if (output->connected[0])
		text_append(output->connected, sizeof(output->connected), " ", 1);
	text_append(output->connected, sizeof(output->connected), name, strlen(name));
	if (output->crtc && strcasecmp(name, wanted) != 0)
		return;
	output->connector = connector->connector_id;
	output->crtc = best_crtc(fd, resources, connector);
	output->mode = *mode;
	text_copy(output->name, sizeof(output->name), name);
}

bool drm_output_find(struct drm_output *output, int fd, const char *wanted, bool probe,
		     struct error *error)
{
	*output = (struct drm_output){0};
	drmModeRes *resources = drmModeGetResources(fd);
	if (!resources)
		return errno == ENODEV ? error_set(error, "its driver has gone")
				       : error_set(error, "it drives no screens");
	/* Some panels and sockets cannot tell whether there is a screen. They come last. */
	const drmModeConnection turns[] = {DRM_MODE_CONNECTED, DRM_MODE_UNKNOWNCONNECTION};
	for (size_t turn = 0; turn < LENGTH(turns); turn++) {
		for (int i = 0; i < resources->count_connectors; i++) {
			uint32_t id = resources->connectors[i];
			drmModeConnector *connector = probe && turn == 0
							      ? drmModeGetConnector(fd, id)
							      : drmModeGetConnectorCurrent(fd, id);
			if (connector && connector->connection == turns[turn])
				consider(output, fd, resources, connector, wanted);
			drmModeFreeConnector(connector);
		}
	}
	drmModeFreeResources(resources);
	return output->crtc ||
	       error_set(error, "no screen is connected to it; check the cable, and switch the "
				"screen on");
}
