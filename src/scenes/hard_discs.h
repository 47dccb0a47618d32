/* What theory says of a fluid of hard discs. Gauges are compared with it, and never read from it.
 */
#pragma once

/* The cover at which the fluid begins to order itself, and these formulae stop. */
#define FLUID_COVER 0.70

/* Z: the pressure, as a multiple of what as many points would give at the same temperature. */
double hard_disc_z(double cover);
/*
 * How many times denser the fluid is behind a shock than ahead of it, by Rankine and Hugoniot.
 * `push` is the piston's speed over sqrt(kT/m). It must leave the cover under FLUID_COVER.
 */
double hard_disc_shock_jump(double cover, double push);
