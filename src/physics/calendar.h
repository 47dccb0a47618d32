/*
 * The time of each ball's next event, and those events in order: by time, then by ball.
 *
 * Time is cut into pages, each short enough to hold a few percent of the balls. An event on a
 * later page costs two stores. When its page opens it is found by a scan of one byte a ball, and
 * sorted with the rest. Only what is set for the open page itself goes through a heap. Nothing is
 * ever unlinked: an entry whose time is no longer its ball's is skipped.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

struct calendar_entry {
	double time;
	uint32_t ball;
	uint32_t slot; /* where on its page it falls */
};

struct calendar {
	double *times;
	uint8_t *pages; /* the low byte of each time's page number */
	size_t count, capacity;
	double rate; /* pages a second: a power of two */
	double page; /* the open one's number */
	double end;  /* of the open page */

	/* Both end in an entry at infinity. */
	struct calendar_entry *sorted, *heap;
	size_t next, sorted_count, heap_count;
	size_t foreseen; /* trails `next`, for whoever looks ahead in `sorted` */
	size_t sorted_capacity, heap_capacity;
	size_t pushes; /* on to the heap, since the page opened */

	struct calendar_entry *unsorted;
	uint32_t *slots;
	size_t unsorted_capacity, slots_capacity;
};

enum {
	CALENDAR_PAGES_AHEAD = UINT8_MAX,
	CALENDAR_LOOKAHEAD = 16 /* entries past `next` that may be read */
};

void calendar_init(struct calendar *calendar);
void calendar_init_copy(struct calendar *calendar, const struct calendar *original);
void calendar_finish(struct calendar *calendar);
/* New balls have no event. */
void calendar_resize(struct calendar *calendar, size_t count);
/* Takes `seconds` off every time. */
void calendar_shift(struct calendar *calendar, double seconds);
void calendar_push(struct calendar *calendar, uint32_t ball);
bool calendar_take_slowly(struct calendar *calendar, double limit, struct calendar_entry *entry);

static inline void calendar_file(struct calendar *calendar, uint32_t ball)
{
	double page = lesser(calendar->times[ball] * calendar->rate,
			     calendar->page + CALENDAR_PAGES_AHEAD);
	calendar->pages[ball] = (uint8_t)(int64_t)page;
}

static inline void calendar_set(struct calendar *calendar, uint32_t ball, double time)
{
	calendar->times[ball] = time;
	calendar_file(calendar, ball);
	if (time < calendar->end)
		calendar_push(calendar, ball);
}

/* Takes the first event, if it is before `limit`. The caller must then set that ball's time. */
static inline bool calendar_take(struct calendar *calendar, double limit,
				 struct calendar_entry *entry)
{
	double bound = lesser(limit, calendar->heap[0].time);
	while (calendar->sorted[calendar->next].time < bound) {
		*entry = calendar->sorted[calendar->next++];
		if (entry->time == calendar->times[entry->ball])
			return true;
	}
	return calendar_take_slowly(calendar, limit, entry);
}
