/*
 * A seeded composition with something of everything, overlapping and crossing its clip, which
 * changes in every way that one can. It is the same on every CPU.
 */
#pragma once

#include "base/random.h"
#include "render/sprites/compositor.h"

struct tableau_def {
	uint64_t seed;
	int width, height;
	size_t discs, marks;
	double radius;  /* of a usual disc, in pixels */
	double stirred; /* the share of things that move in a frame */
	bool alike;     /* no disc is of an unusual size */
	bool bare;      /* no numbers, layers or fades, and the clip stays put */
};

struct tableau {
	struct tableau_def def;
	struct composition composition;
	struct random random;
	struct view_box box;
	struct disc *discs;
	struct shape *marks;
	struct picture pictures[2];
	struct numerals numerals;
	uint32_t *backdrop, *films[2];
	uint8_t *figures;
	struct rect repainted; /* the part of the backdrop that the last step changed */
};

struct tableau *tableau_create(struct tableau_def def);
void tableau_destroy(struct tableau *tableau);
void tableau_step(struct tableau *tableau);
/* Hands over the whole backdrop, or only what the last step changed. */
void tableau_give_backdrop(const struct tableau *tableau, struct compositor *compositor,
			   bool whole);
