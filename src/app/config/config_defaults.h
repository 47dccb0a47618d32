#pragma once

#include "settings/config.h"

/* Fills an empty configuration: every section at its defaults, the examples, and English words. */
bool config_defaults(struct config *config, struct error *error);
