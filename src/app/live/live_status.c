#include <string.h>
#include <systemd/sd-daemon.h>

#include "app/live/device_choice.h"
#include "app/live/live.h"
#include "app/log.h"
#include "input/devices.h"

/* False if it was told already. */
static bool is_news(struct error *told, const struct error *line)
{
	if (strcmp(told->message, line->message) == 0)
		return false;
	*told = *line;
	return true;
}

static void describe_screen(const struct keeper *keeper, struct error *line)
{
	if (keeper->display) {
		char mode[64];
		display_describe(&keeper->display->info, mode, sizeof(mode));
		error_set(line, "showing on %s (%s)", keeper->display->info.device, mode);
	} else {
		error_set(line, "waiting for a screen: %s", keeper->trouble.message);
	}
}

void live_tell(struct live *live)
{
	const struct keeper *keeper = &live->keeper;
	struct error status;
	/* Hiding and closing are routine, and stay out of the log. */
	if (!live->console.in_front) {
		error_set(&status, "hidden: another virtual terminal is in front");
	} else if (keeper->dark) {
		error_set(&status, "closed: the time is outside show.hours");
	} else {
		describe_screen(keeper, &status);
		if (is_news(&live->screen_told, &status))
			log_line("%s", status.message);
	}
	if (live->fault.message[0])
		error_prefix(&status, "%s; ", live->fault.message);
	if (is_news(&live->status_told, &status)) {
		/* systemd drops a status that is not UTF-8, and a line break would end it. */
		g_autofree char *valid = g_utf8_make_valid(status.message, -1);
		sd_notifyf(false, "READY=1\nSTATUS=%s", g_strdelimit(valid, "\r\n", ' '));
	}
}

struct surroundings live_surroundings(const struct live *live)
{
	const struct display *display = live->keeper.display;
	const char *absence = live->console.in_front ? "no-display" : "hidden";
	return (struct surroundings){display ? NULL : absence, display ? &display->info : NULL,
				     devices_names(live->devices)};
}
