/* What the service, which runs as a user of its own in a sandbox, is able to read. */
#pragma once

#include "base/error.h"

/* For a file that exists. The error names it, the obstacle and the cure. */
bool service_can_read(const char *path, struct error *error);
