/* carom render: the show on a simulated clock, into memory. */
#include <errno.h>
#include <time.h>
#include <unistd.h>

#include "app/commands/commands.h"
#include "app/log.h"
#include "app/player.h"
#include "app/record/recorder.h"
#include "display/memory.h"

enum {
	DEFAULT_SECONDS = 10,
	PROGRESS_PERIOD_US = G_USEC_PER_SEC / 4
};

struct progress {
	bool wanted, shown;
	int64_t due_us;
};

static void show_progress(struct progress *progress, double done, double whole)
{
	if (!progress->wanted || g_get_monotonic_time() < progress->due_us)
		return;
	fprintf(stderr, "\rRendering: %.1f of %g s (%.0f%%)", done, whole, 100 * done / whole);
	progress->shown = true;
	progress->due_us = g_get_monotonic_time() + PROGRESS_PERIOD_US;
}

static void sleep_until(int64_t microseconds)
{
	struct timespec time = {(time_t)(microseconds / G_USEC_PER_SEC),
				(long)(microseconds % G_USEC_PER_SEC) * 1000};
	while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL) == EINTR)
		continue;
}

static bool render_frames(const struct options *options, struct player *player,
			  struct display *display, struct recorder *recorder, struct error *error)
{
	double seconds = options->seconds;
	/* A time typed in decimal, such as 0.07, may fall a hair past its frame. */
	uint64_t last_frame = (uint64_t)ceil(seconds * options->fps - 1e-6);
	uint64_t last_tick = options_last_tick(options);
	int64_t start_us = g_get_monotonic_time();
	struct progress progress = {isatty(STDERR_FILENO), .due_us = start_us + G_USEC_PER_SEC};
	bool good = true, is_last = false;
	for (uint64_t frame = 0; good && !is_last; frame++) {
		double time = lesser((double)frame / options->fps, seconds);
		if (options->paced)
			sleep_until(start_us + (int64_t)(time * G_USEC_PER_SEC));
		player_update(player, frame == last_frame
					      ? last_tick
					      : frame * TICKS_PER_SECOND / (uint64_t)options->fps);
		is_last = frame == last_frame || player_wish(player) != WISH_GO_ON;
		good = player_draw(player, display, error);
		player_mark_time(player, time);
		struct page page = memory_display_front(display);
		good = good && recorder_take(recorder, frame, is_last, &page,
					     show_stage(player_show(player)), error);
		show_progress(&progress, time, seconds);
	}
	if (progress.shown)
		fputs("\r\033[K", stderr);
	return good;
}

static bool render(const struct options *options, struct player *player, struct recorder *recorder,
		   struct error *error)
{
	struct display *display = memory_display_create(options->width, options->height,
							options->format, options->pages);
	bool good = recorder_start(recorder, error) &&
		    render_frames(options, player, display, recorder, error);
	good = recorder_finish(recorder, good ? error : &(struct error){0}) && good &&
	       player_write_report(player, &(struct surroundings){.display = &display->info},
				   error);
	display->ops->destroy(display);
	/* They are for a person: a run that is for another program prints nothing. */
	if (good && g_strcmp0(options->output, "-") != 0 && !options->trace && !options->report)
		player_print_statistics(player);
	return good;
}

static enum exit_status run(struct options *options)
{
	struct error error;
	struct recorder recorder;
	struct setup *setup = NULL;
	struct player *player = NULL;
	if (options->seconds < 0)
		options->seconds = DEFAULT_SECONDS;
	if (recorder_init(&recorder, options, &error))
		setup = setup_load(&(struct setup_def){.sources = &options->sources}, &error);
	if (setup)
		player = player_create(&(struct player_def){options, setup, options->width,
							    options->height, false},
				       &error);
	enum exit_status status = EXIT_BAD_INPUT;
	if (player)
		status = render(options, player, &recorder, &error) ? EXIT_DONE : EXIT_FAILED;
	if (status != EXIT_DONE)
		log_error(&error);
	player_destroy(player);
	return status;
}

const struct command command_render = {
	.name = "render",
	.summary = "Run the show on a simulated clock, into pictures, video or a trace",
	.option_groups = OPTIONS_SOURCES | OPTIONS_SHOW | OPTIONS_PANEL | OPTIONS_RENDER,
	.run = run,
};
