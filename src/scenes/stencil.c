#include "scenes/stencil.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/util.h"

enum {
	PROBES = 160, /* across and down, in looking the picture over */
	FAINTEST = 40 /* the least difference from the paper, of 255, that is ink */
};

/* The least by which ink is lighter or darker than the box, of 255. */
static const double LEAST_CONTRAST = 110;

/* What the picture was drawn on, and where. */
struct survey {
	bool is_photograph; /* it has no paper */
	uint32_t paper;     /* 0xAARRGGBB: transparent, or the colour all round the edge */
	struct vec low, high;
};

static int channel(uint32_t colour, int index)
{
	return (int)(colour >> 8 * index & 0xff);
}

static int lightness(uint32_t colour)
{
	return (54 * channel(colour, 2) + 183 * channel(colour, 1) + 19 * channel(colour, 0)) >> 8;
}

static int difference(uint32_t a, uint32_t b)
{
	int most = 0;
	for (int i = 0; i < 4; i++)
		most = max_int(most, abs(channel(a, i) - channel(b, i)));
	return most;
}

static uint32_t pixel_at(const struct picture *picture, struct vec at)
{
	size_t x = (size_t)clamp_int((int)at.x, 0, picture->width - 1);
	size_t y = (size_t)clamp_int((int)at.y, 0, picture->height - 1);
	return picture->pixels[y * (size_t)picture->width + x];
}

static uint32_t probe(const struct picture *picture, int x, int y)
{
	return pixel_at(picture, vec((x + 0.5) * picture->width / PROBES,
				     (y + 0.5) * picture->height / PROBES));
}

static struct survey take_survey(const struct picture *picture)
{
	uint32_t corner = probe(picture, 0, 0);
	int clear = 0, plain_edge = 0;
	for (int y = 0; y < PROBES; y++) {
		for (int x = 0; x < PROBES; x++) {
			uint32_t pixel = probe(picture, x, y);
			bool on_edge = x % (PROBES - 1) == 0 || y % (PROBES - 1) == 0;
			clear += channel(pixel, 3) < 255 - FAINTEST;
			plain_edge += on_edge && difference(pixel, corner) < FAINTEST / 2;
		}
	}
	struct vec size = vec(picture->width, picture->height);
	bool opaque = clear < PROBES * PROBES / 100;
	/* A mark that was trimmed closely touches the edge here and there. */
	struct survey whole = {opaque && plain_edge < 2 * PROBES, opaque ? corner : 0,
			       .high = size};
	struct survey inked = {.paper = whole.paper, .low = size};
	for (int y = 0; y < PROBES && !whole.is_photograph; y++) {
		for (int x = 0; x < PROBES; x++) {
			if (difference(probe(picture, x, y), inked.paper) < FAINTEST)
				continue;
			inked.low.x = lesser(inked.low.x, size.x * max_int(x - 1, 0) / PROBES);
			inked.low.y = lesser(inked.low.y, size.y * max_int(y - 1, 0) / PROBES);
			inked.high.x =
				greater(inked.high.x, size.x * min_int(x + 2, PROBES) / PROBES);
			inked.high.y = size.y * min_int(y + 2, PROBES) / PROBES;
		}
	}
	return inked.high.x > 0 ? inked : whole;
}

/* The mean colour of the ink at four points of a cell, and in place of alpha the points inked. */
static uint32_t sample_cell(const struct picture *picture, const struct survey *survey,
			    struct vec corner, double side)
{
	uint32_t sums[4] = {0}, inked = 0;
	for (int i = 0; i < 4; i++) {
		struct vec offset = vec(i & 1 ? 0.75 : 0.25, i & 2 ? 0.75 : 0.25);
		uint32_t pixel = pixel_at(picture, vec_step(corner, offset, side));
		if (!survey->is_photograph && difference(pixel, survey->paper) < FAINTEST)
			continue;
		inked++;
		for (int j = 0; j < 4; j++)
			sums[j] += (uint32_t)channel(pixel, j);
	}
	uint32_t cell = inked << 24;
	for (int j = 0; j < 3 && sums[3]; j++)
		cell |= (uint32_t)min_int((int)(sums[j] * 255 / sums[3]), 255) << 8 * j;
	return cell;
}

static size_t cell_count(const struct stencil *stencil)
{
	return (size_t)stencil->columns * (size_t)stencil->rows;
}

/* Spreads a photograph's tones over the whole range, as balls with gaps between halve contrast. */
static void develop(struct stencil *stencil, const struct theme *theme)
{
	size_t count = cell_count(stencil), tally[256] = {0};
	for (size_t i = 0; i < count; i++)
		tally[lightness(stencil->cells[i])]++;
	int dark = 0, light = 255;
	for (size_t seen = tally[dark]; seen < count / 20; seen += tally[dark])
		dark++;
	for (size_t seen = tally[light]; seen < count / 20; seen += tally[light])
		light--;
	int away = lightness(theme->box) < 128 ? 1 : -1; /* the way to push the middle tones */
	int span = max_int(light - dark, 64);
	for (size_t i = 0; i < count; i++) {
		uint32_t colour = 0;
		for (int j = 0; j < 3; j++) {
			int level = clamp_int((channel(stencil->cells[i], j) - dark) * 255 / span,
					      0, 255);
			colour |= (uint32_t)(level + away * level * (255 - level) / 400) << 8 * j;
		}
		stencil->cells[i] = colour;
	}
	stencil->blank = colour_mix(stencil->blank, theme->box, 0.4);
}

