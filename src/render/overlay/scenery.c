/* What stands still in the box, behind the balls. */
#include "base/hash.h"
#include "render/overlay/image.h"
#include "render/overlay/parts.h"

struct scenery {
	const struct view_box *box;
	struct placement place;
};

static void paint_picture(cairo_t *cairo, const struct shape *shape, struct vec corner,
			  struct vec size)
{
	if (size.x < 0.5 || size.y < 0.5)
		return;
	cairo_surface_t *image = image_wrap(shape->picture, CAIRO_FORMAT_ARGB32);
	cairo_save(cairo);
	cairo_translate(cairo, corner.x, corner.y);
	cairo_scale(cairo, size.x / shape->picture->width, size.y / shape->picture->height);
	cairo_set_source_surface(cairo, image, 0, 0);
	cairo_paint_with_alpha(cairo, 1 - shape->transparency);
	cairo_restore(cairo);
	cairo_surface_destroy(image);
}

static void paint_shape(cairo_t *cairo, const struct shape *shape, struct vec from, struct vec to,
			double width)
{
	struct vec corner = vec(lesser(from.x, to.x), lesser(from.y, to.y));
	struct vec size = vec(fabs(to.x - from.x), fabs(to.y - from.y));
	paint_colour(cairo, shape->colour, shape->transparency);
	cairo_set_line_width(cairo, greater(width, 1));
	switch (shape->kind) {
	case SHAPE_LINE:
		cairo_move_to(cairo, from.x, from.y);
		cairo_line_to(cairo, to.x, to.y);
		cairo_stroke(cairo);
		break;
	case SHAPE_RECT:
		paint_rounded_path(cairo, corner, size, width);
		cairo_fill(cairo);
		break;
	case SHAPE_RING:
		cairo_arc(cairo, from.x, from.y, vec_length(size), 0, 2 * M_PI);
		cairo_stroke(cairo);
		break;
	case SHAPE_PICTURE:
		paint_picture(cairo, shape, corner, size);
		break;
	}
}

void scenery_paint(cairo_t *cairo, const struct view_box *box, const struct placement *place)
{
	double left, top, right, bottom;
	cairo_clip_extents(cairo, &left, &top, &right, &bottom);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	for (size_t i = 0; i < box->scenery.count; i++) {
		const struct shape *shape = &box->scenery.items[i];
		struct vec from = vec_step(place->origin, vec(shape->x1, shape->y1), place->scale);
		struct vec to = vec_step(place->origin, vec(shape->x2, shape->y2), place->scale);
		double width = shape->width * place->scale;
		double reach =
			width + 1 + (shape->kind == SHAPE_RING ? vec_length(vec_sub(to, from)) : 0);
		if (greater(from.y, to.y) + reach >= top && lesser(from.y, to.y) - reach <= bottom)
			paint_shape(cairo, shape, from, to, width);
	}
}

static void paint_item(cairo_t *cairo, const struct item *item)
{
	const struct scenery *scenery = item->subject;
	scenery_paint(cairo, scenery->box, &scenery->place);
}

void scenery_add(const struct pen *pen, const struct view_box *box, const struct placement *place)
{
	if (!box->scenery.count)
		return;
	uint64_t hash = hash_number(hash_text(box->scenery_version, "scenery"), place->scale);
	hash = hash_bytes(hash, &place->origin, sizeof(place->origin));
	struct scenery *scenery = cache_find(pen->cache, hash);
	if (!scenery)
		scenery = cache_add(pen->cache, hash, g_new(struct scenery, 1), g_free);
	*scenery = (struct scenery){box, *place};
	sheet_add(pen->sheet, &(struct item){.paint = paint_item,
					     .subject = scenery,
					     .content = hash,
					     .area = place->area});
}
