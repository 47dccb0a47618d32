/* The report of a show, as JSON and for people. */
#pragma once

#include "app/player.h"
#include "app/statistics.h"

json_t *report_create(const struct show *show, const struct statistics *statistics,
		      const struct surroundings *surroundings);
/* The frame statistics, on standard output. */
void report_print(const struct show *show, const struct statistics *statistics);
