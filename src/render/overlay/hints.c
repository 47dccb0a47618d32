/* Key caps, each with what it does. */
#include "render/overlay/parts.h"

static int cap_gap(const struct pen *pen)
{
	return pen_scale(pen, 8, 2);
}

static int text_gap(const struct pen *pen)
{
	return pen_scale(pen, 18, 4);
}

static int hint_gap(const struct pen *pen)
{
	return pen_scale(pen, 40, 9);
}

int hints_height(const struct pen *pen, int rows)
{
	return max_int(0, rows * (pen->sizes.cap_height + cap_gap(pen)) - cap_gap(pen));
}

static int list_pitch(const struct pen *pen)
{
	return max_int(pen->sizes.cap_height + cap_gap(pen),
		       2 * line_height(pen->sizes.body.least));
}

int hints_list_height(const struct pen *pen, int rows)
{
	return max_int(0, rows * list_pitch(pen) - cap_gap(pen));
}

static bool is_arrow(enum action action)
{
	return action >= ACTION_UP && action <= ACTION_RIGHT;
}

/* 0 if the hint has no such cap. */
static int cap_width(const struct pen *pen, const struct hint *hint, int which)
{
	int square = pen->sizes.cap_height;
	if (!is_worded(hint->caps[which]))
		return is_arrow(hint->actions[which]) ? square : 0;
	int words = typesetter_line(pen->typesetter, hint->caps[which], pen->sizes.cap)->width;
	return clamp_int(words + square / 2, square, 4 * square);
}

static int caps_width(const struct pen *pen, const struct hint *hint)
{
	int second = cap_width(pen, hint, 1);
	return cap_width(pen, hint, 0) + (second ? cap_gap(pen) + second : 0);
}

static void add_cap(const struct pen *pen, const struct hint *hint, int which, struct rect area)
{
	if (area_is_empty(area))
		return;
	pen_card(pen, area, pen_scale(pen, 9, 3));
	if (is_worded(hint->caps[which]))
		pen_write(pen, hint->caps[which], pen->sizes.cap, area_grown(area, -2, -1),
			  ALIGN_CENTRE, pen->inks.ink);
	else
		pen_arrow(pen, area, hint->actions[which], true, pen->inks.ink);
	sheet_add_target(pen->sheet, area, -1, hint->actions[which]);
}

static void add_hint(const struct pen *pen, const struct hint *hint, struct rect row, int indent)
{
	int first = cap_width(pen, hint, 0), second = cap_width(pen, hint, 1);
	if (!second)
		sheet_add_target(pen->sheet, row, -1, hint->actions[0]);
	struct rect caps = pen_cut_start(pen, &row, indent);
	/* A lone worded cap in a list is as wide as a pair of arrows. */
	if (!second && is_worded(hint->caps[0]))
		first = max_int(first, min_int(indent, 2 * pen->sizes.cap_height + cap_gap(pen)));
	caps = pen_cut_start(pen, &caps, first + (second ? cap_gap(pen) + second : 0));
	/* Left stays to the left of Right in every language. */
	bool from_left = !pen->look->right_to_left || hint->actions[0] == ACTION_LEFT;
	caps = area_centred(caps, caps.width, pen->sizes.cap_height);
	add_cap(pen, hint, 0, area_cut_side(&caps, first, from_left));
	add_cap(pen, hint, 1, area_cut_side(&caps, second, !from_left));
	pen_cut_start(pen, &row, text_gap(pen));
	pen_write(pen, hint->text, pen->sizes.body, row, ALIGN_START, pen->inks.soft);
}

static int list_indent(const struct pen *pen, const struct hint *hints, size_t count)
{
	int indent = 0;
	for (size_t i = 0; i < count; i++)
		indent = max_int(indent, caps_width(pen, &hints[i]));
	return indent;
}

static int text_width(const struct pen *pen, const struct hint *hint)
{
	return text_gap(pen) + typesetter_line(pen->typesetter, hint->text, pen->sizes.body)->width;
}

int hints_list_width(const struct pen *pen, const struct hint *hints, size_t count)
{
	int widest = 0;
	for (size_t i = 0; i < count; i++)
		widest = max_int(widest, text_width(pen, &hints[i]));
	return list_indent(pen, hints, count) + widest;
}

void hints_add_list(const struct pen *pen, const struct hint *hints, size_t count, struct rect area)
{
	while (count > 0 && hints_height(pen, (int)count) > area.height)
		count--;
	int indent = list_indent(pen, hints, count);
	area = area_between(area.x, area.y - cap_gap(pen) / 2, area_right(area),
			    area_bottom(area) + (cap_gap(pen) + 1) / 2);
	int pitch = min_int(list_pitch(pen), area.height / max_int(1, (int)count));
	for (size_t i = 0; i < count; i++)
		add_hint(pen, &hints[i], area_cut_top(&area, pitch), indent);
}

int hints_row_width(const struct pen *pen, const struct hint *hints, size_t count)
{
	int width = 0;
	for (size_t i = 0; i < count; i++)
		width += (i ? hint_gap(pen) : 0) + caps_width(pen, &hints[i]) +
			 text_width(pen, &hints[i]);
	return width;
}

void hints_add_rows(const struct pen *pen, const struct hint *hints, size_t count, struct rect area)
{
	struct rect row = {0};
	for (size_t i = 0; i < count; i++) {
		int width = hints_row_width(pen, &hints[i], 1);
		if (width > row.width) {
			if (area.height < pen->sizes.cap_height)
				return;
			row = area_cut_top(&area, pen->sizes.cap_height);
			area_cut_top(&area, cap_gap(pen));
		}
		add_hint(pen, &hints[i], pen_cut_start(pen, &row, width),
			 caps_width(pen, &hints[i]));
		pen_cut_start(pen, &row, hint_gap(pen));
	}
}
