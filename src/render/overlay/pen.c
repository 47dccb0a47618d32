#include "render/overlay/pen.h"

#include "base/hash.h"

void paint_colour(cairo_t *cairo, uint32_t colour, double transparency)
{
	cairo_set_source_rgba(cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
			      (colour & 0xff) / 255.0, 1 - transparency);
}

void paint_rounded_path(cairo_t *cairo, struct vec corner, struct vec size, double radius)
{
	radius = lesser(radius, lesser(size.x, size.y) / 2);
	if (radius <= 0) {
		cairo_rectangle(cairo, corner.x, corner.y, size.x, size.y);
		return;
	}
	double left = corner.x + radius, right = corner.x + size.x - radius;
	double top = corner.y + radius, bottom = corner.y + size.y - radius;
	cairo_new_sub_path(cairo);
	cairo_arc(cairo, right, bottom, radius, 0, M_PI_2);
	cairo_arc(cairo, left, bottom, radius, M_PI_2, M_PI);
	cairo_arc(cairo, left, top, radius, M_PI, 3 * M_PI_2);
	cairo_arc(cairo, right, top, radius, 3 * M_PI_2, 2 * M_PI);
	cairo_close_path(cairo);
}

struct rect pen_column(const struct pen *pen, struct rect area, int count, int gap, int index)
{
	int width = (area.width - (count - 1) * gap) / count;
	pen_cut_start(pen, &area, index * (width + gap));
	return pen_cut_start(pen, &area, width);
}

static void paint_line(cairo_t *cairo, const struct item *item)
{
	paint_colour(cairo, item->look.colour, 0);
	text_line_show(cairo, item->subject, item->look.x, item->look.y);
}

static int aligned_x(const struct pen *pen, struct rect room, int width, unsigned align)
{
	unsigned across = align & ~(unsigned)ALIGN_TOP;
	if (across == ALIGN_CENTRE)
		return room.x + (room.width - width) / 2;
	bool right = across == ALIGN_RIGHT ||
		     across == (pen->look->right_to_left ? ALIGN_START : ALIGN_END);
	return right ? area_right(room) - width : room.x;
}

void pen_place(const struct pen *pen, const struct text *text, struct rect room, unsigned align,
	       uint32_t colour)
{
	int top = room.y + (align & ALIGN_TOP ? 0 : (room.height - text->height) / 2);
	int paragraph = (int)pen->sheet->count;
	/* Italic tails and tall accents overhang their line in any well-set text. */
	int overhang = text->size / 4 + 1;
	for (int i = 0; i < text->line_count; i++) {
		const struct text_line *line = &text->lines[i];
		int x = aligned_x(pen, room, line->width, align);
		int y = top + i * text->pitch + text->ascent;
		struct rect ink = line->ink;
		ink.x += x;
		ink.y += y;
		sheet_add(pen->sheet,
			  &(struct item){
				  .paint = paint_line,
				  .subject = line,
				  .content = hash_number(text->hash, i),
				  .area = area_grown(ink, 1, 1),
				  .look = {.colour = colour, .x = x, .y = y},
				  .paragraph = paragraph,
				  .ink = ink,
				  .misfit = text->clipped ||
					    !area_holds(area_grown(room, overhang, overhang), ink),
			  });
	}
}

void pen_write(const struct pen *pen, const char *words, struct type type, struct rect room,
	       unsigned align, uint32_t colour)
{
	pen_place(pen, typesetter_fit(pen->typesetter, words, type, room.width, room.height), room,
		  align, colour);
}

static void paint_fill(cairo_t *cairo, const struct item *item)
{
	paint_colour(cairo, item->look.colour, 0);
	cairo_paint(cairo);
}

void pen_fill(const struct pen *pen, struct rect area, uint32_t colour)
{
	sheet_add(pen->sheet, &(struct item){.paint = paint_fill,
					     .area = area,
					     .look.colour = colour,
					     .whole_pixels = true});
}

