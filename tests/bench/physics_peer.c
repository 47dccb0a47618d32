/*
 * Times a stepping engine. Standard input holds WIDTH HEIGHT COUNT FRAMES, then X Y VX VY for each
 * ball, all as binary doubles. Prints CPU ms a frame, the relative change of energy, and the worst
 * overlap in radii.
 */
#include "physics_peer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
	UNTIMED_FRAMES = 2 /* in which an engine builds its caches */
};

static double cpu_milliseconds(void)
{
	return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}

static double energy(const struct peer_table *table)
{
	double sum = 0;
	for (const struct peer_ball *ball = table->balls; ball < table->balls + table->count;
	     ball++)
		sum += (ball->vx * ball->vx + ball->vy * ball->vy) / 2;
	return sum;
}

static int compare_x(const void *left, const void *right)
{
	const struct peer_ball *a = left, *b = right;
	return (a->x > b->x) - (a->x < b->x);
}

/* Leaves the balls sorted. */
static double worst_overlap(struct peer_table *table)
{
	qsort(table->balls, table->count, sizeof(*table->balls), compare_x);
	const struct peer_ball *end = table->balls + table->count;
	double least2 = 4;
	for (const struct peer_ball *a = table->balls; a < end; a++) {
		for (const struct peer_ball *b = a + 1; b < end && b->x - a->x < 2; b++) {
			double x = b->x - a->x, y = b->y - a->y;
			least2 = fmin(least2, x * x + y * y);
		}
	}
	return 2 - sqrt(least2);
}

int main(void)
{
	double head[4];
	if (fread(head, sizeof(head), 1, stdin) != 1)
		return EXIT_FAILURE;
	struct peer_table table = {head[0], head[1], .count = (size_t)head[2]};
	int frames = (int)head[3];
	table.balls = calloc(table.count, sizeof(*table.balls));
	if (fread(table.balls, sizeof(*table.balls), table.count, stdin) != table.count) {
		free(table.balls);
		return EXIT_FAILURE;
	}

	double energy_start = energy(&table);
	peer_start(&table);
	for (int frame = 0; frame < UNTIMED_FRAMES; frame++)
		peer_step(&table, 1.0 / 60);
	double started = cpu_milliseconds();
	for (int frame = 0; frame < frames; frame++)
		peer_step(&table, 1.0 / 60);
	double cost = (cpu_milliseconds() - started) / frames;

	peer_read_velocities(&table);
	double drift = energy(&table) / energy_start - 1;
	printf("%g %g %g\n", cost, drift, worst_overlap(&table));
	free(table.balls);
	return EXIT_SUCCESS;
}
