#include "input/node.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

bool node_is_evdev(const char *file_name)
{
	return g_str_has_prefix(file_name, "event");
}

static int is_evdev_entry(const struct dirent *entry)
{
	return node_is_evdev(entry->d_name);
}

char **node_list(void)
{
	struct dirent **entries = NULL;
	int count = max_int(0, scandir(INPUT_FOLDER, &entries, is_evdev_entry, versionsort));
	char **names = g_new0(char *, count + 1);
	for (int i = 0; i < count; i++) {
		names[i] = g_strdup(entries[i]->d_name);
		free(entries[i]);
	}
	free(entries);
	return names;
}

struct libevdev *node_open(const char *file_name)
{
	g_autofree char *path = g_build_filename(INPUT_FOLDER, file_name, NULL);
	int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	if (fd < 0)
		return NULL;
	struct libevdev *device = NULL;
	int result = libevdev_new_from_fd(fd, &device);
	if (result == 0) {
		/* The usual clock jumps when the network sets it. This fails only if unplugged. */
		libevdev_set_clock_id(device, CLOCK_MONOTONIC);
		return device;
	}
	close(fd);
	errno = -result;
	return NULL;
}

void node_close(struct libevdev *device)
{
	int fd = libevdev_get_fd(device);
	libevdev_free(device);
	close(fd);
}

bool node_drain(struct libevdev *device, struct decoder *decoder)
{
	for (bool replaying = false;;) {
		struct input_event event;
		int status = libevdev_next_event(
			device, replaying ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL,
			&event);
		if (status >= 0) {
			replaying = status == LIBEVDEV_READ_STATUS_SYNC;
			decoder_feed(decoder, &event, replaying);
		} else if (status == -EAGAIN && replaying) {
			replaying = false;
		} else {
			return status == -EAGAIN;
		}
	}
}

/* Only a keyboard's keys leave the console confused if it misses their release. */
bool node_has_key_down(const struct libevdev *device)
{
	for (unsigned code = 0; code < BTN_MISC; code++) {
		if (libevdev_get_event_value(device, EV_KEY, code))
			return true;
	}
	return false;
}
