/* The parts of the screen. Each adds itself to the pen's sheet, within the area that it is given.
 */
#pragma once

#include "render/overlay/layout.h"

/* scenery.c */
void scenery_add(const struct pen *pen, const struct view_box *box, const struct placement *place);
void scenery_paint(cairo_t *cairo, const struct view_box *box, const struct placement *place);

/* words.c: the title, the caption and the logo. */
void words_add(const struct pen *pen, const struct view *view, struct rect area);

/* gauges.c */
void gauges_add(const struct pen *pen, const struct view_gauges *gauges, struct rect area);
int reading_height(const struct pen *pen);

/* chart.c */
void chart_add(const struct pen *pen, const struct chart *chart, struct rect area);
/* The least height at which it is worth showing. */
int chart_least_height(const struct pen *pen, const struct chart *chart, int width);

/* hints.c. Those that do not fit are left out. */
void hints_add_list(const struct pen *pen, const struct hint *hints, size_t count,
		    struct rect area);
void hints_add_rows(const struct pen *pen, const struct hint *hints, size_t count,
		    struct rect area);
int hints_height(const struct pen *pen, int rows);
/* With room for each text to take two lines. */
int hints_list_height(const struct pen *pen, int rows);
/* The width of the list if no text in it wraps. */
int hints_list_width(const struct pen *pen, const struct hint *hints, size_t count);
/* The width of them all, side by side. */
int hints_row_width(const struct pen *pen, const struct hint *hints, size_t count);

/* signs.c. The rates and the notice take a strip from the top of the room. */
void rates_add(const struct pen *pen, const char *words, struct rect *room);
void notice_add(const struct pen *pen, const char *words, struct rect *room);
void banner_add(const struct pen *pen, const char *words, struct rect box, struct rect room);
void pointer_add(const struct pen *pen, struct vec at);

/* panel.c */
void panel_add(const struct pen *pen, const struct view_panel *panel, struct rect room);
/* Whether all of it can be shown at its full size. */
bool panel_fits(const struct pen *pen, const struct view_panel *panel, struct rect room);

/* rows.c. They scroll to keep the chosen one in sight. */
void rows_add(const struct pen *pen, const struct view_panel *panel, struct rect area);
int rows_width(const struct pen *pen, const struct view_panel *panel);
int row_height(const struct pen *pen);

/* gallery.c */
void gallery_add(const struct pen *pen, const struct view_gallery *gallery, struct rect area);

/* testcard.c */
void testcard_add(const struct pen *pen, const struct view_testcard *card, struct rect screen);
