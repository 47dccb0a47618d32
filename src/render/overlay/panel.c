/* A dialogue: its title, then text, rows and keys, then any problem, then buttons. */
#include <string.h>

#include "render/overlay/parts.h"

enum {
	LONG_PROSE = 160, /* bytes; a text of more stands beside the rows if there is room */
	FEWEST_ROWS = 3,
	ENOUGH_ROWS = 7,
};

/* The sizes of the parts. Each height includes the gap above it. */
struct plan {
	int width, height; /* within the padding */
	int prose_width;   /* less than the whole if the prose stands beside the rows */
	const struct text *title, *prose;
	int rows, keys, problem, buttons;
	int key_columns;
	bool cramped; /* something had to shrink, scroll or go */
};

static int padding(const struct pen *pen)
{
	return pen_scale(pen, 42, 7);
}

static int gap(const struct pen *pen)
{
	return pen_scale(pen, 22, 3);
}

static int gutter(const struct pen *pen)
{
	return pen_scale(pen, 44, 8);
}

static int with_gap(const struct pen *pen, int height)
{
	return height > 0 ? gap(pen) + height : 0;
}

static struct type title_type(const struct pen *pen)
{
	struct type type = pen->sizes.title;
	type.size = pen_scale(pen, 48, 14);
	return type;
}

static int key_rows(const struct view_panel *panel, int columns)
{
	return ((int)panel->key_count + columns - 1) / columns;
}

static void plan_widths(struct plan *plan, const struct pen *pen, const struct view_panel *panel,
			struct rect room)
{
	int rows = panel->row_count ? max_int(rows_width(pen, panel), pen_scale(pen, 560, 0)) : 0;
	int keys = hints_list_width(pen, panel->keys, panel->key_count);
	bool two_columns = panel->key_count > 5 && room.width > room.height;
	plan->key_columns = two_columns ? 2 : 1;
	if (two_columns)
		keys = 2 * keys + gutter(pen);

	int prose = typesetter_line(pen->typesetter, panel->text, pen->sizes.prose)->width;
	int measure = 32 * pen->sizes.prose.size;
	bool long_prose = is_worded(panel->text) && strlen(panel->text) > LONG_PROSE;
	int beside = min_int(room.width - rows - gutter(pen), measure * 2 / 3);
	if (rows && long_prose && room.width > room.height && beside >= measure / 2) {
		plan->prose_width = beside;
		plan->width = beside + gutter(pen) + rows;
		return;
	}
	int width = max_int(max_int(rows, keys), min_int(prose, measure));
	width = max_int(width,
			typesetter_line(pen->typesetter, panel->title, title_type(pen))->width);
	width = max_int(width, hints_row_width(pen, panel->buttons, panel->button_count));
	width = pen->sizes.compact ? room.width : max_int(width, pen_scale(pen, 560, 0));
	plan->width = plan->prose_width = min_int(width, room.width);
}

/* A form keeps room for a problem, so that its rows stay put when one arises. */
static int problem_height(const struct pen *pen, const struct view_panel *panel, int width)
{
	bool wanted = is_worded(panel->problem);
	for (size_t i = 0; i < panel->row_count; i++)
		wanted |= panel->rows[i].adjustable;
	int size = pen->sizes.label.size;
	return wanted ? (width >= 40 * size ? 1 : 2) * line_height(size) : 0;
}

static struct plan plan_within(const struct pen *pen, const struct view_panel *panel,
			       struct rect room)
{
	struct plan plan = {0};
	room = area_grown(room, -padding(pen), -padding(pen));
	plan_widths(&plan, pen, panel, room);
	struct type heading = title_type(pen);
	plan.title =
		typesetter_fit(pen->typesetter, panel->title, heading, plan.width,
			       max_int(line_height(heading.size), 2 * line_height(heading.least)));
	plan.problem = with_gap(pen, problem_height(pen, panel, plan.width));
	bool one_row = hints_row_width(pen, panel->buttons, panel->button_count) <= plan.width;
	plan.buttons = panel->button_count ? with_gap(pen, hints_height(pen, one_row ? 1 : 2)) : 0;
	int fixed = plan.title->height + plan.problem + plan.buttons;
	int body = room.height - fixed;

