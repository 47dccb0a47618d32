/* The files in /dev/input, and libevdev's hold on one. */
#pragma once

#include <glib.h>

#include "input/decoder.h"

#define INPUT_PARENT "/dev"
#define INPUT_FOLDER_NAME "input"
#define INPUT_FOLDER INPUT_PARENT "/" INPUT_FOLDER_NAME

bool node_is_evdev(const char *file_name);
/* The file names of the event devices, in order of number. Free them with g_strfreev(). */
char **node_list(void);

/* NULL, with errno set, on failure. */
struct libevdev *node_open(const char *file_name);
/* This also ends a grab. */
void node_close(struct libevdev *device);
/* Feeds the decoder all that is waiting. False if the device is gone. */
bool node_drain(struct libevdev *device, struct decoder *decoder);
bool node_has_key_down(const struct libevdev *device);
