#include "tableau.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/util.h"

enum {
	FILM_SIDE = 45,
	CELL_WIDTH = 9,
	CELL_HEIGHT = 11,
	FIGURE_BYTES = 10 * CELL_WIDTH * CELL_HEIGHT,
};

/* Not a power of two, so that positions round. */
static const double scale = 1.7;

static bool chance(struct tableau *tableau, double share)
{
	return random_unit(&tableau->random) < share;
}

static int below(struct tableau *tableau, int count)
{
	return (int)random_below(&tableau->random, count);
}

static float pixels_between(struct tableau *tableau, double low, double high)
{
	return (float)(random_between(&tableau->random, low, high) / scale);
}

static void scatter(struct tableau *tableau, float *x, float *y)
{
	*x = pixels_between(tableau, -15, tableau->def.width + 15);
	*y = pixels_between(tableau, -15, tableau->def.height + 15);
}

/* Premultiplied, with clear and opaque pixels among the rest. */
static void paint_noise(struct tableau *tableau, uint32_t *pixels, int count)
{
	for (int i = 0; i < count; i++) {
		uint32_t alpha = clamp_int(below(tableau, 512) - 128, 0, 255);
		pixels[i] = alpha;
		for (int channel = 0; channel < 3; channel++)
			pixels[i] = pixels[i] << 8 | below(tableau, (int)alpha + 1);
	}
}

static struct disc any_disc(struct tableau *tableau)
{
	struct disc disc = {.colour = below(tableau, DISC_RGB + 1)};
	scatter(tableau, &disc.x, &disc.y);
	double radius = tableau->def.radius;
	if (tableau->def.alike) {
		disc.radius = (float)(radius / scale);
		return disc;
	}
	disc.radius = chance(tableau, 3.0 / (double)(tableau->def.discs + 10))
			      ? pixels_between(tableau, 30, 120)
			      : pixels_between(tableau, 0.05, 2 * radius);
	disc.colour |= chance(tableau, 0.2) ? DISC_RING : 0;
	disc.colour |= chance(tableau, 0.05) ? DISC_HIDDEN : 0;
	return disc;
}

static struct shape any_mark(struct tableau *tableau, size_t index)
{
	struct shape mark = {.kind = index % (SHAPE_PICTURE + 1)};
	scatter(tableau, &mark.x1, &mark.y1);
	mark.x2 = mark.x1 + (chance(tableau, 0.1) ? 0 : pixels_between(tableau, -70, 70));
	mark.y2 = mark.y1 + (chance(tableau, 0.1) ? 0 : pixels_between(tableau, -70, 70));
	mark.width = chance(tableau, 0.2) ? 0 : pixels_between(tableau, 0, 12);
	mark.colour = below(tableau, DISC_RGB + 1);
	mark.transparency = chance(tableau, 0.5) ? 0 : (float)random_unit(&tableau->random);
	mark.picture = &tableau->pictures[below(tableau, LENGTH(tableau->pictures))];
	return mark;
}

/* It may reach off the screen. */
static struct rect any_area(struct tableau *tableau, int side)
{
	struct rect area;
	area.width = 1 + below(tableau, side);
	area.height = 1 + below(tableau, side);
	area.x = below(tableau, tableau->def.width) - area.width / 2;
	area.y = below(tableau, tableau->def.height) - area.height / 2;
	return area;
}

static void change_clip(struct tableau *tableau)
{
	struct rect *clip = &tableau->composition.clip;
	clip->x = below(tableau, 20) - 6;
	clip->y = below(tableau, 20) - 6;
	clip->width = tableau->def.width - below(tableau, 20);
	clip->height = tableau->def.height - below(tableau, 20);
}

static void change_numerals(struct tableau *tableau)
{
	for (int i = 0; i < FIGURE_BYTES; i++)
		tableau->figures[i] = clamp_int(below(tableau, 768) - 384, 0, 255);
	tableau->numerals.version++;
	tableau->composition.numerals = chance(tableau, 0.6) ? &tableau->numerals : NULL;
}

static void change_layer(struct tableau *tableau, int index)
{
	struct layer *layer = &tableau->composition.layers[index];
	if (!layer->pixels || chance(tableau, 0.5))
		layer->area = any_area(tableau, FILM_SIDE);
	paint_noise(tableau, tableau->films[index], FILM_SIDE * FILM_SIDE);
	layer->pixels = tableau->films[index];
	layer->version++;
}

static void repaint(struct tableau *tableau, struct rect area)
{
	int left = max_int(area.x, 0), right = min_int(area.x + area.width, tableau->def.width);
	int top = max_int(area.y, 0), bottom = min_int(area.y + area.height, tableau->def.height);
	tableau->repainted = (struct rect){left, top, right - left, bottom - top};
	const uint32_t stripes = (uint32_t)random_bits(&tableau->random);
	const bool even = chance(tableau, 0.5);
	for (int y = top; y < bottom; y++) {
		for (int x = left; x < right; x++)
			tableau->backdrop[y * tableau->def.width + x] =
				even ? stripes * (x / 50 + 1)
				     : (uint32_t)random_bits(&tableau->random);
	}
}

