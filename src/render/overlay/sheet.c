#include "render/overlay/sheet.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"

enum {
	BAND_ROWS = 64,
	MAX_CHANGES = 32,
	NEAR = 24, /* pixels: changes as close as a chart's bars are cheaper to paint as one */
};

/* Areas that do not meet. */
struct changes {
	size_t count;
	struct rect areas[MAX_CHANGES];
};

void sheet_finish(struct sheet *sheet)
{
	free(sheet->items);
	free(sheet->targets);
	free(sheet->painted.items);
	free(sheet->wanted.items);
	*sheet = (struct sheet){0};
}

void sheet_clear(struct sheet *sheet)
{
	sheet->count = 0;
	sheet->target_count = 0;
}

void sheet_add(struct sheet *sheet, const struct item *item)
{
	if (area_is_empty(item->area))
		return;
	sheet->items = xgrow(sheet->items, &sheet->capacity, sheet->count + 1, sizeof(*item));
	sheet->items[sheet->count++] = *item;
}

void sheet_add_target(struct sheet *sheet, struct rect area, int item, enum action action)
{
	sheet->targets = xgrow(sheet->targets, &sheet->target_capacity, sheet->target_count + 1,
			       sizeof(struct target));
	sheet->targets[sheet->target_count++] = (struct target){area, item, action};
}

void sheet_drop_texts(struct sheet *sheet, struct rect area)
{
	size_t kept = 0;
	for (size_t i = 0; i < sheet->count; i++) {
		if (!area_meets(sheet->items[i].ink, area))
			sheet->items[kept++] = sheet->items[i];
	}
	sheet->count = kept;
}

struct rect sheet_extent(const struct sheet *sheet)
{
	struct rect extent = {0};
	for (size_t i = 0; i < sheet->count; i++)
		extent = area_around(extent, sheet->items[i].area);
	return extent;
}

const struct target *sheet_target_at(const struct sheet *sheet, struct vec pixel)
{
	for (size_t i = sheet->target_count; i-- > 0;) {
		if (area_holds_point(sheet->targets[i].area, pixel))
			return &sheet->targets[i];
	}
	return NULL;
}

size_t sheet_text_faults(const struct sheet *sheet, struct rect screen)
{
	size_t faults = 0;
	for (size_t i = 0; i < sheet->count; i++) {
		const struct item *item = &sheet->items[i];
		if (area_is_empty(item->ink))
			continue;
		bool faulty = item->misfit || !area_holds(screen, item->ink);
		for (size_t j = 0; j < i && !faulty; j++)
			faulty = sheet->items[j].paragraph != item->paragraph &&
				 area_meets(sheet->items[j].ink, item->ink);
		faults += faulty;
	}
	return faults;
}

static void take_prints(struct prints *prints, const struct sheet *sheet)
{
	prints->items = xgrow(prints->items, &prints->capacity, sheet->count, sizeof(struct print));
	prints->count = sheet->count;
	for (size_t i = 0; i < sheet->count; i++) {
		const struct item *item = &sheet->items[i];
		uint64_t hash = hash_bytes(item->content, &item->paint, sizeof(item->paint));
		hash = hash_bytes(hash, &item->look, sizeof(item->look));
		hash = hash_bytes(hash, &item->area, sizeof(item->area));
		prints->items[i] = (struct print){hash, item->area};
	}
}

static void changes_add(struct changes *changes, struct rect area)
{
	if (area_is_empty(area))
		return;
	for (size_t i = 0; i < changes->count;) {
		if (changes->count == MAX_CHANGES ||
		    area_meets(changes->areas[i], area_grown(area, NEAR, NEAR))) {
			area = area_around(area, changes->areas[i]);
			changes->areas[i] = changes->areas[--changes->count];
			i = 0;
		} else {
			i++;
		}
	}
	changes->areas[changes->count++] = area;
}

/* Items that keep their order are unchanged; all others, old and new, need painting over. */
static void compare(struct changes *changes, const struct prints *old, const struct prints *new,
		    struct rect limits)
{
	size_t next = 0;
	for (size_t i = 0; i < new->count; i++) {
		size_t match = next;
		while (match < old->count && old->items[match].hash != new->items[i].hash)
			match++;
		if (match == old->count) {
			changes_add(changes, area_common(new->items[i].area, limits));
			continue;
		}
		for (; next < match; next++)
			changes_add(changes, area_common(old->items[next].area, limits));
		next++;
	}
	for (; next < old->count; next++)
		changes_add(changes, area_common(old->items[next].area, limits));
}

cairo_surface_t *sheet_band_create(int width)
{
	cairo_surface_t *band = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, BAND_ROWS);
	if (cairo_surface_status(band) != CAIRO_STATUS_SUCCESS)
		abort();
	return band;
}

static void clip_to(cairo_t *cairo, struct rect area)
{
	cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
	cairo_clip(cairo);
}

/*
 * Cairo shades the edge of a curve a little differently when a clip crosses it. So bands lie on a
 * fixed grid, and curves are painted whole within one, though only `part` is then used.
 */
static void paint_band(const struct sheet *sheet, cairo_surface_t *band, int top, struct rect part)
{
	cairo_t *cairo = cairo_create(band);
	cairo_translate(cairo, 0, -top);
	cairo_save(cairo);
	clip_to(cairo, part);
	cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
	cairo_paint(cairo);
	cairo_restore(cairo);
	for (size_t i = 0; i < sheet->count; i++) {
		const struct item *item = &sheet->items[i];
		if (!area_meets(item->area, part))
			continue;
		cairo_save(cairo);
		clip_to(cairo, item->whole_pixels ? area_common(item->area, part) : item->area);
		item->paint(cairo, item);
		cairo_restore(cairo);
	}
	cairo_destroy(cairo);
	cairo_surface_flush(band);
}

bool sheet_paint(struct sheet *sheet, cairo_surface_t *band, struct rect limits, bool everything,
		 sheet_output *output, void *data)
{
	struct changes changes;
	changes.count = 0;
	take_prints(&sheet->wanted, sheet);
	if (everything)
		changes_add(&changes, limits);
	else
		compare(&changes, &sheet->painted, &sheet->wanted, limits);
	struct prints spare = sheet->painted;
	sheet->painted = sheet->wanted;
	sheet->wanted = spare;

	const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(band);
	size_t stride = (size_t)cairo_image_surface_get_stride(band) / sizeof(*pixels);
	for (size_t i = 0; i < changes.count; i++) {
		struct rect area = changes.areas[i];
		for (int top = area.y - area.y % BAND_ROWS; top < area_bottom(area);
		     top += BAND_ROWS) {
			struct rect part = area_common(
				area, (struct rect){area.x, top, area.width, BAND_ROWS});
			paint_band(sheet, band, top, part);
			output(data, part, pixels + (size_t)(part.y - top) * stride + part.x,
			       stride);
		}
	}
	return changes.count > 0;
}
