#include "scenes/eddies.h"

#include "base/exact.h"
#include "base/util.h"

enum {
	MOST_ACROSS = 8
};

/* How many eddies fit in the side of a square of the box's area. */
static const double FEWEST = 3.2, MOST = 5.6;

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
	for (size_t i = 0; i < world_ball_count(world); i++) {
		struct ball ball = world_ball(world, i);
		struct vec x[MOST_ACROSS], y[MOST_ACROSS], flow = {0};
		list_harmonics(x, ball.position.x / box.x);
		list_harmonics(y, ball.position.y / box.y);
		for (const struct mode *mode = modes; mode < modes + count; mode++) {
			flow.x += mode->swing.x * x[mode->across].y * y[mode->down].x;
			flow.y += mode->swing.y * x[mode->across].x * y[mode->down].y;
		}
		world_set_velocity(world, i, vec_step(ball.velocity, flow, scale));
	}
}
