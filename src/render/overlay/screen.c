#include "render/overlay/screen.h"

#include "base/hash.h"
#include "render/overlay/image.h"
#include "render/overlay/parts.h"

static void add_ground(const struct pen *pen, struct rect screen)
{
	const struct view_look *look = pen->look;
	if (look->background)
		pen_image(pen, screen,
			  image_covering(pen->cache, look->background, screen.width, screen.height,
					 look->ground),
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

static void add_surround(const struct pen *pen, const struct view *view,
			 const struct layout *layout)
{
	const struct view_gauges *gauges = view->gallery.tile_count ? NULL : view->gauges;
	words_add(pen, view, layout->words);
	if (gauges && (gauges->reading_count || gauges->chart.series_count)) {
		pen_shade(pen, layout->gauges);
		gauges_add(pen, gauges, layout->gauges);
	}
	struct rect hints = layout->hints;
	if (layout->hints_listed)
		hints = area_cut_bottom(&hints, hints_height(pen, (int)view->hint_count));
	if (view->hint_count)
		pen_shade(pen, hints);
	(layout->hints_listed ? hints_add_list : hints_add_rows)(pen, view->hints, view->hint_count,
								 hints);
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

struct placement screen_write(struct pen pen, struct sheet sheets[SHEET_COUNT],
			      const struct view *view, struct rect screen)
{
	for (int i = 0; i < SHEET_COUNT; i++)
		sheet_clear(&sheets[i]);
	pen.sheet = &sheets[SHEET_BACKDROP];
	if (view->blank) {
		pen_fill(&pen, screen, 0);
		return (struct placement){0};
	}
	struct layout layout = layout_screen(&pen, view, screen);
	bool boxed = view->box && !view->gallery.tile_count && !view->testcard.shown;
	add_ground(&pen, screen);
	if (boxed)
		add_box(&pen, view->box, &layout.box);
	if (view->look.overlay) {
		add_surround(&pen, view, &layout);
		struct rect room = room_for_signs(&pen, &layout);
		pen.sheet = &sheets[SHEET_RATES];
		if (is_worded(view->rates))
			rates_add(&pen, view->rates, &room);
		pen.sheet = &sheets[SHEET_NOTICE];
		if (is_worded(view->notice))
			notice_add(&pen, view->notice, &room);
		pen.sheet = &sheets[SHEET_BANNER];
		if (is_worded(view->banner))
			banner_add(&pen, view->banner, layout.box.area, room);
	}
	pen.sheet = &sheets[SHEET_POINTER];
	if (view->pointer_shown)
		pointer_add(&pen, view->pointer);
	return boxed ? layout.box : (struct placement){0};
}
