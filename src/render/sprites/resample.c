#include "render/sprites/resample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/util.h"

typedef float colour __attribute__((vector_size(4 * sizeof(float))));
typedef uint8_t bytes __attribute__((vector_size(4)));
typedef int32_t integers __attribute__((vector_size(4 * sizeof(int32_t))));

/* The stretch of the source that one new pixel averages. It is never under one source pixel, which
 * makes enlarging bilinear. */
struct footprint {
	double from, to;
	int first, end;
};

static struct footprint footprint_of(int index, int size, int source_size)
{
	double ratio = (double)source_size / size;
	double centre = (index + 0.5) * ratio, half = greater(ratio, 1) / 2;
	double from = greater(centre - half, 0), to = lesser(centre + half, source_size);
	return (struct footprint){from, to, (int)from, (int)ceil(to)};
}

static float weight_of(const struct footprint *footprint, int index)
{
	double length = lesser(index + 1, footprint->to) - greater(index, footprint->from);
	return (float)(length / (footprint->to - footprint->from));
}

static void add_row(colour *sums, const uint32_t *pixels, int count, float weight)
{
	for (int x = 0; x < count; x++) {
		integers channels = __builtin_convertvector((bytes)pixels[x], integers);
		sums[x] += __builtin_convertvector(channels, colour) * weight;
	}
}

uint32_t *resample(const struct picture *picture, int width, int height, struct rect window)
{
	uint32_t *result = xcalloc((size_t)window.width * window.height, sizeof(*result));
	if (width == picture->width && height == picture->height) {
		for (ptrdiff_t y = 0; y < window.height; y++)
			memcpy(result + y * window.width,
			       picture->pixels + (window.y + y) * width + window.x,
			       window.width * sizeof(*result));
		return result;
	}
	colour *sums = xcalloc_aligned(picture->width, sizeof(*sums));
	struct footprint *columns = xcalloc(window.width, sizeof(*columns));
	for (int x = 0; x < window.width; x++)
		columns[x] = footprint_of(window.x + x, width, picture->width);

	for (int y = 0; y < window.height; y++) {
		struct footprint rows = footprint_of(window.y + y, height, picture->height);
		memset(sums, 0, picture->width * sizeof(*sums));
		for (int row = rows.first; row < rows.end; row++)
			add_row(sums, picture->pixels + (size_t)row * picture->width,
				picture->width, weight_of(&rows, row));
		for (int x = 0; x < window.width; x++) {
			colour sum = {0.5F, 0.5F, 0.5F, 0.5F};
			for (int column = columns[x].first; column < columns[x].end; column++)
				sum += sums[column] * weight_of(&columns[x], column);
			result[(size_t)y * window.width + x] = (uint32_t) __builtin_convertvector(
				__builtin_convertvector(sum, integers), bytes);
		}
	}
	free(columns);
	free(sums);
	return result;
}
