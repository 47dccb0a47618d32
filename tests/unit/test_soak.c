/* The whole show runs for a long simulated time, with random visitors, as an appliance does. */
#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>

#include "app/player.h"
#include "display/memory.h"
#include "scenes/stage.h"
#include "support/check.h"

enum {
	WIDTH = 320,
	HEIGHT = 240,
	WEEK_SECONDS = 7 * 24 * 3600,
	/* Memory is compared between these shares of the run. */
	PERIODS = 7,
	FRAME_SECONDS = 5,
	/* The scenes' own needs differ by less; a leak of 16 bytes a frame passes it in a week. */
	MOST_GROWTH = 1 << 20,
};

static const uint16_t keys[] = {
	KEY_UP,       KEY_DOWN,   KEY_LEFT,      KEY_RIGHT, KEY_UP,    KEY_DOWN,
	KEY_LEFT,     KEY_RIGHT,  KEY_ENTER,     KEY_ENTER, KEY_ENTER, KEY_ESC,
	KEY_SPACE,    KEY_DOT,    KEY_R,         KEY_Q,     KEY_F1,    KEY_F3,
	KEY_PAGEDOWN, KEY_PAGEUP, KEY_BACKSPACE, KEY_1,     KEY_F10,   BTN_LEFT,
};

struct visitor {
	struct random random;
	uint64_t acts_at, leaves_at; /* ticks */
	bool down[LENGTH(keys)];
	size_t key, presses;
};

static uint64_t ticks_between(struct random *random, double least, double most)
{
	return (uint64_t)(random_between(random, least, most) * TICKS_PER_SECOND);
}

/* A visit lasts up to a minute, and may leave a key stuck. The next is up to ten minutes off. */
static void visit(struct visitor *visitor, struct player *player)
{
	struct random *random = &visitor->random;
	uint64_t now = player_tick(player);
	if (!visitor->down[visitor->key] || random_between(random, 0, 1) < 0.1)
		visitor->key = random_bits(random) % LENGTH(keys);
	bool down = visitor->down[visitor->key] = !visitor->down[visitor->key];
	struct vec at = vec(random_between(random, 0, 1), random_between(random, 0, 1));
	player_handle(player, &(struct event){.kind = EVENT_POINTER_TO, .at = at});
	player_handle(player, &(struct event){.kind = down ? EVENT_PRESS : EVENT_RELEASE,
					      .code = keys[visitor->key]});
	visitor->presses += down;
	visitor->acts_at = now + 1 + ticks_between(random, 0, 0.8);
	if (now >= visitor->leaves_at) {
		visitor->acts_at += ticks_between(random, 0, 600);
		visitor->leaves_at = visitor->acts_at + ticks_between(random, 1, 60);
	}
}

static void assert_exact(const struct stage *stage)
{
	if (!stage->world)
		return;
	struct ledger ledger = world_ledger(stage->world);
	double energy = world_energy(stage->world);
	double scale = greater(greater(fabs(energy), fabs(ledger.energy_start)),
			       greater(fabs(ledger.work), fabs(ledger.heat)));
	assert_near(energy, ledger.energy_start + ledger.work + ledger.heat, 1e-9 * scale);
	assert_between(world_worst_overlap(stage->world), -INFINITY, 1e-9);
}

static size_t bytes_in_use(void)
{
	struct mallinfo2 heap = mallinfo2();
	return heap.uordblks + heap.hblkhd;
}

static uint64_t seconds_to_run(void)
{
	if (getenv("CAROM_WEEK"))
		return WEEK_SECONDS;
	return getenv("CAROM_EMULATOR") ? 2 * PERIODS * FRAME_SECONDS
	       : testing_slowly()       ? 210
					: 700;
}

static void the_show_stays_exact_and_its_memory_flat(void **state)
{
	(void)state;
	struct error error;
	struct options options = {.kiosk = true, .seed = 7};
	pixel_format_from_name("rgb565", &options.format);
	struct setup *setup = setup_load(&(struct setup_def){.sources = &options.sources}, &error);
	struct player *player =
		player_create(&(struct player_def){&options, setup, WIDTH, HEIGHT, false}, &error);
	struct display *display = memory_display_create(WIDTH, HEIGHT, options.format, 2);
	struct visitor visitor = {.random = random_seeded(1),
				  .leaves_at = 30ULL * TICKS_PER_SECOND};

	/* The least in use in a period is the show's floor, whichever scenes came and went. */
	size_t least[PERIODS];
	uint64_t period_ticks = seconds_to_run() / PERIODS * TICKS_PER_SECOND, frame_at = 0;
	for (size_t period = 0; period < PERIODS; period++) {
		size_t most = 0;
		least[period] = SIZE_MAX;
		while (player_tick(player) < (period + 1) * period_ticks) {
			player_update(player, MIN(visitor.acts_at, frame_at));
			if (player_tick(player) == visitor.acts_at)
				visit(&visitor, player);
			else
				frame_at += (uint64_t)FRAME_SECONDS * TICKS_PER_SECOND;
			assert_int_equal(player_wish(player), WISH_GO_ON);
			assert_true(player_draw(player, display, &error));
			assert_exact(show_stage(player_show(player)));
			size_t used = bytes_in_use();
			least[period] = MIN(least[period], used);
			most = MAX(most, used);
		}
		printf("%.2f h: %" PRIu32 " stages, %zu keys, heap from %zu to %zu kB\n",
		       (double)player_tick(player) / TICKS_PER_SECOND / 3600,
		       show_stage(player_show(player))->serial, visitor.presses,
		       least[period] / 1000, most / 1000);
		fflush(stdout);
	}
	/* Caches fill in the first day; a shorter run leaves leaks to the sanitizers. */
	if (seconds_to_run() == WEEK_SECONDS)
		assert_in_range(least[PERIODS - 1], 1, least[1] + MOST_GROWTH);
	display->ops->destroy(display);
	player_destroy(player);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_show_stays_exact_and_its_memory_flat),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
