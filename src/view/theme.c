#include "view/theme.h"

#include <assert.h>

#include "base/util.h"

const char *const theme_names[] = {"night", "paper", NULL};

/* The large flat colours keep their hue when cut to 16 bits. */
static const struct theme themes[] = {
	{
		.ground = 0x101418,
		.box = 0x0b0e11,
		.line = 0x3d4650,
		.wall = 0xb4bcc4,
		.ink = 0xf2efe6,
		.soft_ink = 0xb9c0c7,
		.faint_ink = 0x8a939c,
		.panel = 0x222931,
		.panel_edge = 0x46505b,
		.accent = 0xe69f00,
		.warning = 0xf08a6c,
		.species = {0x56b4e9, 0xe69f00},
		.yellow = 0xf5d547,
		.green = 0x3fbf8f,
		.palette = {0x56b4e9, 0xe69f00, 0x4fbf9f, 0xf2efe6, 0xe07b5f, 0x7f9be0, 0xf0cf7a,
			    0xcf8fb5},
		.ramp = {0x3163ad, 0x5692d1, 0xa0c3de, 0xf7ca73, 0xfff3d6},
	},
	{
		.ground = 0xffffff,
		.box = 0xffffff,
		.line = 0xaab2ba,
		.wall = 0x39424b,
		.ink = 0x14181c,
		.soft_ink = 0x434b54,
		.faint_ink = 0x636c76,
		.panel = 0xefefef,
		.panel_edge = 0xb8bfc6,
		.accent = 0xb86e00,
		.warning = 0xb3361b,
		.species = {0x56b4e9, 0xe69f00},
		.yellow = 0xf0c419,
		.green = 0x1e9e6e,
		.palette = {0x3a9bd5, 0xe69f00, 0x1e9e7e, 0x39424b, 0xd55e3a, 0x5570c4, 0xb8922e,
			    0xb8659a},
		.ramp = {0x8cbee7, 0x5f9ada, 0x9472b8, 0xb5342c, 0x6b1810},
	},
};

const struct theme *theme_get(size_t index)
{
	assert(index < LENGTH(themes));
	return &themes[index];
}

uint32_t theme_ramp(const struct theme *theme, double share)
{
	double place = clamp(share, 0, 1) * (RAMP_STOPS - 1);
	int stop = min_int((int)place, RAMP_STOPS - 2);
	return colour_mix(theme->ramp[stop], theme->ramp[stop + 1], place - stop);
}

uint32_t colour_mix(uint32_t from, uint32_t to, double share)
{
	uint32_t mixed = 0;
	for (int shift = 0; shift < 24; shift += 8)
		mixed |= (uint32_t)(lerp(from >> shift & 0xff, to >> shift & 0xff, share) + 0.5)
			 << shift;
	return mixed;
}
