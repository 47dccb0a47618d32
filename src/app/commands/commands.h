/* Each is in the file of its name; words, sample and manual are with scenes. */
#pragma once

#include "app/options.h"

extern const struct command command_run, command_render, command_check, command_scenes,
	command_bench, command_words, command_sample, command_manual, command_probe, command_ctl;
