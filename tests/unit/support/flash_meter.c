#include "flash_meter.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/util.h"

enum {
	PATCH = 8,  /* pixels each way, which are averaged */
	STRIDE = 2, /* patches from one field to the next */
};

enum kind {
	LUMINANCE,
	REDNESS,
	KINDS
};

/* A value that is scaled so that a change of 1 counts. */
struct signal {
	float low, high;  /* since the latest change */
	int direction;    /* of that change */
	uint64_t changes; /* a bit for each frame, with the latest lowest */
};

struct patch {
	float red, green, blue;
	struct signal own[KINDS];
	struct signal field[KINDS]; /* of the field whose corner this is */
};

struct flash_meter {
	int columns, rows, frames_per_second;
	bool started;
	float linear[256];
	uint32_t *row;
	struct patch *patches;
};

struct flash_meter *flash_meter_create(int width, int height, int frames_per_second)
{
	assert(width % (3 * STRIDE * PATCH) == 0 && height % (3 * STRIDE * PATCH) == 0);
	assert(frames_per_second < 64);
	struct flash_meter *meter = xcalloc(1, sizeof(*meter));
	*meter = (struct flash_meter){width / PATCH, height / PATCH, frames_per_second,
				      .started = false};
	for (int i = 0; i < 256; i++) {
		double level = i / 255.0;
		level = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
		meter->linear[i] = (float)level / (PATCH * PATCH);
	}
	meter->row = xcalloc((size_t)width, sizeof(*meter->row));
	meter->patches = xcalloc((size_t)meter->columns * meter->rows, sizeof(*meter->patches));
	return meter;
}

void flash_meter_destroy(struct flash_meter *meter)
{
	free(meter->row);
	free(meter->patches);
	free(meter);
}

static void average_patches(struct flash_meter *meter, const struct page *page)
{
	for (int y = 0; y < page->height; y++) {
		page_read_row(page, y, meter->row);
		const uint32_t *pixel = meter->row;
		for (int column = 0; column < meter->columns; column++) {
			struct patch *patch = &meter->patches[y / PATCH * meter->columns + column];
			float red = 0, green = 0, blue = 0;
			for (int i = 0; i < PATCH; i++, pixel++) {
				red += meter->linear[*pixel >> 16 & 0xff];
				green += meter->linear[*pixel >> 8 & 0xff];
				blue += meter->linear[*pixel & 0xff];
			}
			patch->red += red;
			patch->green += green;
			patch->blue += blue;
		}
	}
}

static void follow(const struct flash_meter *meter, struct signal *signal, float value)
{
	if (!meter->started || value < signal->low)
		signal->low = value;
	if (!meter->started || value > signal->high)
		signal->high = value;
	bool rose = signal->direction <= 0 && value - signal->low >= 1;
	bool fell = signal->direction >= 0 && signal->high - value >= 1;
	signal->changes = signal->changes << 1 | (rose || fell);
	if (rose || fell) {
		signal->direction = rose ? 1 : -1;
		signal->low = signal->high = value;
	}
}

static void follow_patch(const struct flash_meter *meter, struct patch *patch)
{
	float luminance = 0.2126f * patch->red + 0.7152f * patch->green + 0.0722f * patch->blue;
	bool saturated = patch->red >= 0.8f * (patch->red + patch->green + patch->blue);
	float redness = saturated ? 320 * (patch->red - patch->green - patch->blue) : 0;
	patch->red = patch->green = patch->blue = 0;
	/* A change counts only if its darker side is under 0.8. */
	follow(meter, &patch->own[LUMINANCE], (float)lesser(luminance, 0.9) / 0.1f);
	follow(meter, &patch->own[REDNESS], redness / 20);
}

/* Returns its changes in the last second. */
static int follow_field(const struct flash_meter *meter, struct patch *corner, enum kind kind)
{
	int columns = meter->columns / 3, rows = meter->rows / 3, sum = 0;
	for (int y = 0; y < rows; y++)
		for (int x = 0; x < columns; x++)
			sum += corner[y * meter->columns + x].own[kind].direction;
	/* A patch that turns moves the sum by 2. */
	follow(meter, &corner->field[kind], (float)sum / 2 / (0.25f * (float)(columns * rows)));
	return __builtin_popcountll(corner->field[kind].changes << (64 - meter->frames_per_second));
}

double flash_meter_add(struct flash_meter *meter, const struct page *page)
{
	average_patches(meter, page);
	for (int i = 0; i < meter->columns * meter->rows; i++)
		follow_patch(meter, &meter->patches[i]);
	int most = 0;
	for (int top = 0; top <= meter->rows / 3 * 2; top += STRIDE) {
		for (int left = 0; left <= meter->columns / 3 * 2; left += STRIDE) {
			struct patch *corner = &meter->patches[top * meter->columns + left];
			most = max_int(most, follow_field(meter, corner, LUMINANCE));
			most = max_int(most, follow_field(meter, corner, REDNESS));
		}
	}
	meter->started = true;
	return most / 2.0;
}
