/*
 * What to show in one frame, as plain data. The show fills it and the renderer reads it. Its words
 * are already translated, and are plain UTF-8, never markup; a NULL or empty text is absent.
 * Pointers stay valid until the show next changes.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/disc.h"
#include "base/event.h"
#include "base/picture.h"
#include "view/shape.h"
#include "view/theme.h"

enum {
	SHORT_TEXT = 160,
	MAX_READINGS = 4,
	MAX_HINTS = 12,
	MAX_SERIES = 3,
	MAX_POINTS = 128,
	MAX_ROWS = 64,
};

/* A scene's box and what is in it. Everything is clipped to the box. */
struct view_box {
	double width, height;
	bool unframed;            /* no outline: the scenery draws its own */
	struct shapes scenery;    /* behind the balls, drawn once into the backdrop */
	uint64_t scenery_version; /* changes when the scenery or the size does */
	const struct disc *discs;
	size_t disc_count;
	bool numbered;       /* each disc carries its place in the array, from 1 */
	struct shapes marks; /* over the balls, drawn afresh in each frame */
};

enum series_style {
	SERIES_BARS, /* evenly spaced, each centred on its x */
	SERIES_LINE,
	SERIES_DOTS,
};

struct series {
	enum series_style style;
	const char *label;
	uint32_t colour;
	bool ramped; /* coloured by the theme's ramp along x instead */
	size_t count;
	struct point {
		float x, y;
	} points[MAX_POINTS];
};

/* A histogram, a time plot, or measurement against theory. Absent if it has no series. */
struct chart {
	const char *title;
	char x_low[SHORT_TEXT], x_high[SHORT_TEXT]; /* the words under each end of the axis */
	float x_min, x_max, y_min, y_max;
	size_t series_count;
	struct series series[MAX_SERIES];
};

struct reading {
	const char *label;
	char value[SHORT_TEXT];
};

/* The live figures, most important first. They change at most ten times a second, or on a key. */
struct view_gauges {
	struct chart chart;
	size_t reading_count;
	struct reading readings[MAX_READINGS];
};

/* One or two key caps, and what they do now. */
struct hint {
	enum action actions[2]; /* the second may be ACTION_NONE */
	const char *caps[2];    /* the words on them; arrows are drawn, and have none */
	const char *text;
};

struct row {
	const char *label;
	char value[SHORT_TEXT];
	bool adjustable; /* Left and Right change it */
	bool faulty;
};

/* A dialogue over the scene: a form, a menu, the help, or a message. Absent without a title. */
struct view_panel {
	const char *title;
	const char *text; /* a paragraph or two: the rules, or the message */
	size_t row_count;
	struct row rows[MAX_ROWS]; /* scrolled, if need be, to keep the chosen one in sight */
	int chosen;                /* or -1 */
	const char *problem;       /* why the values cannot work */
	size_t key_count;
	struct hint keys[MAX_HINTS]; /* listed, as in the help */
	size_t button_count;
	struct hint buttons[3]; /* along the foot: OK, Cancel */
};

struct tile {
	const char *title;
	const struct view_box *box; /* a still; NULL until it is ready */
};

/* Stands in place of the box and the gauges if it has tiles; paged to keep the choice in sight. */
struct view_gallery {
	const struct tile *tiles;
	size_t tile_count;
	size_t columns; /* the show decides, as the arrow keys depend on it */
	size_t chosen;
};

/* Fills the whole screen in place of everything but the panel and the notice. */
struct view_testcard {
	bool shown;
	float sweep;              /* 0 to 1: where the moving bar is */
	const char *bar_names[8]; /* white, yellow, cyan, green, magenta, red, blue, black */
	const char *up;
	char lines[10][SHORT_TEXT]; /* the screen in use, then the latest input */
};

struct view_look {
	const struct theme *theme;
	uint32_t ground;                  /* the theme's, or the venue's colour */
	const struct picture *background; /* scaled to cover the screen; or NULL */
	const struct picture *logo;       /* or NULL */
	bool overlay; /* off: only the background and the box, as large as fits */
	const char *language;
	bool right_to_left; /* mirrors the layout, never the box */
};

struct view {
	struct view_look look;
	bool blank;       /* all black: closed for the night */
	float fade;       /* 0 shows the picture, 1 only the ground colour */
	struct vec drift; /* -1 to 1 each way: moves the layout a few pixels, against burn-in */

	const struct view_box *box;       /* or NULL */
	const struct view_gauges *gauges; /* or NULL */
	bool chartless;                   /* for the whole scene, so no room is kept for a chart */
	const char *title, *caption;
	size_t hint_count;
	struct hint hints[MAX_HINTS]; /* most important first; the layout keeps room for four */
	const char *banner;           /* large, in the middle of the box: "Game Over" */
	const char *notice;           /* small, at the top of the box: "Paused", a countdown */
	const char *rates;            /* small, in a corner: frames and updates a second */
	struct view_panel panel;
	struct view_gallery gallery;
	struct view_testcard testcard;
	bool pointer_shown;
	struct vec pointer; /* in pixels of the upright screen */
};
