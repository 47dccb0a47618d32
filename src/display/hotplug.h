/* The kernel's own news of framebuffers, cards and connectors, which needs no udev. */
#pragma once

#include <stdbool.h>

/* A descriptor to poll and to close; negative where such news cannot be had. */
int hotplug_open(void);
/* Reads all that has come. True if any of it concerns a screen. */
bool hotplug_read(int fd);
