/* Each is in a file of its own, command_NAME.c. */
#pragma once

#include "app/options.h"

extern const struct command command_run, command_render, command_check, command_scenes,
	command_probe, command_ctl;