/* Whether more of a mark's outline would be lost on the box than on the box's opposite. */
static bool needs_negative(const struct stencil *stencil, const struct theme *theme)
{
	int votes = 0;
	for (int y = 0; y < stencil->rows; y++) {
		bool inside = false;
		for (int x = 0; x < stencil->columns; x++) {
			uint32_t cell = stencil->cells[y * stencil->columns + x];
			if (!inside && cell >> 24 == 4) {
				int contrast = abs(lightness(cell) - lightness(theme->box));
				votes += (contrast < 64) - (contrast > 192);
			}
			inside = cell >> 24 == 4;
		}
	}
	return votes > 0;
}

/* Swaps light for dark, and keeps the hue. */
static uint32_t negative(uint32_t colour)
{
	int red = channel(colour, 2), green = channel(colour, 1), blue = channel(colour, 0);
	int shift = 255 - max_int(red, max_int(green, blue)) - min_int(red, min_int(green, blue));
	return (uint32_t)((red + shift) << 16 | (green + shift) << 8 | (blue + shift));
}

/* The gaps between balls dilute a colour, so it is taken further from the box's black or white. */
static uint32_t strengthen(uint32_t ink, int from)
{
	double gain = lesser(255.0 / max_int(difference(ink, (uint32_t)from * 0x010101), 1), 1.3);
	uint32_t stronger = 0;
	for (int i = 0; i < 3; i++)
		stronger |= (uint32_t)(from + (channel(ink, i) - from) * gain + 0.5) << 8 * i;
	return stronger;
}

/* Ink that is the box's own colour, such as a letter cut out of a badge, is left as a hole. */
static uint32_t stand_out(uint32_t ink, const struct theme *theme, uint32_t blank)
{
	int box = lightness(theme->box);
	int strength = difference(ink, theme->box);
	ink = strengthen(ink, box < 128 ? 0 : 255);
	int contrast = abs(lightness(ink) - box);
	if (contrast < LEAST_CONTRAST)
		ink = colour_mix(ink, box < 128 ? 0xffffff : 0,
				 (LEAST_CONTRAST - contrast) / (240.0 - contrast));
	return colour_mix(blank, ink, clamp((strength - FAINTEST) / 60.0, 0, 1));
}

static void ink_mark(struct stencil *stencil, const struct stencil_def *def)
{
	bool negated = needs_negative(stencil, def->theme);
	for (size_t i = 0; i < cell_count(stencil); i++) {
		uint32_t inked = stencil->cells[i] >> 24, ink = stencil->cells[i] & 0xffffff;
		if (def->lettering)
			ink = def->theme->ramp[3];
		else if (negated)
			ink = negative(ink);
		/* A hairline would fall between the balls, so a little ink counts for more. */
		stencil->cells[i] = inked ? colour_mix(stencil->blank,
						       stand_out(ink, def->theme, stencil->blank),
						       lesser(inked / 2.0, 1))
					  : stencil->blank;
	}
}

void stencil_init(struct stencil *stencil, const struct stencil_def *def)
{
	*stencil = (struct stencil){.blank = colour_mix(def->theme->box, def->theme->line, 0.5)};
	if (!def->picture)
		return;
	struct survey survey = take_survey(def->picture);
	survey.is_photograph &= !def->lettering;
	struct vec size = vec_sub(survey.high, survey.low);
	double margin = survey.is_photograph ? 0 : 0.12 * lesser(def->box.x, def->box.y);
	double scale = lesser((def->box.x - margin) / size.x, (def->box.y - margin) / size.y);
	double side = def->grain / scale; /* of a cell, in pixels */
	stencil->corner = vec_scale(vec_step(def->box, size, -scale), 0.5);
	stencil->cells_per_unit = 1 / def->grain;
	stencil->columns = (int)(size.x / side) + 1;
	stencil->rows = (int)(size.y / side) + 1;
	stencil->cells = xcalloc(cell_count(stencil), sizeof(*stencil->cells));
	for (int y = 0; y < stencil->rows; y++)
		for (int x = 0; x < stencil->columns; x++)
			stencil->cells[y * stencil->columns + x] = sample_cell(
				def->picture, &survey, vec_step(survey.low, vec(x, y), side), side);
	if (survey.is_photograph)
		develop(stencil, def->theme);
	else
		ink_mark(stencil, def);
}

void stencil_finish(struct stencil *stencil)
{
	free(stencil->cells);
}

uint32_t stencil_colour(const struct stencil *stencil, struct vec position)
{
	struct vec at = vec_scale(vec_sub(position, stencil->corner), stencil->cells_per_unit);
	if (at.x < 0 || at.x >= stencil->columns || at.y < 0 || at.y >= stencil->rows)
		return stencil->blank;
	return stencil->cells[(int)at.y * stencil->columns + (int)at.x];
}
