/*
 * The two lists are walked side by side. Sprites that match are passed over, and every other is
 * damage. Any pairing that keeps the order is correct; the ranks only help to find a good one.
 */
#include "render/sprites/changes.h"

#include <stdlib.h>
#include <string.h>

enum {
	SAMPLE = 32, /* changed sprites between one guess at the band's fate and the next */
	ZONES = 8,
};

struct cursor {
	const struct frame *frame;
	const struct sprite *next, *end;
};

struct search {
	struct cursor shown, wanted;
	struct bounds band, clip; /* the clip is within the band */
	struct lines *lines;
	const struct outliner *outliner;
	size_t passed, changed;
	size_t added; /* pixels of whole lines, with repeats */
	bool matched;
};

static struct cursor cursor_at(const struct frame *frame, struct bounds band)
{
	struct sprites sprites = frame_band(frame, band.top / BAND_ROWS);
	return (struct cursor){frame, sprites.items, sprites.items + sprites.count};
}

static uint32_t next_rank(const struct cursor *cursor)
{
	return cursor->next < cursor->end ? sprite_rank(cursor->next) : UINT32_MAX;
}

static void skip_to_covers(struct cursor *cursor)
{
	const struct sprite *cover = cursor->end;
	while (cover > cursor->next && sprite_rank(cover - 1) >= RANK_COVERS)
		cover--;
	cursor->next = cover;
}

static inline void add_sprite_area(struct search *search, struct bounds bounds)
{
	struct bounds area = bounds_meet(bounds, search->clip);
	lines_add(search->lines, area);
	search->added +=
		(size_t)(area.bottom - area.top) * (area.right - area.left + LINE_PIXELS - 1);
}

static void take_changed(struct search *search, struct cursor *cursor)
{
	const struct sprite *sprite = cursor->next++;
	search->changed++;
	if (sprite_kind(sprite) == SPRITE_FIGURE)
		figure_add_lines(&cursor->frame->figures[sprite->look], search->band, search->lines,
				 search->outliner);
	else
		add_sprite_area(search, sprite->bounds);
}

/* A ball that has moved by a few pixels is damage once, and not twice. */
static inline bool are_near(const struct sprite *old, const struct sprite *new)
{
	return old->tag == new->tag &&abs(old->bounds.left - new->bounds.left) <
				   LINE_PIXELS &&abs(old->bounds.top - new->bounds.top) <
				   LINE_PIXELS;
}

static inline void take_pair(struct search *search)
{
	const struct sprite *old = search->shown.next, *new = search->wanted.next;
	if (sprite_kind(old) == SPRITE_FIGURE && sprite_kind(new) == SPRITE_FIGURE) {
		const struct figure *before = &search->shown.frame->figures[old->look];
		const struct figure *after = &search->wanted.frame->figures[new->look];
		if (!figure_equal(before, after))
			figure_add_changes(before, after, search->band, search->lines,
					   search->outliner);
		search->passed += 2;
		search->matched = true;
	} else if (memcmp(old, new, sizeof(*old)) == 0) {
		search->passed += 2;
		search->matched = true;
	} else if (are_near(old, new)) {
		add_sprite_area(search, bounds_join(old->bounds, new->bounds));
		search->changed += 2;
	} else {
		take_changed(search, &search->shown);
		take_changed(search, &search->wanted);
		return;
	}
	search->shown.next++;
	search->wanted.next++;
}

/*
 * Whether, going by the sprites so far, so much changes from side to side that finding the few
 * lines which do not would cost more than sending them.
 */
static bool is_crowded(const struct search *search, size_t total)
{
	const struct bounds clip = search->clip;
	double expected = (double)search->added * total / (search->changed + search->passed);
	if (expected <= 1.25 * (clip.right - clip.left) * (clip.bottom - clip.top))
		return false;
	int busy = 0;
	for (int zone = 0; zone < ZONES; zone++) {
		struct bounds part = clip;
		part.left = clip.left + (clip.right - clip.left) * zone / ZONES;
		part.right = clip.left + (clip.right - clip.left) * (zone + 1) / ZONES;
		busy += !bounds_empty(part) && lines_cross(search->lines, part);
	}
	return busy >= ZONES - 1;
}

static void add_area(struct lines *lines, struct bounds area)
{
	if (!bounds_empty(area))
		lines_add(lines, area);
}

static void give_up_on_clip(struct search *search)
{
	add_area(search->lines, search->clip);
	skip_to_covers(&search->shown);
	skip_to_covers(&search->wanted);
}

bool changes_find(const struct frame *shown, const struct frame *wanted, struct bounds band,
		  struct lines *lines, const struct outliner *outliner)
{
	struct search search = {
		.shown = cursor_at(shown, band),
		.wanted = cursor_at(wanted, band),
		.band = band,
		.clip = bounds_meet(wanted->clip, band),
		.lines = lines,
		.outliner = outliner,
	};
	if (memcmp(&shown->clip, &wanted->clip, sizeof(shown->clip)) != 0 ||
	    shown->glyph_stamp != wanted->glyph_stamp) {
		add_area(lines, bounds_meet(shown->clip, band));
		give_up_on_clip(&search);
	}
	size_t total =
		(search.shown.end - search.shown.next) + (search.wanted.end - search.wanted.next);
	for (size_t next_guess = SAMPLE;;) {
		uint32_t old = next_rank(&search.shown), new = next_rank(&search.wanted);
		if (old < new)
			take_changed(&search, &search.shown);
		else if (new < old)
			take_changed(&search, &search.wanted);
		else if (old != UINT32_MAX)
			take_pair(&search);
		else
			return search.matched;
		if (search.changed >= next_guess) {
			next_guess += SAMPLE;
			if (is_crowded(&search, total))
				give_up_on_clip(&search);
		}
	}
}
