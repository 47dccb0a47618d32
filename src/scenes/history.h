/* The latest values of one figure, for a time plot. A zeroed history is empty. */
#pragma once

#include "view/view.h"

struct history {
	uint64_t added;
	float values[MAX_POINTS];
};

void history_add(struct history *history, double value);
/* Oldest first, and the latest at x = MAX_POINTS - 1, over the word for now. */
void history_plot(const struct history *history, struct series *series);
/* The greatest magnitude among the values. */
double history_largest(const struct history *history);
