#include "render/overlay/screen.h"

#include "base/hash.h"
#include "render/overlay/image.h"
#include "render/overlay/parts.h"

static cairo_surface_t *background_of(const struct pen *pen, struct rect screen)
{
	const struct view_look *look = pen->look;
	return image_covering(pen->cache, look->background, screen.width, screen.height,
			      look->ground);
}

static void add_ground(const struct pen *pen, struct rect screen)
{
	const struct view_look *look = pen->look;
	if (look->background)
		pen_image(pen, screen, background_of(pen, screen),
			  hash_number(look->background->identity, look->ground), 0);
	else
		pen_fill(pen, screen, look->ground);
}

static void add_box(const struct pen *pen, const struct view_box *box,
		    const struct placement *place)
{
	int line = pen->sizes.hairline;
	if (pen->look->overlay && !box->unframed) {
		pen_outline(pen, area_grown(place->area, line, line), line, pen->inks.line);
		if (!pen->look->background)
			pen_fill(pen, place->area, pen->inks.box);
	}
	scenery_add(pen, box, place);
}

/* Parts that stand one over another share a plate. */
static void add_shades(const struct pen *pen, const struct view *view, const struct layout *layout,
		       const struct view_gauges *gauges)
{
	bool worded = is_worded(view->title) || is_worded(view->caption) || view->look.logo;
	bool gauged = gauges && (gauges->reading_count || gauges->chart.series_count);
	const struct rect none = {0};
	const struct rect parts[] = {worded ? layout->words : none, gauged ? layout->gauges : none,
				     view->hint_count ? layout->hints : none};
	struct rect under = none, beside = none;
	for (size_t i = 0; i < LENGTH(parts); i++) {
		struct rect *plate =
			parts[i].width == layout->words.width && parts[i].x == layout->words.x
				? &under
				: &beside;
		*plate = area_around(*plate, parts[i]);
	}
	pen_shade(pen, under);
	pen_shade(pen, beside);
}

static void add_surround(const struct pen *pen, const struct view *view,
			 const struct layout *layout)
{
	const struct view_gauges *gauges = view->gallery.tile_count ? NULL : view->gauges;
	add_shades(pen, view, layout, gauges);
	words_add(pen, view, layout->words);
	if (gauges)
		gauges_add(pen, gauges, layout->gauges);
	struct rect hints = layout->hints;
	if (layout->hints_listed)
		hints_add_list(
			pen, view->hints, view->hint_count,
			area_cut_bottom(&hints, hints_list_height(pen, (int)view->hint_count)));
	else
		hints_add_rows(pen, view->hints, view->hint_count, hints);
}

/* Signs keep to the box, unless it is too small for them. */
static struct rect room_for_signs(const struct pen *pen, const struct layout *layout)
{
	struct rect box = area_common(layout->box.area, layout->stage);
	bool roomy = 3 * box.width >= 2 * layout->stage.width &&
		     3 * box.height >= 2 * layout->stage.height;
	int inset = pen_scale(pen, 16, 3);
	return area_grown(roomy ? box : layout->stage, -inset, -inset);
}

static struct pen on_sheet(const struct pen *pen, struct sheet *sheet)
{
	struct pen moved = *pen;
	moved.sheet = sheet;
	return moved;
}

/* Returns what is left of the room. */
static struct rect add_top_signs(const struct pen *pen, struct sheet *sheets,
				 const struct view *view, struct rect room)
{
	struct pen rates = on_sheet(pen, &sheets[SHEET_RATES]);
	struct pen notice = on_sheet(pen, &sheets[SHEET_NOTICE]);
	sheet_clear(rates.sheet);
	sheet_clear(notice.sheet);
	if (!view->look.overlay)
		return room;
	if (is_worded(view->rates) && !view->testcard.shown && !is_worded(view->panel.title))
		rates_add(&rates, view->rates, &room);
	if (is_worded(view->notice))
		notice_add(&notice, view->notice, &room);
	return room;
}

/* Over the box if it fits there. If not it takes the screen, and the result is true. */
static bool add_dialogue(const struct pen *pen, struct sheet *sheets, const struct view *view,
			 const struct layout *layout)
{
	struct pen panel = on_sheet(pen, &sheets[SHEET_PANEL]);
	int inset = pen_scale(pen, 16, 3);
	struct rect room =
		add_top_signs(pen, sheets, view, area_grown(layout->stage, -inset, -inset));
	bool fits = panel_fits(pen, &view->panel, room);
	if (!fits)
		room = add_top_signs(pen, sheets, view, layout->frame);
	panel_add(&panel, &view->panel, room);
	return !fits;
}

static void add_signs(const struct pen *pen, struct sheet *sheets, const struct view *view,
		      const struct layout *layout)
{
	struct rect room = add_top_signs(pen, sheets, view, room_for_signs(pen, layout));
	struct pen banner = on_sheet(pen, &sheets[SHEET_BANNER]);
	if (is_worded(view->banner) && view->look.overlay && !view->testcard.shown)
		banner_add(&banner, view->banner, layout->box.area, room);
}

struct placement screen_write(struct pen pen, struct sheet sheets[SHEET_COUNT],
			      const struct view *view, struct rect screen)
{
	for (int i = 0; i < SHEET_COUNT; i++)
		sheet_clear(&sheets[i]);
	pen.sheet = &sheets[SHEET_BACKDROP];
	/* Scaling it takes longer than a frame, so it stays in the cache even while unseen. */
	if (view->look.background)
		background_of(&pen, screen);
	if (view->blank) {
		pen_fill(&pen, screen, 0);
		return (struct placement){0};
	}
	struct layout layout = layout_screen(&pen, view, screen);
	bool taken_over = false;
	if (is_worded(view->panel.title))
		taken_over = add_dialogue(&pen, sheets, view, &layout);
	else
		add_signs(&pen, sheets, view, &layout);

	struct placement box = {0};
	if (view->testcard.shown) {
		testcard_add(&pen, &view->testcard, screen);
	} else {
		add_ground(&pen, screen);
		if (view->gallery.tile_count) {
			gallery_add(&pen, &view->gallery, layout.stage);
		} else if (view->box) {
			/* With nothing round it, a box to one side would look mislaid. */
			box = taken_over && view->look.overlay
				      ? placement_within(view->box, area_grown(layout.frame,
									       -pen.sizes.hairline,
									       -pen.sizes.hairline))
				      : layout.box;
			add_box(&pen, view->box, &box);
		}
		if ((view->look.overlay || view->gallery.tile_count) && !taken_over)
			add_surround(&pen, view, &layout);
	}
	for (int i = SHEET_BACKDROP + 1; i < SHEET_POINTER; i++)
		sheet_drop_texts(pen.sheet, sheet_extent(&sheets[i]));
	pen.sheet = &sheets[SHEET_POINTER];
	if (view->pointer_shown)
		pointer_add(&pen, view->pointer);
	return box;
}
