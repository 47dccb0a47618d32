#include "render/overlay/layout.h"

#include "render/overlay/parts.h"

struct placement placement_within(const struct view_box *box, struct rect room)
{
	double scale = lesser(room.width / box->width, room.height / box->height);
	struct vec size = vec(box->width * scale, box->height * scale);
	struct vec origin =
		vec(room.x + (room.width - size.x) / 2, room.y + (room.height - size.y) / 2);
	/* A rounding error must not add a row of pixels. */
	double slack = 1e-6;
	struct rect area = area_between((int)floor(origin.x + slack), (int)floor(origin.y + slack),
					(int)ceil(origin.x + size.x - slack),
					(int)ceil(origin.y + size.y - slack));
	return (struct placement){origin, scale, area_common(area, room)};
}

/* A television may crop the edges; a small panel does not, and has no pixels to spare. */
static struct rect frame_of(const struct pen *pen, struct rect screen, struct vec drift)
{
	int across = pen_scale(pen, 30, 7), down = pen_scale(pen, 24, 6);
	if (!pen->sizes.compact) {
		bool wide = screen.width >= screen.height;
		across = (int)lround(screen.width * (wide ? 0.0365 : 0.05));
		down = (int)lround(screen.height * (wide ? 0.05 : 0.0365));
	}
	struct rect frame = area_grown(screen, -across, -down);
	int reach = pen_scale(pen, 6, 2);
	frame.x += (int)lround(clamp(drift.x, -1, 1) * reach);
	frame.y += (int)lround(clamp(drift.y, -1, 1) * reach);
	return frame;
}

static int words_height(const struct pen *pen, int caption_lines)
{
	const struct type *caption = &pen->sizes.caption;
	return title_height(&pen->sizes) +
	       max_int(caption_lines * line_height(caption->size),
		       (caption_lines + 1) * line_height(caption->least));
}

/*
 * A caption longer than any in a story is the venue's, and stays for the whole scene. So the box
 * can give up room to it, up to a third of the frame, and still never move.
 */
static int scene_words_height(const struct pen *pen, const struct view *view, struct rect room,
			      int caption_lines)
{
	int usual = words_height(pen, caption_lines);
	struct type type = pen->sizes.caption;
	if (!is_worded(view->caption) || g_utf8_strlen(view->caption, -1) <= type.usual)
		return usual;
	type.size = pen->sizes.label.size;
	const struct text *text =
		typesetter_fit(pen->typesetter, view->caption, type, room.width, room.height / 3);
	return max_int(usual, title_height(&pen->sizes) + text->height);
}

static int row_gap(const struct pen *pen)
{
	return pen_scale(pen, 32, 4);
}

static struct rect box_within(const struct view *view, struct rect room)
{
	return view->box ? area_fitted(room, view->box->width, view->box->height) : room;
}

/* The box over the words, and beside them a column of gauges and hints. */
static void lay_out_wide(struct layout *layout, const struct pen *pen, const struct view *view)
{
	int column_width = pen_scale(pen, 410, 0), gutter = pen_scale(pen, 66, 0);
	struct rect rest = layout->frame, room = rest;
	pen_cut_end(pen, &room, column_width + gutter);
	int words = scene_words_height(pen, view, room, 2), below = row_gap(pen) + words;
	int least_width = words > words_height(pen, 2) ? room.width : pen_scale(pen, 860, 0);
	area_cut_bottom(&room, below);
	struct rect box = box_within(view, room);
	/* Whatever the box cannot use becomes margin, so that the parts stay together. */
	int width = max_int(box.width, least_width) + gutter + column_width;
	int height = max_int(box.height + below, pen_scale(pen, 972, 0));
	rest = area_centred(rest, min_int(width, rest.width), min_int(height, rest.height));

	struct rect column = pen_cut_end(pen, &rest, column_width);
	pen_cut_end(pen, &rest, gutter);
	layout->hints = area_cut_bottom(&column, hints_list_height(pen, 4));
	layout->hints_listed = true;
	area_cut_bottom(&column, pen_scale(pen, 30, 0));
	layout->gauges = column;
	layout->stage = area_cut_top(&rest, max_int(box.height, (rest.height - below) * 3 / 4));
	area_cut_top(&rest, row_gap(pen));
	layout->words = rest;
}

