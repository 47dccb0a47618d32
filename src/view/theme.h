/* Every colour that carom chooses, as 0xRRGGBB. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
	PALETTE_SIZE = 8,
	RAMP_STOPS = 5
};

struct theme {
	uint32_t ground; /* the screen */
	uint32_t box;    /* inside the box */
	uint32_t line;   /* the box's outline, axes and faint scenery */
	uint32_t wall;
	uint32_t ink, soft_ink, faint_ink; /* titles and values; captions; labels */
	uint32_t panel, panel_edge;        /* key caps and dialogues */
	uint32_t accent, warning;
	uint32_t species[2];
	uint32_t yellow, green;
	uint32_t palette[PALETTE_SIZE];
	uint32_t ramp[RAMP_STOPS]; /* from cold to hot, rising in contrast with the box */
};

/* Ends with NULL. */
extern const char *const theme_names[];

/* By its place in theme_names. */
const struct theme *theme_get(size_t index);
/* The ramp's colour at `share`, which is clamped to 0..1. */
uint32_t theme_ramp(const struct theme *theme, double share);
uint32_t colour_mix(uint32_t from, uint32_t to, double share);
