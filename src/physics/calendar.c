#include "physics/calendar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "physics/copy.h"

enum {
	BLOCK = 64,         /* balls whose pages are scanned at once */
	SLOTS_AN_ENTRY = 4, /* so that few entries share a slot, and need sorting within it */
	LONGEST_SHIFT = 16  /* in that sort; entries bunched more tightly go to the heap */
};

static const double SLOWEST_RATE = 4, FASTEST_RATE = 0x1p44;
static const struct calendar_entry NEVER = {.time = INFINITY};

static bool is_before(struct calendar_entry a, struct calendar_entry b)
{
	return a.time < b.time || (a.time == b.time && a.ball < b.ball);
}

static size_t ideal_page_size(const struct calendar *calendar)
{
	return calendar->count / 24 + 16;
}

void calendar_push(struct calendar *calendar, uint32_t ball)
{
	if (calendar->heap_count + 2 > calendar->heap_capacity)
		calendar->heap = xgrow(calendar->heap, &calendar->heap_capacity,
				       calendar->heap_count + 2, sizeof(*calendar->heap));
	struct calendar_entry *heap = calendar->heap;
	struct calendar_entry entry = {.time = calendar->times[ball], .ball = ball};
	size_t at = calendar->heap_count++;
	for (; at > 0 && is_before(entry, heap[(at - 1) / 2]); at = (at - 1) / 2)
		heap[at] = heap[(at - 1) / 2];
	heap[at] = entry;
	heap[calendar->heap_count] = NEVER;
	calendar->pushes++;
}

static void drop_top(struct calendar *calendar)
{
	struct calendar_entry *heap = calendar->heap;
	size_t count = --calendar->heap_count, at = 0;
	struct calendar_entry last = heap[count];
	heap[count] = NEVER;
	if (count == 0)
		return;
	for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
		child += is_before(heap[child + 1], heap[child]);
		if (!is_before(heap[child], last))
			break;
		heap[at] = heap[child];
	}
	heap[at] = last;
}