/* Words and hints need the whole width of a small screen. Only the gauges stand beside the box. */
static void lay_out_compact(struct layout *layout, const struct pen *pen, const struct view *view)
{
	struct rect rest = layout->frame;
	layout->hints = area_cut_bottom(&rest, hints_height(pen, 1));
	area_cut_bottom(&rest, pen_scale(pen, 12, 3));
	layout->words = area_cut_bottom(&rest, scene_words_height(pen, view, layout->frame, 2));
	area_cut_bottom(&rest, row_gap(pen));
	int gutter = pen_scale(pen, 40, 9), column_width = max_int(84, rest.width / 4);
	struct rect room = rest;
	pen_cut_end(pen, &room, column_width + gutter);
	layout->stage =
		pen_cut_start(pen, &rest, max_int(box_within(view, room).width, rest.width / 2));
	pen_cut_start(pen, &rest, gutter);
	layout->gauges = rest;
}

/* One part under another. */
static void lay_out_tall(struct layout *layout, const struct pen *pen, const struct view *view)
{
	struct rect rest = layout->frame;
	int gap = row_gap(pen), words = scene_words_height(pen, view, rest, 3),
	    hints = hints_height(pen, 2);
	bool squat = pen->sizes.compact || rest.height < pen_scale(pen, 1500, 0);
	int gauges = squat || view->chartless ? reading_height(pen) + pen->sizes.label.least / 2
					      : pen_scale(pen, 300, 0);
	struct rect room = rest;
	area_cut_bottom(&room, words + gauges + hints + 3 * gap);
	int stage = max_int(box_within(view, room).height, room.height / 2);
	int spare = room.height - stage;
	int more = view->chartless ? 0 : min_int(spare, pen_scale(pen, 460, 130) - gauges);
	int looser = min_int((spare - more) / 5, gap);
	area_cut_top(&rest, (spare - more - 3 * looser) / 2);

	layout->stage = area_cut_top(&rest, stage);
	area_cut_top(&rest, gap + looser);
	layout->words = area_cut_top(&rest, words);
	area_cut_top(&rest, gap + looser);
	layout->gauges = area_cut_top(&rest, gauges + more);
	area_cut_top(&rest, gap + looser);
	layout->hints = area_cut_top(&rest, hints);
}

static void lay_out_gallery(struct layout *layout, const struct pen *pen, bool wide)
{
	struct rect rest = layout->frame;
	if (wide && !pen->sizes.compact) {
		layout->words = area_cut_bottom(&rest, words_height(pen, 2));
		layout->hints = pen_cut_end(pen, &layout->words, pen_scale(pen, 410, 0));
		layout->hints_listed = true;
		pen_cut_end(pen, &layout->words, pen_scale(pen, 66, 0));
	} else {
		layout->hints = area_cut_bottom(&rest, hints_height(pen, wide ? 1 : 2));
		area_cut_bottom(&rest, row_gap(pen));
		layout->words = area_cut_bottom(&rest, words_height(pen, wide ? 2 : 3));
	}
	area_cut_bottom(&rest, row_gap(pen));
	layout->stage = rest;
}

struct layout layout_screen(const struct pen *pen, const struct view *view, struct rect screen)
{
	struct layout layout = {.frame = frame_of(pen, screen, view->drift)};
	/* On a square screen, a column beside the box would leave it small. */
	bool wide = 7 * screen.width >= 8 * screen.height;
	if (view->gallery.tile_count) {
		lay_out_gallery(&layout, pen, wide);
		layout.box.area = layout.stage;
		return layout;
	}
	if (!view->look.overlay || view->testcard.shown) {
		layout.stage = layout.box.area = layout.frame;
		if (view->box)
			layout.box = placement_within(view->box, screen);
		return layout;
	}
	if (!wide)
		lay_out_tall(&layout, pen, view);
	else if (pen->sizes.compact)
		lay_out_compact(&layout, pen, view);
	else
		lay_out_wide(&layout, pen, view);
	layout.box.area = box_within(view, layout.stage);
	if (view->box)
		layout.box = placement_within(view->box, layout.box.area);
	return layout;
}
