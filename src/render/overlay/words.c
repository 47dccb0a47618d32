/* The title, the caption under it, and the logo at the end of the title's line. */
#include "render/overlay/image.h"
#include "render/overlay/parts.h"
#include "render/overlay/style.h"

static void add_logo(const struct pen *pen, const char *title, struct rect *line)
{
	const struct picture *logo = pen->look->logo;
	struct rect room = {0, 0, min_int(line->width / 5, pen_scale(pen, 220, 48)),
			    line->height * 3 / 5};
	struct rect size = area_fitted(room, logo->width, logo->height);
	int gap = pen_scale(pen, 32, 6);
	if (pen->sizes.compact && typesetter_line(pen->typesetter, title, pen->sizes.title)->width >
					  line->width - size.width - gap)
		return;
	struct rect area =
		area_centred(pen_cut_end(pen, line, size.width), size.width, size.height);
	pen_cut_end(pen, line, gap);
	pen_image(pen, area, image_scaled(pen->cache, logo, area.width, area.height),
		  logo->identity, 0);
}

void words_add(const struct pen *pen, const struct view *view, struct rect area)
{
	struct rect line = area_cut_top(&area, title_height(&pen->sizes));
	line.height = line_height(pen->sizes.title.size);
	if (pen->look->logo)
		add_logo(pen, view->title, &line);
	pen_write(pen, view->title, pen->sizes.title, line, ALIGN_START, pen->inks.ink);
	pen_write(pen, view->caption, pen->sizes.caption, area, ALIGN_START | ALIGN_TOP,
		  pen->inks.soft);
}
