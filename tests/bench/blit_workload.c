#include "blit_workload.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/random.h"
#include "base/util.h"
#include "render/sprites/lanes.h"

struct surface surface_create(int height, int bytes)
{
	return (struct surface){xcalloc_aligned((size_t)WIDTH * height, bytes), WIDTH, height,
				bytes, WIDTH * bytes};
}

int surface_channel(struct surface surface, size_t index, int channel)
{
	if (surface.bytes == 4)
		return surface.pixels[4 * index + channel];
	unsigned pixel = ((const uint16_t *)surface.pixels)[index];
	return channel == 0   ? (pixel & 31) << 3
	       : channel == 1 ? (pixel >> 5 & 63) << 2
			      : pixel >> 11 << 3;
}

void stream_lines(uint8_t *to, const uint8_t *from, size_t bytes)
{
	for (size_t at = 0; at < bytes; at += sizeof(words))
		stream(to + at, load(from + at));
}

static int colour_number(struct artwork *artwork, uint32_t colour)
{
	for (int i = 0; i < COLOURS; i++) {
		if (!artwork->colours[i])
			artwork->colours[i] = colour;
		if (artwork->colours[i] == colour)
			return i;
	}
	errx(2, "more than %d colours", COLOURS);
}

static void read_balls(struct workload *workload, const char *path)
{
	FILE *file = fopen(path, "r");
	if (!file)
		err(2, "%s", path);
	size_t capacity = 0;
	for (char line[512]; fgets(line, sizeof(line), file);) {
		struct flyer flyer;
		uint32_t colour;
		if (sscanf(line, "ball = %f %f %f %f %f 1 #%x", &flyer.x, &flyer.y, &flyer.vx,
			   &flyer.vy, &workload->artwork.radius, &colour) != 6)
			continue;
		flyer.colour = colour_number(&workload->artwork, 0xff000000 | colour);
		workload->flyers =
			xgrow(workload->flyers, &capacity, workload->count + 1, sizeof(flyer));
		workload->flyers[workload->count++] = flyer;
	}
	fclose(file);
}

static void make_phase(struct artwork *artwork, int phase, double radius)
{
	const int side = artwork->side, right = phase % QUARTERS, down = phase / QUARTERS;
	uint8_t *mask = artwork->masks[phase] = xcalloc_aligned(side, artwork->mask_stride);
	for (int y = 0; y < side; y++) {
		for (int x = 0; x < side; x++) {
			double out = hypot(x + 0.5 - radius - (double)right / QUARTERS,
					   y + 0.5 - radius - (double)down / QUARTERS);
			mask[y * artwork->mask_stride + x] =
				(int)(255 * clamp(radius + 0.5 - out, 0, 1));
		}
	}
	for (int colour = 0; colour < COLOURS && artwork->colours[colour]; colour++) {
		uint8_t *sprite = xcalloc_aligned((size_t)side * side, 4);
		artwork->sprites[colour * PHASES + phase] = (uint32_t *)sprite;
		for (int i = 0; i < 4 * side * side; i++)
			sprite[i] = (artwork->colours[colour] >> i % 4 * 8 & 0xff) *
				    mask[i / 4 / side * artwork->mask_stride + i / 4 % side] / 255;
	}
}

void workload_start(struct workload *workload, int argc, char **argv)
{
	if (argc < 5)
		errx(2, "usage: %s CONFIGURATION FORMAT FRAMES paced|flat-out [WAY]", argv[0]);
	int bytes = strcmp(argv[2], "rgb565") == 0 ? 2 : 4;
	*workload = (struct workload){
		.backdrop = surface_create(HEIGHT, bytes),
		.pages = {surface_create(HEIGHT, bytes), surface_create(HEIGHT, bytes)},
		.frames = atoi(argv[3]),
		.paced = strcmp(argv[4], "paced") == 0,
		.way = argc > 5 ? atoi(argv[5]) : -1,
	};
	struct random random = random_seeded(1);
	for (size_t i = 0; i < (size_t)HEIGHT * WIDTH * bytes / 8; i++)
		((uint64_t *)workload->backdrop.pixels)[i] = random_bits(&random);
	read_balls(workload, argv[1]);
	workload->artwork.side = (int)ceil(2 * workload->artwork.radius + 0.75);
	workload->artwork.mask_stride = (workload->artwork.side + 3) & -4;
	for (int phase = 0; phase < PHASES; phase++)
		make_phase(&workload->artwork, phase, workload->artwork.radius);
}

static void fly(float *place, float *speed, float low, float high)
{
	*place += *speed / 60;
	if (*place < low || *place > high)
		*speed = -*speed;
	*place = (float)clamp(*place, low, high);
}

void workload_advance(struct workload *workload)
{
	const float radius = workload->artwork.radius;
	for (struct flyer *it = workload->flyers; it < workload->flyers + workload->count; it++) {
		fly(&it->x, &it->vx, radius, WIDTH - radius - 1);
		fly(&it->y, &it->vy, radius, HEIGHT - radius - 1);
	}
	if (workload->paced)
		usleep(16000);
}

void workload_stamps(const struct workload *workload, struct stamp *stamps)
{
	for (size_t i = 0; i < workload->count; i++) {
		const struct flyer *flyer = &workload->flyers[i];
		unsigned x = (int)((flyer->x - workload->artwork.radius) * QUARTERS);
		unsigned y = (int)((flyer->y - workload->artwork.radius) * QUARTERS);
		stamps[i] = (struct stamp){x / QUARTERS, y / QUARTERS,
					   flyer->colour * PHASES + y % QUARTERS * QUARTERS +
						   x % QUARTERS};
	}
}

static void blend(struct surface target, size_t index, uint32_t sprite)
{
	uint32_t mixed[3];
	for (int i = 0; i < 3; i++)
		mixed[i] = (sprite >> 8 * i & 0xff) +
			   surface_channel(target, index, i) * (255 - (sprite >> 24)) / 255;
	if (target.bytes == 4)
		((uint32_t *)target.pixels)[index] = mixed[2] << 16 | mixed[1] << 8 | mixed[0];
	else
		((uint16_t *)target.pixels)[index] =
			mixed[2] >> 3 << 11 | mixed[1] >> 2 << 5 | mixed[0] >> 3;
}

void workload_draw_plainly(const struct workload *workload, struct surface target,
			   const struct stamp *stamps)
{
	const int side = workload->artwork.side;
	memcpy(target.pixels, workload->backdrop.pixels, (size_t)HEIGHT * target.stride);
	for (const struct stamp *stamp = stamps; stamp < stamps + workload->count; stamp++) {
		const uint32_t *sprite = workload->artwork.sprites[stamp->look];
		for (int y = stamp->y; y < stamp->y + side; y++) {
			for (int x = stamp->x; x < stamp->x + side; x++, sprite++) {
				if (*sprite)
					blend(target, (size_t)y * WIDTH + x, *sprite);
			}
		}
	}
}

void workload_report(struct workload *workload, int ways,
		     double (*time_way)(struct workload *workload, int way, int frames))
{
	int best = workload->way;
	double least = INFINITY;
	for (int way = 0; workload->way < 0 && way < ways; way++) {
		double ms = time_way(workload, way, max_int(workload->frames / 8, 3));
		best = ms < least ? way : best;
		least = lesser(ms, least);
	}
	printf("%.6f %d\n", time_way(workload, best, workload->frames), best);
}
