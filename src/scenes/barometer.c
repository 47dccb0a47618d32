#include "scenes/barometer.h"

void barometer_sample(struct barometer *barometer, const struct world *world, double width,
		      double weight)
{
	struct ledger ledger = world_ledger(world);
	double impulse = ledger.side_impulse[SIDE_TOP] + ledger.side_impulse[SIDE_FLOOR];
	double time = world_time(world), seconds = time - barometer->time;
	if (seconds <= 0)
		return;
	barometer->latest = (impulse - barometer->impulse) / (seconds * 2 * width);
	/* Until it has run for a while, it gives the plain mean of what it has seen. */
	barometer->pressure =
		lerp(barometer->pressure, barometer->latest, greater(weight, seconds / time));
	barometer->impulse = impulse;
	barometer->time = time;
}
