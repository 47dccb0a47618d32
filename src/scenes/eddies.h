/* Sets a gas swirling, which scatters a pattern in far fewer collisions than heat alone would. */
#pragma once

#include "base/random.h"
#include "physics/world.h"

/*
 * Gives the balls a random flow, of this root-mean-square speed, that neither squeezes the gas
 * nor runs into a wall, and a little heat.
 */
void eddies_stir(struct world *world, struct vec box, double speed, struct random *random);
