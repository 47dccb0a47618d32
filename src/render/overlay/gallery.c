/* A page of tiles, each a still of a scene over its title. */
#include "base/hash.h"
#include "render/overlay/image.h"
#include "render/overlay/parts.h"

struct grid {
	struct rect area;
	int columns, rows, gap;
	int picture_height, title_height;
};

/* A still never changes, so a sample tells it from any other. */
static uint64_t still_hash(const struct view_box *box)
{
	uint64_t hash = hash_number(hash_text(box->scenery_version, "still"), box->width);
	hash = hash_number(hash_number(hash, box->height), (double)box->disc_count);
	hash = hash_number(hash, (double)box->marks.count);
	for (size_t i = 0; i < box->disc_count; i += 1 + box->disc_count / 8)
		hash = hash_bytes(hash, &box->discs[i], sizeof(struct disc));
	for (size_t i = 0; i < box->marks.count; i += 1 + box->marks.count / 4)
		hash = hash_bytes(hash, &box->marks.items[i], offsetof(struct shape, picture));
	return hash;
}

/* The balls are drawn as on the screen, by a compositor the size of the tile. */
static cairo_surface_t *still_create(const struct view_box *box, int width, int height,
				     uint32_t ground)
{
	struct rect whole = {0, 0, width, height};
	struct placement place = placement_within(box, whole);
	cairo_surface_t *image = image_create(CAIRO_FORMAT_RGB24, width, height);
	cairo_t *cairo = cairo_create(image);
	paint_colour(cairo, ground, 0);
	cairo_paint(cairo);
	scenery_paint(cairo, box, &place);
	cairo_destroy(cairo);
	cairo_surface_flush(image);

	struct page page = {
		.pixels = cairo_image_surface_get_data(image),
		.stride = (size_t)cairo_image_surface_get_stride(image),
		.width = width,
		.height = height,
		.stale = true,
	};
	pixel_format_from_name("xrgb8888", &page.format);
	struct compositor *compositor = compositor_create(width, height, 0, simd_best());
	compositor_set_backdrop(compositor, whole, (const uint32_t *)page.pixels,
				page.stride / sizeof(uint32_t));
	compositor_draw(compositor,
			&(struct composition){.box = box,
					      .origin = place.origin,
					      .scale = place.scale,
					      .clip = place.area},
			&page);
	compositor_destroy(compositor);
	cairo_surface_mark_dirty(image);
	return image;
}

static void add_still(const struct pen *pen, const struct view_box *box, struct rect room)
{
	struct rect area = area_fitted(room, box->width, box->height);
	int look[] = {area.width, area.height, (int)pen->inks.box};
	uint64_t key = hash_bytes(still_hash(box), look, sizeof(look));
	cairo_surface_t *image = cache_find(pen->cache, key);
	if (!image)
		image = image_keep(pen->cache, key,
				   still_create(box, area.width, area.height, pen->inks.box));
	pen_image(pen, area, image, key, 0);
}

static int ring_width(const struct pen *pen)
{
	return pen_scale(pen, 5, 2);
}

static struct type title_type(const struct pen *pen)
{
	struct type type = pen->sizes.label;
	type.size = pen_scale(pen, 25, 10);
	return type;
}

static void add_tile(const struct pen *pen, const struct grid *grid, const struct tile *tile,
		     struct rect cell, bool chosen)
{
	struct rect picture = area_cut_top(&cell, grid->picture_height);
	int line = pen->sizes.hairline, ring = ring_width(pen);
	struct rect inside = area_grown(picture, -line, -line);
	pen_fill(pen, inside, pen->inks.box);
	if (tile->box && !area_is_empty(inside))
		add_still(pen, tile->box, inside);
	if (chosen)
		pen_outline(pen, area_grown(inside, ring, ring), ring, pen->inks.accent);
	else
		pen_outline(pen, picture, line, pen->inks.line);
	area_cut_top(&cell, 2 * ring - line);
	pen_write(pen, tile->title, title_type(pen), cell, ALIGN_START | ALIGN_TOP,
		  chosen ? pen->inks.ink : pen->inks.soft);
}

/* As many rows as fit with pictures that are not too flat, and no more than are needed. */
static struct grid grid_within(const struct pen *pen, const struct view_gallery *gallery,
			       struct rect area)
{
	struct grid grid = {
		.columns = clamp_int((int)gallery->columns, 1, 12),
		.gap = pen_scale(pen, 26, 8),
		.title_height = 2 * line_height(title_type(pen).size) + 2 * ring_width(pen),
	};
	int width = pen_column(pen, area, grid.columns, grid.gap, 0).width;
	int needed = ((int)gallery->tile_count + grid.columns - 1) / grid.columns;
	int flattest = width * (pen->sizes.compact ? 1 : 2) / (pen->sizes.compact ? 3 : 4);
	grid.rows = clamp_int(area.height / (flattest + grid.title_height), 1, needed);
	grid.picture_height = clamp_int(area.height / grid.rows - grid.title_height, 1,
					area.width > area.height ? width * 5 / 8 : width * 7 / 8);
	grid.area = area_centred(area, area.width,
				 grid.rows * (grid.picture_height + grid.title_height));
	return grid;
}

/* One for each page, or for those near this one if they cannot all fit. */
static void add_dots(const struct pen *pen, struct rect strip, int pages, int page)
{
	int size = strip.height, pitch = 2 * size;
	int shown = min_int(pages, strip.width / pitch);
	int first = clamp_int(page - shown / 2, 0, pages - shown);
	strip = area_centred(strip, shown * pitch, size);
	for (int i = first; i < first + shown; i++)
		pen_plate(pen, area_centred(pen_cut_start(pen, &strip, pitch), size, size),
			  (struct item_look){.colour = i == page ? pen->inks.ink : pen->inks.line,
					     .radius = size});
}

void gallery_add(const struct pen *pen, const struct view_gallery *gallery, struct rect area)
{
	pen_shade(pen, area);
	int count = (int)gallery->tile_count, chosen = min_int((int)gallery->chosen, count - 1);
	struct grid grid = grid_within(pen, gallery, area);
	struct rect dots = {0};
	if (grid.rows * grid.columns < count) {
		dots = area_cut_bottom(&area, pen_scale(pen, 12, 4));
		grid = grid_within(pen, gallery, area);
	}
	int per_page = grid.rows * grid.columns, first = chosen - chosen % per_page;
	int pitch = grid.picture_height + grid.title_height;
	for (int i = first; i < min_int(count, first + per_page); i++) {
		struct rect row = {area.x, grid.area.y + (i - first) / grid.columns * pitch,
				   area.width, pitch};
		struct rect cell = pen_column(pen, row, grid.columns, grid.gap, i % grid.columns);
		add_tile(pen, &grid, &gallery->tiles[i], cell, i == chosen);
		sheet_add_target(pen->sheet, cell, i, ACTION_NONE);
	}
	if (!area_is_empty(dots))
		add_dots(pen, dots, (count + per_page - 1) / per_page, chosen / per_page);
}
