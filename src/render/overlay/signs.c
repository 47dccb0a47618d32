/* What floats over the box: the banner, the notice, the rates and the pointer. */
#include "render/overlay/parts.h"

/* A plate that just holds the words. Only its size is set. */
struct sign {
	const struct text *text;
	int width, height;
};

static struct sign sign_fit(const struct pen *pen, const char *words, struct type type,
			    struct rect room)
{
	int across = type.size * 2 / 3, down = type.size / 3;
	type.usual = pen->sizes.caption.usual;
	const struct text *text = typesetter_fit(pen->typesetter, words, type,
						 room.width - 2 * across, room.height - 2 * down);
	return (struct sign){text, text->width + 2 * across, text->height + 2 * down};
}

static void sign_add(const struct pen *pen, struct sign sign, struct rect area, uint32_t colour)
{
	pen_card(pen, area, max_int(3, sign.text->size / 3));
	pen_place(pen, sign.text, area, ALIGN_CENTRE, colour);
}

static int sign_gap(const struct pen *pen)
{
	return pen_scale(pen, 16, 3);
}

void rates_add(const struct pen *pen, const char *words, struct rect *room)
{
	struct type type = pen->sizes.label;
	type.size = pen_scale(pen, 22, type.least);
	type.tabular = true;
	struct sign sign = sign_fit(pen, words, type, *room);
	struct rect strip = area_cut_top(room, sign.height);
	area_cut_top(room, sign_gap(pen));
	sign_add(pen, sign, pen_cut_end(pen, &strip, sign.width), pen->inks.soft);
}

void notice_add(const struct pen *pen, const char *words, struct rect *room)
{
	struct type type = pen->sizes.heading;
	type.tabular = true;
	struct rect limit = *room;
	struct sign sign = sign_fit(pen, words, type,
				    area_cut_top(&limit, max_int(limit.height / 2, 5 * type.size)));
	struct rect strip = area_cut_top(room, sign.height);
	area_cut_top(room, sign_gap(pen));
	sign_add(pen, sign, area_centred(strip, sign.width, sign.height), pen->inks.ink);
}

void banner_add(const struct pen *pen, const char *words, struct rect box, struct rect room)
{
	struct type type = pen->sizes.title;
	type.size = type.size * 7 / 8;
	/* One line reads best, and is worth a smaller size. */
	int whole = typesetter_line(pen->typesetter, words, type)->width + 2 * type.size;
	if (whole > room.width)
		type.size = max_int(type.size * room.width / whole, pen->sizes.caption.size);
	struct sign sign = sign_fit(pen, words, type, room);
	struct rect area = area_centred(box, sign.width, sign.height);
	area.y = max_int(area.y, room.y);
	sign_add(pen, sign, area, pen->inks.ink);
}

/* White with a black edge, to be seen over anything. */
static void paint_pointer(cairo_t *cairo, const struct item *item)
{
	static const struct vec outline[] = {{0, 0},       {0, 0.86},    {0.21, 0.68}, {0.35, 1},
					     {0.50, 0.93}, {0.36, 0.62}, {0.63, 0.62}};
	for (size_t i = 0; i < LENGTH(outline); i++)
		cairo_line_to(cairo, item->look.x + outline[i].x * item->look.radius,
			      item->look.y + outline[i].y * item->look.radius);
	cairo_close_path(cairo);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	cairo_set_line_width(cairo, 2 * item->look.edge_width);
	paint_colour(cairo, 0, 0);
	cairo_stroke_preserve(cairo);
	paint_colour(cairo, 0xffffff, 0);
	cairo_fill(cairo);
}

void pointer_add(const struct pen *pen, struct vec at)
{
	int size = pen_scale(pen, 36, 13), edge = pen->sizes.hairline;
	struct rect area = {(int)clamp(at.x, 0, MAX_SCREEN_SIDE),
			    (int)clamp(at.y, 0, MAX_SCREEN_SIDE), size * 2 / 3, size};
	sheet_add(pen->sheet,
		  &(struct item){
			  .paint = paint_pointer,
			  .area = area_grown(area, edge + 1, edge + 1),
			  .look = {.x = area.x, .y = area.y, .radius = size, .edge_width = edge},
		  });
}
