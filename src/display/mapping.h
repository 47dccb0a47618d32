/*
 * A screen's memory, mapped. When its driver goes away, touching it raises SIGBUS: the mapping then
 * turns into ordinary memory, so that the frame can be finished, and is marked as broken.
 */
#pragma once

#include <signal.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/error.h"

struct mapping {
	uint8_t *bytes; /* NULL while there is none */
	size_t size;
	volatile sig_atomic_t broken;
	struct mapping *next;
};

/* The structure must stay where it is until it is finished. */
bool mapping_init(struct mapping *mapping, int fd, off_t offset, size_t size, struct error *error);
/* Accepts one that is zeroed. */
void mapping_finish(struct mapping *mapping);
bool mapping_check(const struct mapping *mapping, struct error *error);
