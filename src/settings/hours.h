/* Opening hours, such as "mon-fri 09:00-17:30, sat 10:00-16:00", or "always". */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum {
	MINUTES_PER_WEEK = 7 * 24 * 60
};

struct hours {
	uint8_t open[MINUTES_PER_WEEK / 8];
};

/* A span that ends before it starts runs past midnight. Without days it holds for every day. */
bool hours_parse(struct hours *hours, const char *text, struct error *error);
/* A setting's `check`. */
bool hours_check(const char *text, struct error *error);
/* `minute` counts from Monday 00:00. */
bool hours_open(const struct hours *hours, int minute);