void pen_outline(const struct pen *pen, struct rect area, int width, uint32_t colour)
{
	pen_fill(pen, area_cut_top(&area, width), colour);
	pen_fill(pen, area_cut_bottom(&area, width), colour);
	pen_fill(pen, area_cut_side(&area, width, true), colour);
	pen_fill(pen, area_cut_side(&area, width, false), colour);
}

static void paint_plate(cairo_t *cairo, const struct item *item)
{
	const struct item_look *look = &item->look;
	double inset = look->edge_width / 2;
	paint_rounded_path(cairo, vec(item->area.x + inset, item->area.y + inset),
			   vec(item->area.width - 2 * inset, item->area.height - 2 * inset),
			   look->radius - inset);
	paint_colour(cairo, look->colour, look->transparency);
	cairo_fill_preserve(cairo);
	paint_colour(cairo, look->edge_colour, 0);
	cairo_set_line_width(cairo, look->edge_width);
	cairo_stroke(cairo);
}

void pen_plate(const struct pen *pen, struct rect area, struct item_look look)
{
	sheet_add(pen->sheet, &(struct item){.paint = paint_plate, .area = area, .look = look});
}

void pen_card(const struct pen *pen, struct rect area, int radius)
{
	pen_plate(pen, area,
		  (struct item_look){.colour = pen->inks.panel,
				     .edge_colour = pen->inks.panel_edge,
				     .edge_width = pen->sizes.hairline,
				     .radius = radius});
}

void pen_shade(const struct pen *pen, struct rect area)
{
	if (!pen->look->background || area_is_empty(area))
		return;
	pen_plate(pen, area_grown(area, pen_scale(pen, 22, 3), pen_scale(pen, 12, 1)),
		  (struct item_look){.colour = pen->inks.ground,
				     .transparency = 0.18f,
				     .radius = pen_scale(pen, 14, 3)});
}

static void paint_arrow(cairo_t *cairo, const struct item *item)
{
	static const struct vec ways[] = {[ACTION_UP] = {0, -1},
					  [ACTION_DOWN] = {0, 1},
					  [ACTION_LEFT] = {-1, 0},
					  [ACTION_RIGHT] = {1, 0}};
	struct vec way = ways[item->look.x];
	bool shaft = item->look.y;
	double side = min_int(item->area.width, item->area.height);
	double width = greater(1, round(side / 20)), reach = greater(3.5, side * 0.18);
	/* The shaft lies on whole pixels. */
	cairo_translate(cairo, item->area.x + floor((item->area.width - width) / 2) + width / 2,
			item->area.y + floor((item->area.height - width) / 2) + width / 2);
	cairo_transform(cairo, &(cairo_matrix_t){way.x, way.y, -way.y, way.x, 0, 0});
	double barb = reach * 0.8, tip = shaft ? reach : barb / 2;
	cairo_move_to(cairo, tip - barb, -barb);
	cairo_line_to(cairo, tip, 0);
	cairo_line_to(cairo, tip - barb, barb);
	if (shaft) {
		cairo_move_to(cairo, tip, 0);
		cairo_line_to(cairo, -reach, 0);
	}
	cairo_set_line_width(cairo, width);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	paint_colour(cairo, item->look.colour, 0);
	cairo_stroke(cairo);
}

void pen_arrow(const struct pen *pen, struct rect area, enum action way, bool shaft,
	       uint32_t colour)
{
	sheet_add(pen->sheet,
		  &(struct item){.paint = paint_arrow,
				 .area = area,
				 .look = {.colour = colour, .x = (int)way, .y = shaft}});
}

static void paint_image(cairo_t *cairo, const struct item *item)
{
	cairo_set_source_surface(cairo, (cairo_surface_t *)item->subject, item->area.x,
				 item->area.y);
	cairo_paint_with_alpha(cairo, 1 - item->look.transparency);
}

void pen_image(const struct pen *pen, struct rect area, cairo_surface_t *image, uint64_t content,
	       float transparency)
{
	sheet_add(pen->sheet, &(struct item){.paint = paint_image,
					     .subject = image,
					     .content = content,
					     .area = area,
					     .look.transparency = transparency,
					     .whole_pixels = true});
}
