/* The effective settings, as INI that loads again. */
#pragma once

#include <glib.h>

#include "settings/config.h"

/* Each value that is not a default has its origin in a comment above it. No secret is in it. */
GString *config_print(const struct config *config);
