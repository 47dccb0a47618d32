/* Kahan's sum: plain addition of a million like terms would lose more than the solver does. */
#pragma once

struct sum {
	double total, lost;
};

static inline void sum_add(struct sum *sum, double term)
{
	double before = sum->total;
	term += sum->lost;
	sum->total += term;
	sum->lost = term - (sum->total - before);
}
