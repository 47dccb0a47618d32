#include "show/holds.h"

#include "base/util.h"

enum {
	BOUNCE_TICKS = TICKS_PER_SECOND * BOUNCE_MILLISECONDS / 1000
};

static struct hold *find(struct holds *holds, uint16_t code)
{
	for (size_t i = 0; i < holds->count; i++) {
		if (holds->items[i].code == code)
			return &holds->items[i];
	}
	return NULL;
}

static struct hold *make_room(struct holds *holds)
{
	if (holds->count < MAX_HOLDS)
		return &holds->items[holds->count++];
	/* The oldest key that is up; failing that, the one that has been down longest. */
	struct hold *oldest = holds->items;
	for (struct hold *hold = oldest; hold < holds->items + MAX_HOLDS; hold++) {
		if (hold->down != oldest->down ? !hold->down
					       : hold->pressed_at < oldest->pressed_at)
			oldest = hold;
	}
	return oldest;
}

bool holds_press(struct holds *holds, const struct event *event, enum action action, uint64_t now)
{
	uint16_t code = event->code;
	struct hold *hold = find(holds, code);
	if (hold && !hold->down && !event->distinct && now - hold->released_at < BOUNCE_TICKS) {
		hold->down = hold->bounce = true;
		hold->bounced_at = now;
		return false;
	}
	*(hold ? hold : make_room(holds)) =
		(struct hold){.code = code, .action = action, .down = true, .pressed_at = now};
	return true;
}

void holds_release(struct holds *holds, uint16_t code, uint64_t now)
{
	struct hold *hold = find(holds, code);
	if (!hold || !hold->down)
		return;
	hold->down = false;
	/* The end of a bounce does not prolong the deaf time, or fast tapping would never count. */
	if (!hold->bounce || now - hold->bounced_at >= BOUNCE_TICKS)
		hold->released_at = now;
}

void holds_spend(struct holds *holds)
{
	for (size_t i = 0; i < holds->count; i++)
		holds->items[i].spent = true;
}

bool hold_is_live(const struct hold *hold)
{
	return hold->down && !hold->spent;
}
