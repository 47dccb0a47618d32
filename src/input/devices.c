#include "input/devices.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "input/node.h"

/* How long a grab waits for the keys that started the show to come up. One may be stuck. */
enum {
	PATIENCE_MICROSECONDS = 2 * G_USEC_PER_SEC
};

struct device {
	struct devices *owner;
	char *file_name;
	struct libevdev *evdev;
	struct decoder decoder;
	enum device_use use;
	bool grabbed, contested;
	sd_event_source *readable;
	sd_event_source *patience; /* NULL once the grab waits for nothing */
};

struct devices {
	struct devices_def def; /* whose policy points to the next two */
	struct keymap keymap;
	char *ignore;
	bool yielded;
	GPtrArray *open, *names;
	sd_event_source *parent_watch, *folder_watch, *review;
};

static void notice(const struct devices *devices, const char *file_name, const char *name,
		   const char *news)
{
	g_autofree char *valid = g_utf8_make_valid(name ? name : "", -1);
	g_autofree char *message =
		name ? g_strdup_printf(INPUT_FOLDER "/%s (%s): %s", file_name, valid, news)
		     : g_strdup_printf(INPUT_FOLDER "/%s: %s", file_name, news);
	devices->def.notice(devices->def.context, message);
}

static void free_device(void *item)
{
	struct device *device = item;
	sd_event_source_disable_unref(device->readable);
	sd_event_source_disable_unref(device->patience);
	node_close(device->evdev);
	free(device->file_name);
	free(device);
}

static void drop(struct device *device, const char *why)
{
	struct devices *devices = device->owner;
	g_autofree char *file_name = g_strdup(device->file_name);
	g_autofree char *name = g_strdup(libevdev_get_name(device->evdev));
	decoder_release_all(&device->decoder);
	g_ptr_array_remove(devices->open, device);
	notice(devices, file_name, name, why);
}

/* A program that holds the grab also gets all the events, so the next one here means it let go. */
static void try_grab(struct device *device)
{
	if (device->use != DEVICE_GRABBED || device->grabbed ||
	    (device->patience && node_has_key_down(device->evdev)))
		return;
	device->patience = sd_event_source_disable_unref(device->patience);
	int result = libevdev_grab(device->evdev, LIBEVDEV_GRAB);
	device->grabbed = result == 0;
	if (result == -EBUSY && !device->contested)
		notice(device->owner, device->file_name, libevdev_get_name(device->evdev),
		       "another program has grabbed it");
	device->contested = result == -EBUSY;
}

/* False if the device is gone, and has been freed. */
static bool serve(struct device *device)
{
	if (!node_drain(device->evdev, &device->decoder)) {
		drop(device, "unplugged");
		return false;
	}
	try_grab(device);
	return true;
}

static int on_readable(sd_event_source *source G_GNUC_UNUSED, int fd G_GNUC_UNUSED,
		       uint32_t events G_GNUC_UNUSED, void *device)
{
	serve(device);
	return 0;
}

static int on_patience_spent(sd_event_source *source, uint64_t now G_GNUC_UNUSED, void *context)
{
	struct device *device = context;
	device->patience = sd_event_source_disable_unref(source);
	try_grab(device);
	return 0;
}

static void adopt(struct devices *devices, const char *file_name, struct libevdev *evdev,
		  struct role role, bool patient)
{
	struct device *device = xcalloc(1, sizeof(*device));
	*device = (struct device){devices, xstrdup(file_name), evdev, .use = role.use};
	decoder_init(&device->decoder, evdev, devices->def.handle, devices->def.context);
	g_ptr_array_add(devices->open, device);
	int result = sd_event_add_io(devices->def.loop, &device->readable, libevdev_get_fd(evdev),
				     EPOLLIN, on_readable, device);
	if (result >= 0 && patient && role.use == DEVICE_GRABBED)
		result = sd_event_add_time_relative(devices->def.loop, &device->patience,
						    CLOCK_MONOTONIC, PATIENCE_MICROSECONDS, 0,
						    on_patience_spent, device);
	if (result < 0) {
		drop(device, strerror(-result));
		return;
	}
	try_grab(device);
	notice(devices, file_name, libevdev_get_name(evdev), role.reason);
}

static struct device *find(const struct devices *devices, const char *file_name)
{
	for (unsigned i = 0; i < devices->open->len; i++) {
		struct device *device = devices->open->pdata[i];
		if (strcmp(device->file_name, file_name) == 0)
			return device;
	}
	return NULL;
}

/* Returns the errno of opening it, or 0. The name may have passed to a new device meanwhile. */
static int consider(struct devices *devices, const char *file_name, bool patient)
{
	struct device *known = find(devices, file_name);
	if (known && serve(known))
		return 0;
	struct libevdev *evdev = node_open(file_name);
	if (!evdev) {
		int failure = errno;
		/* A new node is root's until udev has seen it, and may be unplugged again by now.
		 */
		if (failure != EACCES && failure != ENOENT && failure != ENODEV && failure != ENXIO)
			notice(devices, file_name, NULL, strerror(failure));
		return failure;
	}
	struct role role = device_role(evdev, &devices->def.policy);
	if (role.use == DEVICE_LEFT)
		node_close(evdev);
	else
		adopt(devices, file_name, evdev, role, patient);
	return 0;
}

