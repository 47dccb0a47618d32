#include "input/survey.h"

#include <errno.h>

#include "base/text.h"
#include "input/node.h"

/* Anyone may read this, which names a device that cannot be opened. */
static char *name_from_sysfs(const char *file_name)
{
	g_autofree char *path = g_strdup_printf("/sys/class/input/%s/device/name", file_name);
	char *name;
	return g_file_get_contents(path, &name, NULL, NULL) ? name : g_strdup("");
}

static struct surveyed_device survey(const char *file_name, const struct device_policy *policy)
{
	struct libevdev *device = node_open(file_name);
	struct surveyed_device found = {
		.failure = device ? 0 : errno,
		.role = device ? device_role(device, policy)
			       : (struct role){DEVICE_LEFT, "it cannot be opened"},
	};
	g_snprintf(found.path, sizeof(found.path), INPUT_FOLDER "/%s", file_name);
	g_autofree char *name =
		device ? g_strdup(libevdev_get_name(device)) : name_from_sysfs(file_name);
	text_copy(found.name, sizeof(found.name), g_strstrip(name));
	if (device)
		node_close(device);
	return found;
}

GArray *survey_devices(const struct device_policy *policy)
{
	GArray *list = g_array_new(false, false, sizeof(struct surveyed_device));
	g_auto(GStrv) file_names = node_list();
	for (char **file_name = file_names; *file_name; file_name++) {
		struct surveyed_device found = survey(*file_name, policy);
		g_array_append_val(list, found);
	}
	return list;
}
