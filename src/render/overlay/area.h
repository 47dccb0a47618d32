/* Rectangles of whole pixels, and the cutting of one into parts. */
#pragma once

#include "base/util.h"
#include "render/sprites/compositor.h"

static inline int area_right(struct rect area)
{
	return area.x + area.width;
}

static inline int area_bottom(struct rect area)
{
	return area.y + area.height;
}

static inline bool area_is_empty(struct rect area)
{
	return area.width <= 0 || area.height <= 0;
}

static inline struct rect area_between(int left, int top, int right, int bottom)
{
	return (struct rect){left, top, max_int(0, right - left), max_int(0, bottom - top)};
}

static inline struct rect area_common(struct rect a, struct rect b)
{
	return area_between(max_int(a.x, b.x), max_int(a.y, b.y),
			    min_int(area_right(a), area_right(b)),
			    min_int(area_bottom(a), area_bottom(b)));
}

/* The least area that holds both. */
static inline struct rect area_around(struct rect a, struct rect b)
{
	if (area_is_empty(a) || area_is_empty(b))
		return area_is_empty(a) ? b : a;
	return area_between(min_int(a.x, b.x), min_int(a.y, b.y),
			    max_int(area_right(a), area_right(b)),
			    max_int(area_bottom(a), area_bottom(b)));
}

static inline bool area_meets(struct rect a, struct rect b)
{
	return !area_is_empty(area_common(a, b));
}

static inline bool area_holds(struct rect outer, struct rect inner)
{
	return inner.x >= outer.x && inner.y >= outer.y && area_right(inner) <= area_right(outer) &&
	       area_bottom(inner) <= area_bottom(outer);
}

static inline bool area_holds_point(struct rect area, struct vec point)
{
	return point.x >= area.x && point.x < area_right(area) && point.y >= area.y &&
	       point.y < area_bottom(area);
}

/* Negative amounts shrink it. */
static inline struct rect area_grown(struct rect area, int across, int down)
{
	return area_between(area.x - across, area.y - down, area_right(area) + across,
			    area_bottom(area) + down);
}

static inline struct rect area_centred(struct rect outer, int width, int height)
{
	return (struct rect){outer.x + (outer.width - width) / 2,
			     outer.y + (outer.height - height) / 2, width, height};
}

/* The largest centred part with these proportions. */
static inline struct rect area_fitted(struct rect outer, double width, double height)
{
	double scale = lesser(outer.width / width, outer.height / height);
	return area_centred(outer, max_int(1, (int)lround(width * scale)),
			    max_int(1, (int)lround(height * scale)));
}

/* Each cut returns a strip from one side, and leaves the rest. */
static inline struct rect area_cut_top(struct rect *area, int height)
{
	struct rect strip = *area;
	strip.height = clamp_int(height, 0, area->height);
	area->y += strip.height;
	area->height -= strip.height;
	return strip;
}

static inline struct rect area_cut_bottom(struct rect *area, int height)
{
	struct rect strip = *area;
	*area = area_cut_top(&strip, strip.height - height);
	return strip;
}

/* From the left, or else from the right. */
static inline struct rect area_cut_side(struct rect *area, int width, bool left)
{
	struct rect strip = *area;
	strip.width = clamp_int(width, 0, area->width);
	area->width -= strip.width;
	if (left)
		area->x += strip.width;
	else
		strip.x += area->width;
	return strip;
}