struct tableau *tableau_create(struct tableau_def def)
{
	struct tableau *tableau = xcalloc(1, sizeof(*tableau));
	*tableau = (struct tableau){
		.def = def,
		.composition = {&tableau->box, {0.3, -0.4}, scale, .fade_colour = 0x204060},
		.random = random_seeded(def.seed),
		.discs = xcalloc(def.discs, sizeof(struct disc)),
		.marks = xcalloc(def.marks, sizeof(struct shape)),
		.pictures = {{7, 5, .identity = 1}, {90, 60, .identity = 2}},
		.backdrop = xcalloc((size_t)def.width * def.height, sizeof(uint32_t)),
		.figures = xcalloc(FIGURE_BYTES, 1),
	};
	tableau->numerals = (struct numerals){
		tableau->figures, FIGURE_BYTES / CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT, 7.3F, 0};
	tableau->box = (struct view_box){.discs = tableau->discs,
					 .disc_count = def.discs,
					 .marks = {tableau->marks, def.marks}};
	for (int i = 0; i < 2; i++) {
		struct picture *picture = &tableau->pictures[i];
		picture->pixels = xcalloc(picture->width, picture->height * sizeof(uint32_t));
		paint_noise(tableau, picture->pixels, picture->width * picture->height);
		tableau->films[i] = xcalloc(FILM_SIDE, FILM_SIDE * sizeof(uint32_t));
		change_layer(tableau, i);
	}
	for (size_t i = 0; i < def.discs; i++)
		tableau->discs[i] = any_disc(tableau);
	for (size_t i = 0; i < def.marks; i++)
		tableau->marks[i] = any_mark(tableau, i);
	change_clip(tableau);
	repaint(tableau, (struct rect){0, 0, def.width, def.height});
	if (!def.bare) {
		change_numerals(tableau);
		tableau->composition.layer_count = 1;
	}
	return tableau;
}

void tableau_destroy(struct tableau *tableau)
{
	for (int i = 0; i < 2; i++) {
		free(tableau->pictures[i].pixels);
		free(tableau->films[i]);
	}
	free(tableau->discs);
	free(tableau->marks);
	free(tableau->backdrop);
	free(tableau->figures);
	free(tableau);
}

static void stir_disc(struct tableau *tableau, struct disc *disc)
{
	double stride = chance(tableau, 0.3) ? 0.1 : 6;
	disc->x += pixels_between(tableau, -stride, stride);
	disc->y += pixels_between(tableau, -stride, stride);
	if (chance(tableau, 0.03))
		*disc = any_disc(tableau);
}

static void stir_mark(struct tableau *tableau, struct shape *mark, size_t index)
{
	float right = pixels_between(tableau, -4, 4), down = pixels_between(tableau, -4, 4);
	mark->x1 += right;
	mark->x2 += right;
	mark->y1 += down;
	mark->y2 += down;
	if (chance(tableau, 0.1))
		*mark = any_mark(tableau, index);
}

static void change_surroundings(struct tableau *tableau)
{
	struct composition *composition = &tableau->composition;
	if (chance(tableau, 0.06))
		change_clip(tableau);
	if (chance(tableau, 0.06))
		change_numerals(tableau);
	if (chance(tableau, 0.15))
		change_layer(tableau, below(tableau, 2));
	if (chance(tableau, 0.15))
		composition->layer_count = below(tableau, 3);
	if (chance(tableau, 0.03))
		composition->origin.x += random_between(&tableau->random, -2, 2);
	if (chance(tableau, composition->fade > 0 ? 0.5 : 0.06))
		composition->fade = (float)clamp(random_between(&tableau->random, -1, 1.2), 0, 1);
	composition->box = chance(tableau, 0.03) ? NULL : &tableau->box;
}

void tableau_step(struct tableau *tableau)
{
	const struct tableau_def *def = &tableau->def;
	for (size_t i = 0; i < def->discs; i++) {
		if (chance(tableau, def->stirred))
			stir_disc(tableau, &tableau->discs[i]);
		else if (chance(tableau, def->stirred / 20))
			tableau->discs[i].colour ^= 0x010000;
	}
	for (size_t i = 0; i < def->marks; i++) {
		if (chance(tableau, def->stirred))
			stir_mark(tableau, &tableau->marks[i], i);
	}
	if (chance(tableau, 0.1))
		tableau->box.disc_count = def->discs - below(tableau, (int)def->discs / 4 + 1);
	if (chance(tableau, 0.1))
		tableau->box.marks.count = below(tableau, (int)def->marks + 1);
	tableau->repainted = (struct rect){0};
	if (chance(tableau, 0.25))
		repaint(tableau, any_area(tableau, 70));
	if (!def->bare)
		change_surroundings(tableau);
}

void tableau_give_backdrop(const struct tableau *tableau, struct compositor *compositor, bool whole)
{
	const ptrdiff_t width = tableau->def.width;
	struct rect area =
		whole ? (struct rect){0, 0, (int)width, tableau->def.height} : tableau->repainted;
	compositor_set_backdrop(compositor, area, tableau->backdrop + area.y * width + area.x,
				width);
}
