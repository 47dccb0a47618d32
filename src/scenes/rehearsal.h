/* A copy of a world, run ahead unseen to learn where on a stencil each ball will land. */
#pragma once

#include "physics/world.h"
#include "scenes/stencil.h"

enum {
	MOST_GLIMPSES = 48,
	WITNESSES = 4096 /* the most balls by which a match is judged */
};

struct rehearsal {
	struct world *world; /* once it has ended, at the moment of the picture */
	const struct stencil *stencil;
	uint32_t *paints; /* for each ball; NULL until it has ended */
	size_t glimpse_count;
	struct glimpse {
		double time;
		double match; /* known once it has ended */
		uint32_t colours[WITNESSES];
	} glimpses[MOST_GLIMPSES];
};

/* `rehearsal` must be zeroed, and the stencil must outlive it. */
void rehearsal_init(struct rehearsal *rehearsal, const struct world *world,
		    const struct stencil *stencil);
void rehearsal_finish(struct rehearsal *rehearsal);
/* Goes on by at most this many of the solver's events. */
void rehearsal_advance(struct rehearsal *rehearsal, size_t events);
/* Notes how things stand, so that a later run can be compared. */
void rehearsal_glimpse(struct rehearsal *rehearsal);
/* Stops at the end of the tick, takes a last glimpse, and chooses the paints. */
void rehearsal_end(struct rehearsal *rehearsal);

/* The correlation of the balls' paints with the stencil under them: 1 if perfect, 0 by chance. */
double rehearsal_match(const struct rehearsal *rehearsal, const struct world *world);
/* The share of the balls that are within a radius of where they are in `other`. */
double share_in_place(const struct world *world, const struct world *other);
