/* carom run: the show on a real screen. */
#include <systemd/sd-daemon.h>

#include "app/commands/commands.h"
#include "app/live/device_choice.h"
#include "app/live/live.h"
#include "app/log.h"
#include "display/survey.h"

enum {
	FAULT_SECONDS = 30,
	GUESSED_WIDTH = 1920,
	GUESSED_HEIGHT = 1080
};

/* A kiosk with a faulty configuration runs the default show, and `fault` says why. */
static struct setup *load_setup(const struct options *options, struct error *fault)
{
	struct sources sources = options->sources;
	struct setup_def def = {.sources = &sources, .forgive_pictures = options->kiosk};
	struct error error;
	struct setup *setup = setup_load(&def, &error);
	if (setup)
		return setup;
	*fault = error;
	log_error(fault);
	sources.config = NULL;
	return options->kiosk ? setup_load(&def, &error) : NULL;
}

/* Only looks, so that a mistake is told before the console is touched. */
static bool size_up_screen(struct player_def *def, struct error *error)
{
	struct display_request request = setup_display_request(def->setup);
	struct survey survey;
	survey_init(&survey, &request, false);
	bool found = survey.choice != NULL;
	def->width = found ? survey.choice->info.width : GUESSED_WIDTH;
	def->height = found ? survey.choice->info.height : GUESSED_HEIGHT;
	error_set(error, "no screen: %s", survey.reason.message);
	survey_finish(&survey);
	return found;
}

static enum console_lock lock_for(const struct options *options)
{
	if (!options->kiosk)
		return LOCK_NONE;
	return g_strcmp0(g_getenv("CAROM_KEEP_LOCK"), "1") == 0 ? LOCK_BETWEEN_RUNS
								: LOCK_WHILE_RUNNING;
}

static bool perform(struct live *live, struct error *error)
{
	enum console_lock lock = lock_for(live->options);
	if (!console_take(&live->console, lock, error))
		log_error(error);
	bool good = live_run(live, error);
	sd_notify(false, "STOPPING=1\nSTATUS=");
	struct surroundings surroundings = live_surroundings(live);
	good = good && player_write_report(live->player, &surroundings, error);
	keeper_release(&live->keeper);
	if (lock != LOCK_BETWEEN_RUNS || player_wish(live->player) == WISH_LEAVE)
		console_give_back(&live->console);
	/* The statistics would spoil a report on standard output. */
	if (good && g_strcmp0(live->options->report, "-") != 0)
		player_print_statistics(live->player);
	return good;
}

static enum exit_status run_live(struct live *live, struct error *error)
{
	if (live->fault.message[0]) {
		show_announce(player_show(live->player), "config.faulty", live->fault.message,
			      FAULT_SECONDS);
		error_prefix(&live->fault, "running the default show: ");
	}
	bool good = live_connect(live, error) && perform(live, error);
	live_disconnect(live);
	if (!good)
		return EXIT_FAILED;
	return player_wish(live->player) == WISH_LEAVE ? EXIT_LEFT : EXIT_DONE;
}

static enum exit_status run(struct options *options)
{
	live_block_signals();
	sources_use_defaults(&options->sources);
	options_seed_afresh(options);
	struct live live = {.options = options};
	struct player_def def = {options, load_setup(options, &live.fault),
				 .fits_machine = !options->seeded};
	if (!def.setup)
		return EXIT_BAD_INPUT;

	struct error error;
	bool in_desktop = console_is_in_desktop();
	bool has_screen = size_up_screen(&def, &error);
	live.player = player_create(&def, &error);
	enum exit_status status = live.player ? EXIT_FAILED : EXIT_BAD_INPUT;
	if (live.player && in_desktop)
		error_set(&error, "a desktop has the screen: switch to a text console with "
				  "Ctrl-Alt-F3 and start carom there, or use carom render");
	else if (live.player && (has_screen || options->kiosk))
		status = run_live(&live, &error);
	if (status == EXIT_FAILED || status == EXIT_BAD_INPUT)
		log_error(&error);
	player_destroy(live.player);
	return status;
}

const struct command command_run = {
	.name = "run",
	.summary = "Run the show on a real screen",
	.option_groups = OPTIONS_SOURCES | OPTIONS_SHOW,
	.run = run,
};
