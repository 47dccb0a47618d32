/* The rows of a form or a menu. */
#include "render/overlay/parts.h"

int row_height(const struct pen *pen)
{
	return pen_scale(pen, 54, pen->sizes.compact ? 18 : 22);
}

static int padding(const struct pen *pen)
{
	return pen_scale(pen, 18, 4);
}

static struct type value_type(const struct pen *pen)
{
	struct type type = pen->sizes.body;
	type.weight = PANGO_WEIGHT_MEDIUM;
	type.tabular = true;
	return type;
}

static int label_width(const struct pen *pen, const struct row *row)
{
	return typesetter_line(pen->typesetter, row->label, pen->sizes.body)->width;
}

/* Room for any usual number is kept, so that nothing moves as one is changed. */
static int value_width(const struct pen *pen, const struct row *row)
{
	int width = typesetter_line(pen->typesetter, row->value, value_type(pen))->width;
	if (!row->adjustable)
		return width;
	return max_int(width, 4 * pen->sizes.body.size) + 2 * row_height(pen);
}

int rows_width(const struct pen *pen, const struct view_panel *panel)
{
	int widest = 0;
	for (size_t i = 0; i < panel->row_count; i++)
		widest = max_int(widest, label_width(pen, &panel->rows[i]) +
						 value_width(pen, &panel->rows[i]));
	return widest + 5 * padding(pen);
}

static void add_chevron(const struct pen *pen, struct rect *value, int index, enum action way)
{
	struct rect area = area_cut_side(value, row_height(pen), way == ACTION_LEFT);
	if (index < 0)
		return;
	pen_arrow(pen, area, way, false, pen->inks.accent);
	sheet_add_target(pen->sheet, area, index, way);
}

static void add_row(const struct pen *pen, const struct view_panel *panel, int index,
		    struct rect area)
{
	const struct row *row = &panel->rows[index];
	bool chosen = index == panel->chosen;
	sheet_add_target(pen->sheet, area, index, ACTION_NONE);
	if (chosen)
		pen_plate(pen, area,
			  (struct item_look){.colour = pen->inks.ground,
					     .edge_colour = pen->inks.accent,
					     .edge_width = pen->sizes.hairline,
					     .radius = pen_scale(pen, 9, 3)});
	pen_cut_start(pen, &area, padding(pen));
	pen_cut_end(pen, &area, row->adjustable ? 0 : padding(pen));
	/* If both cannot be whole, each may have half, and whatever the other leaves. */
	int most = max_int(area.width / 2, area.width - label_width(pen, row) - padding(pen));
	struct rect value = pen_cut_end(pen, &area, min_int(value_width(pen, row), most));
	pen_cut_end(pen, &area, row->adjustable ? 0 : padding(pen));
	uint32_t ink = row->faulty ? pen->inks.warning : pen->inks.ink;
	pen_write(pen, row->label, pen->sizes.body, area, ALIGN_START,
		  chosen || row->faulty ? ink : pen->inks.soft);
	if (row->adjustable) {
		add_chevron(pen, &value, chosen ? index : -1, ACTION_LEFT);
		add_chevron(pen, &value, chosen ? index : -1, ACTION_RIGHT);
	}
	pen_write(pen, row->value, value_type(pen), value,
		  row->adjustable ? ALIGN_CENTRE : ALIGN_END, ink);
}

static void add_scroll_bar(const struct pen *pen, struct rect *area, int first, int shown,
			   int count)
{
	struct rect track = pen_cut_end(pen, area, pen_scale(pen, 6, 2));
	pen_cut_end(pen, area, pen_scale(pen, 12, 3));
	struct item_look look = {.colour = pen->inks.panel_edge, .radius = track.width};
	pen_plate(pen, track, look);
	look.colour = pen->inks.soft;
	pen_plate(pen,
		  area_between(track.x, track.y + track.height * first / count, area_right(track),
			       track.y + track.height * (first + shown) / count),
		  look);
}

void rows_add(const struct pen *pen, const struct view_panel *panel, struct rect area)
{
	int count = (int)panel->row_count, height = row_height(pen);
	int shown = min_int(count, max_int(1, area.height / height));
	int first = clamp_int(panel->chosen - shown / 2, 0, count - shown);
	area.height = shown * height;
	if (shown < count)
		add_scroll_bar(pen, &area, first, shown, count);
	for (int i = first; i < first + shown; i++)
		add_row(pen, panel, i, area_cut_top(&area, height));
}