static void request_review(struct devices *devices)
{
	sd_event_source_set_enabled(devices->review, SD_EVENT_ONESHOT);
}

static int on_folder_change(sd_event_source *source G_GNUC_UNUSED,
			    const struct inotify_event *change, void *context)
{
	struct devices *devices = context;
	/* A keyboard that a visitor plugs in with a key held gets no grace. */
	if (change->len > 0 && node_is_evdev(change->name) && !devices->yielded)
		consider(devices, change->name, !devices->def.policy.kiosk);
	return 0;
}

/* The kernel makes the folder for the first device, and removes it after the last. */
static int on_parent_change(sd_event_source *source G_GNUC_UNUSED,
			    const struct inotify_event *change, void *context)
{
	struct devices *devices = context;
	if (change->mask & IN_Q_OVERFLOW ||
	    (change->len > 0 && strcmp(change->name, INPUT_FOLDER_NAME) == 0)) {
		devices->folder_watch = sd_event_source_disable_unref(devices->folder_watch);
		request_review(devices);
	}
	return 0;
}

static void watch_folder(struct devices *devices)
{
	int result = sd_event_add_inotify(devices->def.loop, &devices->folder_watch, INPUT_FOLDER,
					  IN_CREATE | IN_ATTRIB | IN_MOVED_TO, on_folder_change,
					  devices);
	if (result < 0 && result != -ENOENT)
		notice(devices, "", "watching for new devices", strerror(-result));
}

static int on_review(sd_event_source *source G_GNUC_UNUSED, void *context)
{
	struct devices *devices = context;
	for (unsigned i = devices->open->len; i-- > 0;) {
		struct device *device = devices->open->pdata[i];
		struct role role = device_role(device->evdev, &devices->def.policy);
		if (devices->yielded || role.use != device->use)
			drop(device, devices->yielded ? "left to the console" : role.reason);
	}
	if (devices->yielded)
		return 0;
	/* Watching comes before listing, so that no device falls between the two. */
	if (!devices->folder_watch)
		watch_folder(devices);
	bool denied = false;
	g_auto(GStrv) file_names = node_list();
	for (char **file_name = file_names; *file_name; file_name++)
		denied |= consider(devices, *file_name, true) == EACCES;
	if (denied && devices->open->len == 0 && !devices->def.policy.kiosk)
		notice(devices, "event*", NULL, "permission denied: carom probe names the cure");
	return 0;
}

struct devices *devices_create(const struct devices_def *def, struct error *error)
{
	struct devices *devices = xcalloc(1, sizeof(*devices));
	devices->def = *def;
	devices->open = g_ptr_array_new_with_free_func(free_device);
	devices->names = g_ptr_array_new();
	int result = sd_event_add_inotify(def->loop, &devices->parent_watch, INPUT_PARENT,
					  IN_CREATE | IN_MOVED_TO, on_parent_change, devices);
	if (result >= 0)
		result = sd_event_add_defer(def->loop, &devices->review, on_review, devices);
	if (result < 0) {
		error_set(error, "cannot watch %s for input devices: %s", INPUT_PARENT,
			  strerror(-result));
		devices_destroy(devices);
		return NULL;
	}
	devices_set_policy(devices, &def->policy);
	return devices;
}

void devices_destroy(struct devices *devices)
{
	if (!devices)
		return;
	sd_event_source_disable_unref(devices->parent_watch);
	sd_event_source_disable_unref(devices->folder_watch);
	sd_event_source_disable_unref(devices->review);
	g_ptr_array_unref(devices->open);
	g_ptr_array_unref(devices->names);
	free(devices->ignore);
	free(devices);
}

void devices_set_policy(struct devices *devices, const struct device_policy *policy)
{
	free(devices->ignore);
	devices->ignore = xstrdup(policy->ignore ? policy->ignore : "");
	devices->keymap = *policy->keymap;
	devices->def.policy =
		(struct device_policy){&devices->keymap, devices->ignore, policy->kiosk};
	request_review(devices);
}

void devices_yield(struct devices *devices, bool yielded)
{
	if (devices->yielded != yielded)
		request_review(devices);
	devices->yielded = yielded;
}

const char *const *devices_names(struct devices *devices)
{
	g_ptr_array_set_size(devices->names, 0);
	for (unsigned i = 0; i < devices->open->len; i++) {
		const struct device *device = devices->open->pdata[i];
		g_ptr_array_add(devices->names, (char *)libevdev_get_name(device->evdev));
	}
	g_ptr_array_add(devices->names, NULL);
	return (const char *const *)devices->names->pdata;
}
