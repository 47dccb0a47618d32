#include "scenes/glow.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum {
	BLURS = 2
};

static const double BALLS_PER_CELL = 4;
/* The top of the ramp, as a multiple of the mean energy in a cell. */
static const double BRIGHTEST = 2.0;

void glow_init(struct glow *glow, const struct stage *stage)
{
	const struct theme *theme = stage->venue.theme;
	const struct view_box *box = &stage->box;
	shades_init(&glow->shades, theme);
	glow->resting = colour_mix(theme->line, theme->faint_ink, 0.1);
	glow->cells_per_unit =
		sqrt((double)box->disc_count / (BALLS_PER_CELL * box->width * box->height));
	glow->columns = (size_t)(box->width * glow->cells_per_unit + 0.5);
	glow->rows = (size_t)(box->height * glow->cells_per_unit + 0.5);
	glow->cells = xcalloc(glow->columns * glow->rows, sizeof(*glow->cells));
	glow->scratch = xcalloc(glow->columns * glow->rows, sizeof(*glow->scratch));
}

void glow_finish(struct glow *glow)
{
	free(glow->cells);
	free(glow->scratch);
}

/* Averages each cell with its neighbours in the row, and writes the rows out as columns. */
static void blur_rows(const float *from, float *to, size_t columns, size_t rows)
{
	for (size_t y = 0; y < rows; y++) {
		const float *row = &from[y * columns];
		for (size_t x = 0; x < columns; x++)
			to[x * rows + y] =
				(row[x - (x > 0)] + row[x] + row[x + (x + 1 < columns)]) *
				(1.0f / 3);
	}
}

void glow_colour(struct glow *glow, struct stage *stage, double energy)
{
	/* A hair under, so that a ball on the far wall is still in the last cell. */
	float across = (float)((double)glow->columns / stage->box.width * 0.9999);
	float down = (float)((double)glow->rows / stage->box.height * 0.9999);
	size_t count = stage->box.disc_count, moving = 0;
	memset(glow->cells, 0, glow->columns * glow->rows * sizeof(*glow->cells));
	/* Until the second pass, a disc's colour is its cell from 1, or 0 if it is at rest. */
	for (size_t i = 0; i < count; i++) {
		struct disc *disc = &stage->discs[i];
		struct vec velocity = world_ball(stage->world, i).velocity;
		double own = vec_dot(velocity, velocity) / 2;
		uint32_t cell = (uint32_t)(disc->y * down) * (uint32_t)glow->columns +
				(uint32_t)(disc->x * across);
		glow->cells[cell] += (float)own;
		disc->colour = (own > 0) * (cell + 1);
		moving += own > 0;
	}
	for (int i = 0; i < BLURS; i++) {
		blur_rows(glow->cells, glow->scratch, glow->columns, glow->rows);
		blur_rows(glow->scratch, glow->cells, glow->rows, glow->columns);
	}
	double scale = (double)moving / (BRIGHTEST * BALLS_PER_CELL * greater(energy, 1));
	for (struct disc *disc = stage->discs; disc < stage->discs + count; disc++)
		disc->colour = disc->colour ? shades_pick(&glow->shades,
							  glow->cells[disc->colour - 1] * scale)
					    : glow->resting;
}
