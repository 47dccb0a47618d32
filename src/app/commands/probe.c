/* carom probe: the screens and input devices, which would be used, and why. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/commands/commands.h"
#include "app/live/console.h"
#include "app/live/device_choice.h"
#include "app/live/wall_clock.h"
#include "app/log.h"
#include "display/survey.h"
#include "input/survey.h"

static void print_candidate(const struct candidate *candidate, bool chosen)
{
	printf("%c %s: %s", chosen ? '*' : ' ', candidate->info.device, candidate->info.backend);
	if (candidate->driver[0])
		printf(", driver %s", candidate->driver);
	if (!candidate->usable) {
		printf("\n      cannot be used: %s\n", candidate->fault.message);
		return;
	}
	char mode[64];
	display_describe(&candidate->info, mode, sizeof(mode));
	printf(", %s%s%s\n", mode, candidate->connectors[0] ? ", on " : "", candidate->connectors);
	for (size_t i = 0; i < LENGTH(candidate->remarks) && candidate->remarks[i][0]; i++)
		printf("      %s\n", candidate->remarks[i]);
}

static void print_screens(const struct setup *setup)
{
	struct display_request request = setup_display_request(setup);
	struct survey survey;
	survey_init(&survey, &request, true);
	puts("Screens");
	for (size_t i = 0; i < survey.count; i++)
		print_candidate(&survey.candidates[i], &survey.candidates[i] == survey.choice);
	if (survey.choice)
		printf("  carom would use %s: %s.\n", survey.choice->info.device,
		       survey.reason.message);
	else
		printf("  No screen can be used: %s.\n", survey.reason.message);
	survey_finish(&survey);
	if (console_is_in_desktop())
		puts("  A desktop is running here: start carom from a text console (Ctrl-Alt-F3).");
}

static void print_input(const struct surveyed_device *device)
{
	static const char *const uses[] = {[DEVICE_LEFT] = "left alone",
					   [DEVICE_SHARED] = "shared",
					   [DEVICE_GRABBED] = "grabbed"};
	bool used = !device->failure && device->role.use != DEVICE_LEFT;
	printf("%c %s: %s\n", used ? '*' : ' ', device->path, device->name);
	if (device->failure == EACCES)
		puts("      cannot be used: no permission; join its group with \"sudo usermod -aG "
		     "input $USER\" and log in again");
	else if (device->failure)
		printf("      cannot be used: %s\n", strerror(device->failure));
	else
		printf("      %s: %s\n", uses[device->role.use], device->role.reason);
}

static void print_inputs(const struct setup *setup)
{
	struct device_policy policy = setup_device_policy(setup, true);
	g_autoptr(GArray) devices = survey_devices(&policy);
	puts("\nInput devices, as the service treats them");
	for (unsigned i = 0; i < devices->len; i++)
		print_input(&g_array_index(devices, struct surveyed_device, i));
	if (!devices->len)
		puts("  There is no /dev/input/event*: plug in a keyboard, and check that the "
		     "kernel has evdev.\n  The show also runs without one.");
}

static void print_clock(void)
{
	g_autoptr(GDateTime) now = g_date_time_new_now_local();
	g_autofree char *text = g_date_time_format(now, "%a %F %R %Z");
	printf("\nClock\n  %s%s\n", text,
	       wall_clock_is_set() ? ""
				   : ": it has not been set, so show.hours is ignored until it is");
}

static enum exit_status run(struct options *options)
{
	struct error error;
	sources_use_defaults(&options->sources);
	struct setup_def def = {&options->sources, .forgive_pictures = true, .read_only = true};
	struct setup *setup = setup_load(&def, &error);
	enum exit_status status = setup ? EXIT_DONE : EXIT_BAD_INPUT;
	/* The service would fall back on the defaults too. */
	if (!setup) {
		log_error(&error);
		def.sources = &(struct sources){0};
		setup = setup_load(&def, &error);
	}
	print_screens(setup);
	print_inputs(setup);
	print_clock();
	setup_destroy(setup);
	return status;
}

const struct command command_probe = {
	.name = "probe",
	.summary = "List the screens and input devices, which would be used, and why",
	.option_groups = OPTIONS_SOURCES,
	.run = run,
};