/* Bit i is set if bytes[i] is `wanted`. */
static uint64_t match_block(const uint8_t *bytes, uint8_t wanted)
{
	typedef uint8_t sixteen __attribute__((vector_size(16)));
	uint64_t matches = 0;
#pragma GCC unroll 4
	for (int at = 0; at < BLOCK; at += 16) {
		sixteen chunk;
		uint64_t halves[2];
		memcpy(&chunk, bytes + at, sizeof(chunk));
		chunk = (sixteen)(chunk == wanted) &
			(sixteen){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
		memcpy(halves, &chunk, sizeof(halves));
		/* The product's top byte is the sum of all eight. */
		const uint64_t ones = UINT64_C(0x0101010101010101);
		matches |= (halves[0] * ones >> 56 | halves[1] * ones >> 56 << 8) << at;
	}
	return matches;
}

/* Lists the balls that are filed under the open page's byte. */
static size_t list_filed(struct calendar *calendar)
{
	uint8_t wanted = (uint8_t)(int64_t)calendar->page;
	size_t count = 0;
	for (size_t first = 0; first < calendar->count; first += BLOCK) {
		if (count + BLOCK > calendar->unsorted_capacity)
			calendar->unsorted = xgrow(calendar->unsorted, &calendar->unsorted_capacity,
						   count + BLOCK, sizeof(*calendar->unsorted));
		uint64_t matches = match_block(calendar->pages + first, wanted);
		for (; matches; matches &= matches - 1) {
			size_t ball = first + __builtin_ctzll(matches);
			__builtin_prefetch(&calendar->times[ball]);
			calendar->unsorted[count++].ball = ball;
		}
	}
	return count;
}

/* Sorts the listed balls that are really due into their slots, and returns how many they are. */
static size_t sort_roughly(struct calendar *calendar, size_t listed)
{
	size_t slot_count = SLOTS_AN_ENTRY * listed + 1, count = 0;
	calendar->slots =
		xgrow(calendar->slots, &calendar->slots_capacity, slot_count, sizeof(uint32_t));
	uint32_t *slots = memset(calendar->slots, 0, slot_count * sizeof(uint32_t));
	struct calendar_entry *unsorted = calendar->unsorted;
	double rate = calendar->rate, page = calendar->page, scale = (double)(slot_count - 1);
	for (size_t i = 0; i < listed; i++) {
		uint32_t ball = unsorted[i].ball;
		double time = calendar->times[ball];
		if (time >= calendar->end) {
			calendar_file(calendar, ball);
			continue;
		}
		uint32_t slot = (uint32_t)((time * rate - page) * scale);
		unsorted[count++] = (struct calendar_entry){time, ball, slot};
		slots[slot]++;
	}
	uint32_t total = 0;
	for (size_t slot = 0; slot < slot_count; slot++) {
		uint32_t size = slots[slot];
		slots[slot] = total;
		total += size;
	}
	for (size_t i = 0; i < count; i++)
		calendar->sorted[slots[unsorted[i].slot]++] = unsorted[i];
	return count;
}

/* An insertion sort. It is stable, and equal times come in order of ball. */
static size_t sort_finely(struct calendar *calendar, size_t count)
{
	struct calendar_entry *sorted = calendar->sorted;
	size_t kept = 0;
	for (size_t i = 0; i < count; i++) {
		struct calendar_entry entry = sorted[i];
		if (kept > LONGEST_SHIFT && entry.time < sorted[kept - LONGEST_SHIFT].time) {
			calendar_push(calendar, entry.ball);
			continue;
		}
		size_t at = kept++;
		for (; at > 0 && entry.time < sorted[at - 1].time; at--)
			sorted[at] = sorted[at - 1];
		sorted[at] = entry;
	}
	return kept;
}

static void open_page(struct calendar *calendar)
{
	calendar->end = (calendar->page + 1) / calendar->rate;
	calendar->heap[0] = NEVER;
	calendar->heap_count = calendar->next = calendar->foreseen = 0;
	size_t listed = list_filed(calendar);
	calendar->sorted = xgrow(calendar->sorted, &calendar->sorted_capacity,
				 listed + CALENDAR_LOOKAHEAD + 1, sizeof(*calendar->sorted));
	calendar->sorted_count = sort_finely(calendar, sort_roughly(calendar, listed));
	for (size_t i = 0; i <= CALENDAR_LOOKAHEAD; i++)
		calendar->sorted[calendar->sorted_count + i] = NEVER;
	calendar->pushes = 0;
}

/* No event may be before `now`. */
static void refile(struct calendar *calendar, double rate, double now)
{
	calendar->rate = clamp(rate, SLOWEST_RATE, FASTEST_RATE);
	calendar->page = floor(now * calendar->rate);
	struct calendar local = *calendar; /* which the stores of bytes cannot alias */
	for (size_t ball = 0; ball < local.count; ball++)
		calendar_file(&local, ball);
	open_page(calendar);
}

static void turn_page(struct calendar *calendar)
{
	size_t size = calendar->sorted_count + calendar->pushes, ideal = ideal_page_size(calendar);
	if (size > 2 * ideal && calendar->rate < FASTEST_RATE) {
		refile(calendar, calendar->rate * 2, calendar->end);
	} else if (size < ideal / 2 && calendar->rate > SLOWEST_RATE) {
		refile(calendar, calendar->rate / 2, calendar->end);
	} else {
		calendar->page++;
		open_page(calendar);
	}
}

bool calendar_take_slowly(struct calendar *calendar, double limit, struct calendar_entry *entry)
{
	for (;;) {
		bool from_heap = is_before(calendar->heap[0], calendar->sorted[calendar->next]);
		*entry = from_heap ? calendar->heap[0] : calendar->sorted[calendar->next];
		if (entry->time >= limit) {
			if (calendar->end >= limit)
				return false;
			turn_page(calendar);
		} else if (calendar->pushes > 4 * ideal_page_size(calendar)) {
			/* Things have sped up. This also rids the heap of dead entries. */
			refile(calendar, calendar->rate * 2, entry->time);
		} else {
			if (from_heap)
				drop_top(calendar);
			else
				calendar->next++;
			if (entry->time == calendar->times[entry->ball])
				return true;
		}
	}
}

void calendar_shift(struct calendar *calendar, double seconds)
{
	for (size_t ball = 0; ball < calendar->count; ball++)
		calendar->times[ball] -= seconds;
	refile(calendar, calendar->rate, 0);
}

void calendar_resize(struct calendar *calendar, size_t count)
{
	if (count > calendar->capacity) {
		size_t capacity = (2 * count / BLOCK + 1) * BLOCK;
		calendar->times = xreallocarray(calendar->times, capacity, sizeof(double));
		calendar->pages = xreallocarray(calendar->pages, capacity, 1);
		for (; calendar->capacity < capacity; calendar->capacity++)
			calendar_set(calendar, calendar->capacity, INFINITY);
	}
	for (size_t ball = count; ball < calendar->count; ball++)
		calendar_set(calendar, ball, INFINITY);
	calendar->count = count;
}

void calendar_init(struct calendar *calendar)
{
	*calendar = (struct calendar){0};
	calendar->heap = xgrow(NULL, &calendar->heap_capacity, 1, sizeof(*calendar->heap));
	refile(calendar, 256, 0);
}

void calendar_init_copy(struct calendar *calendar, const struct calendar *original)
{
	*calendar = *original;
	calendar->times = COPY(original->times, original->capacity);
	calendar->pages = COPY(original->pages, original->capacity);
	calendar->sorted = COPY(original->sorted, original->sorted_capacity);
	calendar->heap = COPY(original->heap, original->heap_capacity);
	calendar->unsorted = COPY(original->unsorted, original->unsorted_capacity);
	calendar->slots = COPY(original->slots, original->slots_capacity);
}

void calendar_finish(struct calendar *calendar)
{
	free(calendar->times);
	free(calendar->pages);
	free(calendar->sorted);
	free(calendar->heap);
	free(calendar->unsorted);
	free(calendar->slots);
}