	int all_keys = with_gap(pen, hints_list_height(pen, key_rows(panel, plan.key_columns)));
	plan.keys = min_int(all_keys, body);
	body -= plan.keys;
	bool beside = plan.prose_width < plan.width;
	int count = (int)panel->row_count, row = row_height(pen);
	int for_prose =
		body - gap(pen) - (beside ? 0 : with_gap(pen, min_int(count, FEWEST_ROWS) * row));
	/* The keys are what the help is for: its prose goes first. */
	const char *words = for_prose >= line_height(pen->sizes.prose.least) ? panel->text : NULL;
	plan.prose = typesetter_fit(pen->typesetter, words, pen->sizes.prose, plan.prose_width,
				    for_prose);
	if (plan.prose->clipped && panel->key_count)
		plan.prose = typesetter_line(pen->typesetter, NULL, pen->sizes.prose);
	int prose = with_gap(pen, plan.prose->height);
	int shown = min_int(count, (body - gap(pen) - (beside ? 0 : prose)) / row);
	plan.rows = with_gap(pen, shown * row);
	plan.height = fixed + plan.keys + (beside ? max_int(prose, plan.rows) : prose + plan.rows);
	plan.cramped = shown < min_int(count, ENOUGH_ROWS) || plan.keys < all_keys ||
		       (is_worded(panel->text) && plan.prose->size < pen->sizes.prose.size * 7 / 8);
	return plan;
}

/* The next part, without the gap above it. */
static struct rect next_part(const struct pen *pen, struct rect *rest, int height)
{
	struct rect part = area_cut_top(rest, height);
	area_cut_top(&part, gap(pen));
	return part;
}

static void add_keys(const struct pen *pen, const struct view_panel *panel, struct rect area,
		     int columns)
{
	size_t rows = (size_t)key_rows(panel, columns);
	for (int column = 0; column < columns; column++) {
		size_t first = (size_t)column * rows, left = panel->key_count - first;
		size_t count = left < rows ? left : rows;
		hints_add_list(pen, panel->keys + first, count,
			       pen_column(pen, area, columns, gutter(pen), column));
	}
}

static void add_parts(const struct pen *pen, const struct view_panel *panel,
		      const struct plan *plan, struct rect rest)
{
	pen_place(pen, plan->title, area_cut_top(&rest, plan->title->height), ALIGN_START,
		  pen->inks.ink);
	struct rect buttons = area_cut_bottom(&rest, plan->buttons);
	struct rect problem = area_cut_bottom(&rest, plan->problem);
	struct rect keys = area_cut_bottom(&rest, plan->keys);
	struct rect beside = rest, prose = pen_cut_start(pen, &beside, plan->prose_width);
	pen_cut_start(pen, &beside, gutter(pen));
	pen_place(pen, plan->prose, next_part(pen, &prose, with_gap(pen, plan->prose->height)),
		  ALIGN_START, pen->inks.soft);
	if (plan->rows)
		rows_add(pen, panel,
			 next_part(pen, area_is_empty(beside) ? &prose : &beside, plan->rows));
	add_keys(pen, panel, next_part(pen, &keys, plan->keys), plan->key_columns);
	struct type type = pen->sizes.label;
	type.usual = pen->sizes.caption.usual;
	pen_write(pen, panel->problem, type, next_part(pen, &problem, plan->problem), ALIGN_START,
		  pen->inks.warning);
	hints_add_rows(pen, panel->buttons, panel->button_count,
		       next_part(pen, &buttons, plan->buttons));
}

bool panel_fits(const struct pen *pen, const struct view_panel *panel, struct rect room)
{
	return !pen->sizes.compact && !plan_within(pen, panel, room).cramped;
}

void panel_add(const struct pen *pen, const struct view_panel *panel, struct rect room)
{
	struct plan plan = plan_within(pen, panel, room);
	struct rect inside = area_centred(room, plan.width, plan.height);
	pen_card(pen, area_grown(inside, padding(pen), padding(pen)), pen_scale(pen, 18, 5));
	add_parts(pen, panel, &plan, inside);
}
