/* The tables of [display] and [input]. */
#pragma once

#include "settings/setting.h"

extern const struct setting display_settings[], input_settings[];
