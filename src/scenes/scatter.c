#include "scenes/scatter.h"

#include <assert.h>

#include "scenes/exhibit.h"

/*
 * Each ball has a plot of its own. A plot is over a diameter wide, so its far corner is clear of
 * all that came before, and each try that fails is drawn nearer to it.
 */
static void plant(struct stage *stage, double radius, struct vec far_corner, struct vec plot,
		  uint32_t colour)
{
	struct ball ball = {.radius = radius, .mass = 1};
	do {
		ball.position.x = far_corner.x - plot.x * random_unit(&stage->random);
		ball.position.y = far_corner.y - plot.y * random_unit(&stage->random);
		plot = vec_scale(plot, 0.8);
	} while (!stage_add_ball(stage, &ball, colour, NULL));
}

double scatter_balls(struct stage *stage, size_t count, double cover, uint32_t colour)
{
	struct vec box = vec(stage->box.width, stage->box.height);
	double radius = exhibit_radius(box.x * box.y, count, cover);
	struct vec span = vec(box.x - 2 * radius, box.y - 2 * radius);
	size_t rows = (size_t)sqrt((double)count * span.y / span.x);
	for (size_t row = 0, left = count; row < rows; row++) {
		size_t columns = left / (rows - row);
		struct vec plot = vec(span.x / (double)columns, span.y / (double)rows);
		assert(plot.x > 2 * radius && plot.y > 2 * radius);
		for (size_t column = 0; column < columns; column++, left--) {
			plant(stage, radius,
			      vec(radius + plot.x * (double)(column + 1),
				  radius + plot.y * (double)(row + 1)),
			      plot, colour);
		}
	}
	return radius;
}
