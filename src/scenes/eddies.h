/* Sets a gas swirling, which scatters a pattern in far fewer collisions than heat alone would. */
#pragma once

#include "base/random.h"
#include "physics/world.h"

/* Adds a random flow, of this root-mean-square speed, that neither squeezes nor meets a wall. */
void eddies_stir(struct world *world, struct vec box, double speed, struct random *random);
