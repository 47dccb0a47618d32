#include "app/live/live.h"

#include <string.h>

#include "app/live/device_choice.h"
#include "input/devices.h"

enum {
	/* Enough for every keyboard and client to be served between two slow frames. */
	EVENTS_PER_TURN = 32
};

static void update(struct live *live, uint64_t tick)
{
	player_update(live->player, MIN(tick, live->last_tick));
}

void live_wake(struct live *live)
{
	if (live->ticking)
		update(live, pacer_wake(&live->pacer, g_get_monotonic_time()));
}

void live_follow_setup(struct live *live)
{
	const struct setup *setup = player_setup(live->player);
	if (setup == live->setup)
		return;
	live->setup = setup;
	struct display_request request = setup_display_request(setup);
	keeper_request(&live->keeper, &request);
	struct device_policy policy = setup_device_policy(setup, live->options->kiosk);
	devices_set_policy(live->devices, &policy);
	wall_clock_init(&live->clock,
			section_text(config_section(&setup->config, "show"), "hours"));
	live->ticking = false;
}

static void draw(struct live *live, int64_t now)
{
	bool closed = show_state(player_show(live->player)) == SHOW_CLOSED;
	if (!closed)
		keeper_darken(&live->keeper, false, now);
	struct error error;
	if (player_draw(live->player, live->keeper.display, &error))
		live->has_shown = true;
	else
		keeper_lose(&live->keeper, &error, now);
	/* A black frame goes first, for screens that cannot be switched off. */
	keeper_darken(&live->keeper, closed, now);
	player_mark_time(live->player, (double)live->time_seen / G_USEC_PER_SEC);
	live->finished = player_tick(live->player) == live->last_tick;
}

/* This frame paints everything, and perhaps loads fonts, so the clock starts only after it. */
static void make_first_frame(struct live *live, int64_t now)
{
	uint64_t tick = player_tick(live->player);
	update(live, tick);
	draw(live, now);
	int fps = section_integer(config_section(&live->setup->config, "display"), "fps");
	live->last_turn = g_get_monotonic_time();
	pacer_start(&live->pacer, fps, tick, live->last_turn);
	pacer_advance(&live->pacer, live->last_turn);
}

static void make_frame(struct live *live, bool may_rest, int64_t now)
{
	struct stride stride = pacer_advance(&live->pacer, g_get_monotonic_time());
	if (!stride.count)
		return;
	for (int i = 0; i < stride.count; i++)
		update(live, stride.ticks[i]);
	player_mark_rest(live->player, stride.rested);
	draw(live, now);
	uint64_t ticks_left = live->last_tick - player_tick(live->player);
	if (may_rest && ticks_left > 0)
		pacer_rest(&live->pacer, MIN(player_still_ticks(live->player), ticks_left - 1));
}

static void take_turn(struct live *live)
{
	int64_t now = g_get_monotonic_time();
	live->time_seen += live->ticking ? now - live->last_turn : 0;
	live->last_turn = now;
	live_follow_setup(live);
	bool needs_frame = live->console.in_front && keeper_tend(&live->keeper, now);
	bool opens_or_closes = wall_clock_read(&live->clock);
	if (needs_frame || opens_or_closes || !live->keeper.display)
		live_wake(live);
	/* The show reads this on its next tick, which the frame below may not reach. */
	show_news(player_show(live->player))->minute_of_week = live->clock.minute_of_week;
	if (live->keeper.display && !live->ticking)
		make_first_frame(live, now);
	else if (live->keeper.display)
		make_frame(live, !opens_or_closes, now);
	live->ticking = live->keeper.display != NULL;
}

static int64_t next_turn(struct live *live)
{
	int64_t now = g_get_monotonic_time();
	if (!live->console.in_front)
		return console_insist(&live->console) ? now + G_USEC_PER_SEC : INT64_MAX;
	int64_t due = keeper_due(&live->keeper), notice = wall_clock_notice(&live->clock);
	if (live->ticking)
		due = MIN(due, pacer_due(&live->pacer));
	return notice < 0 ? due : MIN(due, now + notice);
}

/* sd-event feeds the watchdog in here, so a frame that never ends starves it. */
static bool wait_for_turn(struct live *live, struct error *error)
{
	int64_t due = next_turn(live);
	sd_event_source_set_time(live->alarm, due == INT64_MAX ? UINT64_MAX : (uint64_t)due);
	sd_event_source_set_enabled(live->alarm, SD_EVENT_ONESHOT);
	int result = sd_event_run(live->loop, UINT64_MAX);
	for (int served = 1; result > 0 && served < EVENTS_PER_TURN; served++)
		result = sd_event_run(live->loop, 0);
	return result >= 0 || error_set(error, "the event loop failed: %s", strerror(-result));
}

static bool is_over(const struct live *live)
{
	return live->finished || live->stopped || player_wish(live->player) != WISH_GO_ON;
}

bool live_run(struct live *live, struct error *error)
{
	live->last_tick = options_last_tick(live->options);
	while (!is_over(live)) {
		take_turn(live);
		if (!live->options->kiosk && !live->has_shown && live->keeper.trouble.message[0])
			return error_set(error, "no screen: %s", live->keeper.trouble.message);
		live_tell(live);
		if (!is_over(live) && !wait_for_turn(live, error))
			return false;
	}
	return true;
}
