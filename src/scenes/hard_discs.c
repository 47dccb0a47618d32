#include "scenes/hard_discs.h"

#include <stddef.h>

#include "base/util.h"

double hard_disc_z(double cover)
{
	/* Kolafa and Rottner, Mol. Phys. 104, 3435 (2006), in rising powers of x. */
	static const double terms[] = {
		1,
		2,
		1.12801775,
		0.00181895291,
		-0.0526134737,
		0.0504951668,
		-0.0325433846,
		0.0133946531,
		0.00174265604,
		-0.00944632202,
		0.00851111768,
		-0.0035963525,
		0.000577345106,
		[19] = -1.06399127e-7,
	};
	double x = cover / (1 - cover), z = 0;
	for (size_t power = LENGTH(terms); power-- > 0;)
		z = z * x + terms[power];
	return z;
}

double hard_disc_shock_jump(double cover, double push)
{
	/*
	 * The unknown is the share by which the gas shrinks. For each, the conservation of momentum
	 * gives one pressure, and that of energy a temperature and so another. They must agree.
	 */
	double z = hard_disc_z(cover), low = 0, high = 1 - cover / FLUID_COVER;
	for (int round = 0; round < 40; round++) {
		double shrink = (low + high) / 2;
		double needed = z + push * push / shrink;
		double temperature = 1 + push * push / 2 + z * shrink;
		double offered = temperature * hard_disc_z(cover / (1 - shrink)) / (1 - shrink);
		if (offered < needed)
			low = shrink;
		else
			high = shrink;
	}
	return 1 / (1 - low);
}
