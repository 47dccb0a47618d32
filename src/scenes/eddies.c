#include "scenes/eddies.h"

#include "base/exact.h"
#include "base/util.h"

enum {
	MOST_ACROSS = 8,
	BANDS = 256 /* across and down, within which the flow is even */
};

/* How many eddies fit in the side of a square of the box's area. */
static const double FEWEST = 3.2, MOST = 5.6;
/* The most by which a ball strays from the flow, across or down, as a share of its speed. */
static const double STRAY = 0.8;

/* A chequerboard of eddies that turn against each other. */
struct mode {
	int across, down;
	struct vec swing;
};

static size_t choose_modes(struct mode *modes, struct vec box, struct random *random)
{
	double side = sqrt(box.x * box.y);
	size_t count = 0;
	for (int across = 1; across < MOST_ACROSS; across++) {
		for (int down = 1; down < MOST_ACROSS; down++) {
			struct vec wave = vec(across * side / box.x, down * side / box.y);
			double eddies = vec_length(wave);
			if (eddies < FEWEST || eddies > MOST)
				continue;
			double scale = random_sign(random) / eddies;
			modes[count++] =
				(struct mode){across, down, vec_scale(vec(wave.y, -wave.x), scale)};
		}
	}
	return count;
}

/* The cosine and sine of each multiple of half a turn times `share`. */
static void list_harmonics(struct vec harmonics[MOST_ACROSS], double share)
{
	harmonics[1] = exact_direction(share / 2);
	for (int i = 2; i < MOST_ACROSS; i++)
		harmonics[i] = vec_turn(harmonics[i - 1], harmonics[1]);
}

void eddies_stir(struct world *world, struct vec box, double speed, struct random *random)
{
	struct mode modes[MOST_ACROSS * MOST_ACROSS];
	size_t count = choose_modes(modes, box, random);
	double scale = 2 * speed / sqrt((double)count);
	struct vec harmonics[BANDS][MOST_ACROSS];
	for (int band = 0; band < BANDS; band++)
		list_harmonics(harmonics[band], (band + 0.5) / BANDS);
	for (size_t i = 0; i < world_ball_count(world); i++) {
		struct vec position = world_ball(world, i).position, flow = {0}, stray;
		const struct vec *x = harmonics[(int)(position.x / box.x * BANDS)];
		const struct vec *y = harmonics[(int)(position.y / box.y * BANDS)];
		for (const struct mode *mode = modes; mode < modes + count; mode++) {
			flow.x += mode->swing.x * x[mode->across].y * y[mode->down].x;
			flow.y += mode->swing.y * x[mode->across].x * y[mode->down].y;
		}
		stray.x = speed * random_between(random, -STRAY, STRAY);
		stray.y = speed * random_between(random, -STRAY, STRAY);
		world_set_velocity(world, i, vec_step(stray, flow, scale));
	}
}
