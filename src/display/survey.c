#include "display/survey.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glob.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"

enum {
	DRM_MAJOR = 226
};

/* Returns the descriptor, or a negative errno. */
static int open_node(const char *path, struct error *error)
{
	int fd = open(path, O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
	if (fd >= 0)
		return fd;
	int cause = errno;
	struct stat node;
	const struct group *group = cause == EACCES && stat(path, &node) == 0 && node.st_gid
					    ? getgrgid(node.st_gid)
					    : NULL;
	if (group)
		error_set(
			error,
			"no permission; join its group with \"sudo usermod -aG %s $USER\" and log "
			"in again",
			group->gr_name);
	else if (cause == EACCES)
		error_set(error,
			  "no permission; run as root, or give the device to the group video");
	else
		error_set(error, "%s", strerror(cause));
	return -cause;
}

static bool is_path(const char *device)
{
	return device[0] == '/';
}

static bool is_called(const struct candidate *candidate, const char *name)
{
	g_auto(GStrv) connectors = g_strsplit(candidate->connectors, " ", -1);
	for (char **connector = connectors; *connector; connector++) {
		if (g_ascii_strcasecmp(*connector, name) == 0)
			return true;
	}
	return g_ascii_strcasecmp(candidate->driver, name) == 0;
}

static bool is_allowed(const struct backend *backend, const struct display_request *request)
{
	return request->backend == BACKEND_AUTO ||
	       backend == (request->backend == BACKEND_DRM ? &drm_backend : &fbdev_backend);
}

/* A device that could not be asked its name may be the one, and its fault is worth telling. */
static bool may_be_meant(const struct survey *survey, const struct candidate *candidate,
			 const struct display_request *request)
{
	if (!is_allowed(candidate->backend, request))
		return false;
	if (is_path(request->device))
		return strcmp(candidate->info.device, request->device) == 0;
	if (request->device[0])
		return is_called(candidate, request->device) ||
		       (!candidate->usable && !candidate->driver[0]);
	return request->backend != BACKEND_AUTO ||
	       candidate->backend == survey->candidates[0].backend;
}

/* The first that is meant and usable; failing that, the first that is meant. */
static const struct candidate *best_candidate(const struct survey *survey,
					      const struct display_request *request)
{
	const struct candidate *best = NULL;
	for (size_t i = 0; i < survey->count; i++) {
		const struct candidate *candidate = &survey->candidates[i];
		if (may_be_meant(survey, candidate, request) &&
		    (!best || (candidate->usable && !best->usable)))
			best = candidate;
	}
	return best;
}

static void add_candidate(struct survey *survey, const struct backend *backend, const char *path,
			  const struct display_request *request)
{
	survey->candidates = xgrow(survey->candidates, &survey->capacity, survey->count + 1,
				   sizeof(*survey->candidates));
	struct candidate *candidate = &survey->candidates[survey->count++];
	*candidate = (struct candidate){backend, .info.backend = backend->name};
	text_copy(candidate->info.device, sizeof(candidate->info.device), path);
	int fd = open_node(path, &candidate->fault);
	survey->was_denied |= fd == -EACCES;
	if (fd >= 0) {
		candidate->usable = backend->inspect(fd, request, candidate);
		close(fd);
	}
	const struct candidate *best = best_candidate(survey, request);
	survey->choice = best && best->usable ? best : NULL;
}

static int compare_paths(const void *first, const void *second)
{
	return strverscmp(*(char *const *)first, *(char *const *)second);
}

static void add_nodes(struct survey *survey, const struct backend *backend,
		      const struct display_request *request, bool all)
{
	glob_t nodes;
	if ((all || is_allowed(backend, request)) &&
	    glob(backend->nodes, GLOB_NOSORT, NULL, &nodes) == 0) {
		qsort(nodes.gl_pathv, nodes.gl_pathc, sizeof(*nodes.gl_pathv), compare_paths);
		for (size_t i = 0; i < nodes.gl_pathc && (all || !survey->choice); i++) {
			if (strcmp(nodes.gl_pathv[i], request->device) != 0)
				add_candidate(survey, backend, nodes.gl_pathv[i], request);
		}
		globfree(&nodes);
	}
}

/* The path may be a link that udev made, so only the device's number tells its kind. */
static void add_named_node(struct survey *survey, const struct display_request *request)
{
	struct stat node;
	if (stat(request->device, &node) < 0)
		return;
	bool is_card = S_ISCHR(node.st_mode) && major(node.st_rdev) == DRM_MAJOR;
	add_candidate(survey, is_card ? &drm_backend : &fbdev_backend, request->device, request);
}

static void explain_choice(struct survey *survey, const struct display_request *request)
{
	const char *reason = "it is the first framebuffer that can be used";
	if (request->device[0])
		reason = "display.device names it";
	else if (request->backend == BACKEND_DRM)
		reason = "display.backend is drm, and it is the first card with a screen";
	else if (survey->choice->backend == &drm_backend)
		reason = "there is no framebuffer device, and it is the first card with a screen";
	error_set(&survey->reason, "%s", reason);
}

static void explain_lack(struct survey *survey, const struct display_request *request)
{
	const struct candidate *best = best_candidate(survey, request);
	const char *device = request->device;
	struct error *reason = &survey->reason;
	if (best)
		error_set(reason, "%s: %s", best->info.device, best->fault.message);
	else if (is_path(device) && survey->count &&
		 strcmp(survey->candidates[0].info.device, device) == 0)
		error_set(reason, "%s is for the %s back end; set display.backend to auto", device,
			  survey->candidates[0].backend->name);
	else if (device[0])
		error_set(reason,
			  "display.device is %s, and there is no such device; carom probe lists "
			  "those that there are",
			  device);
	else
		error_set(reason,
			  "there is no %s; check that the screen is connected and on, and that the "
			  "kernel has a driver for it",
			  request->backend == BACKEND_AUTO  ? "/dev/fb0 or /dev/dri/card0"
			  : request->backend == BACKEND_DRM ? "/dev/dri/card0"
							    : "/dev/fb0");
}

void survey_init(struct survey *survey, const struct display_request *request, bool all)
{
	*survey = (struct survey){0};
	if (is_path(request->device))
		add_named_node(survey, request);
	if (all || !is_path(request->device)) {
		add_nodes(survey, &fbdev_backend, request, all);
		add_nodes(survey, &drm_backend, request, all);
	}
	if (survey->choice)
		explain_choice(survey, request);
	else
		explain_lack(survey, request);
}

void survey_finish(struct survey *survey)
{
	free(survey->candidates);
}

struct display *survey_open(const struct survey *survey, const struct display_request *request,
			    struct error *error)
{
	const struct candidate *choice = survey->choice;
	if (!choice) {
		*error = survey->reason;
		return NULL;
	}
	int fd = open_node(choice->info.device, error);
	struct display *display = fd < 0 ? NULL : choice->backend->open(fd, request, choice, error);
	if (!display)
		error_prefix(error, "%s: ", choice->info.device);
	return display;
}
