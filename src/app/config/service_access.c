#include "app/config/service_access.h"

#include <glib.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* These follow carom.service: SupplementaryGroups, ProtectHome, and DynamicUser's PrivateTmp. */
static const char *const groups[] = {"video", "input"};
static const char *const hidden_folders[] = {"/home", "/root", "/run/user", "/tmp", "/var/tmp"};

/* `wanted` is one of the bits for others. The service's user owns none of a venue's files. */
static bool permits(const char *path, mode_t wanted)
{
	struct stat status;
	if (stat(path, &status) < 0)
		return false;
	for (size_t i = 0; i < LENGTH(groups); i++) {
		const struct group *group = getgrnam(groups[i]);
		if (group && group->gr_gid == status.st_gid)
			return status.st_mode & wanted << 3;
	}
	return status.st_mode & wanted;
}

static bool can_reach(const char *path, struct error *error)
{
	for (const char *end = path; (end = strchr(end + 1, '/'));) {
		g_autofree char *folder = g_strndup(path, end - path);
		for (size_t i = 0; i < LENGTH(hidden_folders); i++) {
			if (strcmp(folder, hidden_folders[i]) == 0)
				return error_set(
					error, "%s is hidden from it; move the file to /etc/carom",
					folder);
		}
		if (!permits(folder, S_IXOTH))
			return error_set(error, "its user may not enter %s; chmod o+x that folder",
					 folder);
	}
	return true;
}

bool service_can_read(const char *path, struct error *error)
{
	g_autofree char *whole = g_canonicalize_filename(path, NULL);
	char *target = realpath(path, NULL);
	bool good = can_reach(whole, error) && (!target || can_reach(target, error)) &&
		    (permits(path, S_IROTH) ||
		     error_set(error, "its user has no permission; chmod o+r the file"));
	free(target);
	return good || error_prefix(error, "the service cannot read %s: ", path);
}
