/*
 * Makes an input device in the guest through uinput, and works it from standard input.
 *
 * Usage: puppet NAME BUS CODES, as in struct gadget. It prints the device's path. Each line of
 * input is one report of CODE=VALUE pairs; "wait=MS" among them pauses. An empty line is sent
 * back, to tell that all before it is done.
 */
#include <glib.h>
#include <libevdev/libevdev-uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../unit/support/gadgets.h"

static void write_event(const struct libevdev_uinput *puppet, const char *name, int value)
{
	int result = libevdev_uinput_write_event(puppet, libevdev_event_type_from_code_name(name),
						 libevdev_event_code_from_code_name(name), value);
	if (result < 0)
		g_error("cannot send %s: %s", name, g_strerror(-result));
}

static void write_report(const struct libevdev_uinput *puppet, char *line)
{
	g_auto(GStrv) words = g_strsplit_set(g_strstrip(line), " =", -1);
	for (char **word = words; word[0] && word[1]; word += 2) {
		if (strcmp(word[0], "wait") == 0)
			g_usleep(1000UL * atoi(word[1]));
		else
			write_event(puppet, word[0], atoi(word[1]));
	}
	write_event(puppet, "SYN_REPORT", 0);
}

int main(int argc, char **argv)
{
	if (argc != 4)
		g_error("usage: puppet NAME BUS CODES");
	struct libevdev *device = gadget_create(&(struct gadget){argv[1], atoi(argv[2]), argv[3]});
	struct libevdev_uinput *puppet;
	int result =
		libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED, &puppet);
	if (result < 0)
		g_error("cannot make the device: %s", g_strerror(-result));
	setlinebuf(stdout);
	puts(libevdev_uinput_get_devnode(puppet));
	for (char line[256]; fgets(line, sizeof(line), stdin);) {
		if (line[0] == '\n')
			putchar('\n');
		else
			write_report(puppet, line);
	}
	libevdev_uinput_destroy(puppet);
	libevdev_free(device);
	return 0;
}
