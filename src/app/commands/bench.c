/* carom bench: how many balls this machine holds at the full frame rate. */
#include <stdio.h>

#include "app/commands/commands.h"
#include "app/log.h"
#include "app/player.h"
#include "app/statistics.h"
#include "display/memory.h"
#include "scenes/sandbox_lines.h"

enum {
	FIRST_COUNT = 1000,
	FEWEST_BALLS = 10,
	/* A trial's set-up comes on top, so that all end in about ten seconds on any machine. */
	TRIAL_MS = 1000,
	LAST_START_MS = 8000,
	LEAST_FRAMES = 3
};

/* A dense gas: the share of the screen that is covered, and radii a second. */
static const double cover = 0.3, speed = 33.85;
/* The rest of a frame's period is for the driver, and for the frames that cost more than most. */
static const double most_load = 0.8;

static struct player *start_gas(const struct options *options, size_t count, struct error *error)
{
	double radius = sqrt(cover * options->width * options->height / (G_PI * (double)count));
	g_autofree char *text =
		g_strdup_printf("show.playlist=sandbox;theme.overlay=off;sandbox.width=%d;"
				"sandbox.height=%d;sandbox.fill=%zu %.6f 1 %.6f",
				options->width, options->height, count, radius, radius * speed);
	g_auto(GStrv) assignments = g_strsplit(text, ";", -1);
	struct setup *setup = setup_load(
		&(struct setup_def){.sources = &(struct sources){.assignments = assignments}},
		error);
	return setup ? player_create(&(struct player_def){options, setup, options->width,
							  options->height, false},
				     error)
		     : NULL;
}

/* The mean CPU time of a frame, leaving out the first on each page, which paint it whole. */
static bool time_frames(const struct options *options, size_t count, double *frame_ms,
			struct error *error)
{
	struct player *player = start_gas(options, count, error);
	if (!player)
		return false;
	struct display *display = memory_display_create(options->width, options->height,
							options->format, options->pages);
	double started = 0, spent = 0;
	int timed = -MAX_PAGES;
	for (uint64_t frame = 0; timed < LEAST_FRAMES || spent < TRIAL_MS; frame++, timed++) {
		if (timed <= 0)
			started = cpu_milliseconds();
		player_update(player, frame * TICKS_PER_SECOND / (uint64_t)options->fps);
		player_draw(player, display, error);
		spent = cpu_milliseconds() - started;
	}
	*frame_ms = spent / timed;
	display->ops->destroy(display);
	player_destroy(player);
	return true;
}

/* Down to two figures, as no more would repeat. */
static size_t round_count(double count)
{
	size_t whole = (size_t)clamp(count, FEWEST_BALLS, SANDBOX_MAX_BALLS), unit = 1;
	while (whole / unit >= 100)
		unit *= 10;
	return whole / unit * unit;
}

static enum exit_status run(struct options *options)
{
	printf("%dx%d %s at %d frames a second, balls covering %.0f%% of the screen\n\n"
	       "    balls   ms a frame   share of a core\n",
	       options->width, options->height, pixel_format_name(&options->format), options->fps,
	       100 * cover);
	size_t count = FIRST_COUNT, held = 0, too_many = SANDBOX_MAX_BALLS + 1;
	while (count > held && count < too_many && cpu_milliseconds() < LAST_START_MS) {
		struct error error;
		double frame_ms;
		if (!time_frames(options, count, &frame_ms, &error)) {
			log_error(&error);
			return EXIT_FAILED;
		}
		double load = frame_ms * options->fps / 1000;
		printf("%9zu %12.2f %16.0f%%\n", count, frame_ms, 100 * load);
		fflush(stdout);
		*(load <= most_load ? &held : &too_many) = count;
		count = round_count((double)count * most_load / load);
		if (held > 0 && (count < held || count >= too_many))
			count = round_count(sqrt((double)held * (double)too_many));
	}
	if (held == 0) {
		puts("\nThis machine does not reach that rate. Try a lower --fps or a smaller "
		     "--size.");
		return EXIT_DONE;
	}
	printf("\nThis machine holds %zu balls at the full rate, within %.0f%% of one core.\n"
	       "That is drawing into memory: a slow link to the screen, such as SPI, allows "
	       "less.\n",
	       held, 100 * most_load);
	return EXIT_DONE;
}

const struct command command_bench = {
	.name = "bench",
	.summary = "Tell in ten seconds how many balls this machine holds at the full rate",
	.option_groups = OPTIONS_PANEL,
	.run = run,
};
