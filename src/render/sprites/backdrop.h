/* The picture in RAM. Between one band and the next it holds no sprites. */
#pragma once

#include "render/sprites/lines.h"
#include "render/sprites/turn.h"

struct backdrop {
	struct turn turn;
	int band_count;
	ptrdiff_t stride;
	uint32_t *pixels;
	uint32_t *spare; /* one band more */
	uint32_t *saved; /* half a band, for what is under its sprites */
	/* For each page and band, the lines that the page lacks. */
	struct lines *lacking[MAX_PAGES];
	/*
	 * For each band, the columns of lines in which every row is the same, as on a flat ground.
	 * The first row can stand for the rest, which need never come from memory.
	 */
	uint64_t (*even)[LINE_WORDS];
};

void backdrop_init(struct backdrop *backdrop, struct turn turn);
void backdrop_finish(struct backdrop *backdrop);
/* Takes upright pixels. The pages will lack only the lines that really changed. */
void backdrop_set(struct backdrop *backdrop, struct rect area, const uint32_t *pixels,
		  size_t stride);
struct canvas backdrop_band(const struct backdrop *backdrop, int band);
