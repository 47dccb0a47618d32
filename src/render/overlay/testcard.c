/* The card for bringing up a panel. Its colours are fixed, and no theme or language moves it. */
#include "render/overlay/parts.h"

enum {
	GROUND = 0x303030,
	BLACK = 0x000000,
	WHITE = 0xffffff,
	SWEEP = 0xc0c0c0,
	LEVELS = 256,
};

static void paint_circle(cairo_t *cairo, const struct item *item)
{
	double radius = item->area.width / 2.0;
	cairo_arc(cairo, item->area.x + radius, item->area.y + radius,
		  radius - item->look.edge_width / 2.0, 0, 2 * M_PI);
	cairo_set_line_width(cairo, item->look.edge_width);
	paint_colour(cairo, WHITE, 0);
	cairo_stroke(cairo);
}

/* Every level in turn, so that the panel's own depth shows as steps. */
static void paint_ramp(cairo_t *cairo, const struct item *item)
{
	double left, top, right, bottom;
	cairo_clip_extents(cairo, &left, &top, &right, &bottom);
	for (int level = 0; level < LEVELS; level++) {
		int from = item->area.x + item->area.width * level / LEVELS;
		int to = item->area.x + item->area.width * (level + 1) / LEVELS;
		if (to <= left || from >= right)
			continue;
		paint_colour(cairo, item->look.colour & (uint32_t)level * 0x010101, 0);
		cairo_rectangle(cairo, from, top, to - from, bottom - top);
		cairo_fill(cairo);
	}
}

static void add_ramps(const struct pen *pen, struct rect area)
{
	static const uint32_t channels[] = {0xff0000, 0x00ff00, 0x0000ff, WHITE};
	int height = area.height / (int)LENGTH(channels);
	for (size_t i = 0; i < LENGTH(channels); i++)
		sheet_add(pen->sheet, &(struct item){.paint = paint_ramp,
						     .area = area_cut_top(&area, height),
						     .look.colour = channels[i],
						     .whole_pixels = true});
}

/* Each is named on itself, so that swapped channels show at a glance. */
static void add_bars(const struct pen *pen, const struct view_testcard *card, struct rect area)
{
	static const uint32_t colours[] = {WHITE,    0xffff00, 0x00ffff, 0x00ff00,
					   0xff00ff, 0xff0000, 0x0000ff, BLACK};
	int columns = area.width >= 8 * 7 * pen->sizes.cap.least ? 8 : 4;
	int height = area.height * columns / 8;
	for (int i = 0; i < 8; i++) {
		int top = area.y + i / columns * height;
		struct rect bar = area_between(area.x + area.width * (i % columns) / columns, top,
					       area.x + area.width * (i % columns + 1) / columns,
					       top + height);
		pen_fill(pen, bar, colours[i]);
		pen_write(pen, card->bar_names[i], pen->sizes.cap,
			  area_cut_bottom(&bar, max_int(height * 2 / 5, 12)), ALIGN_CENTRE,
			  colour_contrast(colours[i], BLACK) > 4.5 ? BLACK : WHITE);
	}
}

static void add_up(const struct pen *pen, const char *up, struct rect area)
{
	const struct text *text = typesetter_line(pen->typesetter, up, pen->sizes.heading);
	area = area_centred(area, area.height + text->width + text->size / 2, area.height);
	pen_fill(pen, area, BLACK);
	pen_arrow(pen, pen_cut_start(pen, &area, area.height), ACTION_UP, true, WHITE);
	pen_place(pen, text, area, ALIGN_START, WHITE);
}

static void add_lines(const struct pen *pen, const struct view_testcard *card, struct rect area)
{
	pen_fill(pen, area, BLACK);
	area = area_grown(area, -pen_scale(pen, 24, 4), -pen_scale(pen, 14, 2));
	struct type type = pen->sizes.label;
	type.tabular = true;
	type.size =
		clamp_int(area.height / (int)LENGTH(card->lines) * 4 / 5, type.least, type.size);
	type.least = type.size;
	for (size_t i = 0; i < LENGTH(card->lines); i++) {
		const struct text *text = typesetter_fit(pen->typesetter, card->lines[i], type,
							 area.width, 2 * line_height(type.size));
		if (text->height > area.height)
			return;
		pen_place(pen, text, area_cut_top(&area, text->height), ALIGN_START, WHITE);
	}
}

void testcard_add(const struct pen *pen, const struct view_testcard *card, struct rect screen)
{
	pen_fill(pen, screen, GROUND);
	struct rect sweep = area_grown(screen, -1, -1);
	int thickness = pen_scale(pen, 24, 5);
	area_cut_side(&sweep, (int)(clamp(card->sweep, 0, 1) * (sweep.width - thickness)), true);
	pen_fill(pen, area_cut_side(&sweep, thickness, true), SWEEP);
	pen_outline(pen, screen, 1, WHITE);
	int side = min_int(screen.width, screen.height), gap = pen_scale(pen, 24, 3);
	struct rect circle = area_centred(screen, side, side);
	sheet_add(pen->sheet, &(struct item){.paint = paint_circle,
					     .area = circle,
					     .look.edge_width = pen_scale(pen, 3, 1)});

	/* Within the circle where there is room, and over it on a small panel. */
	struct rect rest = pen->sizes.compact ? area_grown(screen, -screen.width / 20, -8)
					      : area_centred(screen, side * 7 / 10, side * 7 / 10);
	int up = pen_scale(pen, 80, 24);
	if (pen->sizes.compact)
		area_cut_top(&rest, up + gap);
	add_up(pen, card->up, (struct rect){rest.x, rest.y - gap - up, rest.width, up});
	int height = rest.height;
	add_bars(pen, card, area_cut_top(&rest, height / 4));
	add_ramps(pen, area_cut_top(&rest, height / 7 / 4 * 4));
	add_lines(pen, card, rest);
}
