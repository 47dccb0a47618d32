#include "render/overlay/style.h"

enum {
	LEAST_LEGIBLE = 9, /* pixels */
	USUAL_LABEL = 40,  /* characters */
	USUAL_SENTENCE = 160,
	USUAL_PROSE = 600,
};

int sizes_scale(const struct sizes *sizes, double length, int least)
{
	return max_int(least, (int)lround(length * sizes->unit));
}

static struct type type_of(const struct sizes *sizes, double size, int least, PangoWeight weight,
			   int usual)
{
	return (struct type){
		.size = sizes_scale(sizes, size, least),
		.least = sizes_scale(sizes, 19, LEAST_LEGIBLE),
		.weight = weight,
		.usual = usual,
	};
}

struct sizes sizes_for_screen(int width, int height)
{
	int short_side = min_int(width, height), long_side = max_int(width, height);
	struct sizes sizes = {.unit = lesser(short_side / 1080.0, long_side / 1600.0)};
	sizes.compact = sizes.unit < 0.39;
	sizes.title = type_of(&sizes, 0, 16, PANGO_WEIGHT_SEMIBOLD, USUAL_LABEL);
	/* Inter's capitals are 0.727 of its size, and a title's are a twentieth of the screen. */
	sizes.title.size = max_int(sizes.title.size, (int)lround(short_side / 20.0 / 0.727));
	sizes.caption = type_of(&sizes, 40, 11, PANGO_WEIGHT_NORMAL, USUAL_SENTENCE);
	sizes.heading = type_of(&sizes, 33, 11, PANGO_WEIGHT_MEDIUM, USUAL_LABEL);
	sizes.value = type_of(&sizes, 54, 14, PANGO_WEIGHT_MEDIUM, USUAL_LABEL);
	sizes.value.tabular = true;
	sizes.label = type_of(&sizes, 26, 10, PANGO_WEIGHT_NORMAL, USUAL_LABEL);
	sizes.body = type_of(&sizes, 29, 11, PANGO_WEIGHT_NORMAL, USUAL_LABEL);
	sizes.prose = sizes.body;
	sizes.prose.usual = USUAL_PROSE;
	sizes.cap = type_of(&sizes, 26, 10, PANGO_WEIGHT_MEDIUM, USUAL_LABEL);
	sizes.hairline = max_int(1, (int)(2 * sizes.unit + 0.25));
	sizes.cap_height = sizes_scale(&sizes, 50, 16);
	return sizes;
}

static double luminance(uint32_t colour)
{
	static const double weights[] = {0.0722, 0.7152, 0.2126};
	double sum = 0;
	for (int i = 0; i < 3; i++) {
		double level = (colour >> 8 * i & 0xff) / 255.0;
		sum += weights[i] *
		       (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
	}
	return sum;
}

double colour_contrast(uint32_t a, uint32_t b)
{
	double first = luminance(a) + 0.05, second = luminance(b) + 0.05;
	return greater(first / second, second / first);
}

/* The colour, moved towards black or white only as far as it must go to stand out. */
static uint32_t legible(uint32_t colour, uint32_t ground, uint32_t extreme, double contrast)
{
	uint32_t moved = colour;
	for (int step = 1; step <= 8 && colour_contrast(moved, ground) < contrast; step++)
		moved = colour_mix(colour, extreme, step / 8.0);
	return moved;
}

static struct inks inks_for_ground(const struct theme *theme, uint32_t ground)
{
	bool dark = colour_contrast(0xffffff, ground) > colour_contrast(0, ground);
	uint32_t extreme = dark ? 0xffffff : 0, opposite = extreme ^ 0xffffff;
	/* Plates move away from the ink, unless the ground leaves it contrast to spare. */
	uint32_t panel = colour_contrast(extreme, ground) > 12 ? colour_mix(ground, extreme, 0.07)
							       : colour_mix(ground, opposite, 0.25);
	return (struct inks){
		.ground = ground,
		.box = ground,
		.line = colour_mix(ground, extreme, 0.35),
		.ink = legible(colour_mix(ground, extreme, 0.94), ground, extreme, 7),
		.soft = legible(colour_mix(ground, extreme, 0.8), ground, extreme, 6),
		.faint = legible(colour_mix(ground, extreme, 0.65), ground, extreme, 4.5),
		.panel = panel,
		.panel_edge = colour_mix(ground, extreme, 0.35),
		.accent = legible(theme->accent, ground, extreme, 3),
		.warning = legible(theme->warning, panel, extreme, 4.5),
	};
}

struct inks inks_for_look(const struct view_look *look)
{
	const struct theme *theme = look->theme;
	if (look->ground != theme->ground)
		return inks_for_ground(theme, look->ground);
	return (struct inks){
		.ground = theme->ground,
		.box = theme->box,
		.line = theme->line,
		.ink = theme->ink,
		.soft = theme->soft_ink,
		/* A little of a photograph shows through the plates that text stands on. */
		.faint = look->background ? theme->soft_ink : theme->faint_ink,
		.panel = theme->panel,
		.panel_edge = theme->panel_edge,
		.accent = theme->accent,
		.warning = theme->warning,
	};
}

int title_height(const struct sizes *sizes)
{
	return line_height(sizes->title.size) + sizes->title.size / 8;
}
