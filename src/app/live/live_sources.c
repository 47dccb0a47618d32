#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "app/control/control.h"
#include "app/live/device_choice.h"
#include "app/live/live.h"
#include "app/log.h"
#include "base/text.h"
#include "display/hotplug.h"
#include "input/devices.h"

static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGNAL_YIELD, SIGNAL_RESUME};

void live_block_signals(void)
{
	sigset_t set;
	sigemptyset(&set);
	for (size_t i = 0; i < LENGTH(signals); i++)
		sigaddset(&set, signals[i]);
	sigprocmask(SIG_BLOCK, &set, NULL);
}

static void wake(void *live)
{
	live_wake(live);
}

static void handle(void *context, const struct event *event)
{
	struct live *live = context;
	live_wake(live);
	if (live->options->kiosk || !console_heed_key(&live->console, event))
		player_handle(live->player, event);
	live_follow_setup(live);
}

static void notice_device(void *context, const char *message)
{
	struct live *live = context;
	log_line("%s", message);
	live_wake(live);
	struct show_news *news = show_news(player_show(live->player));
	g_autofree char *names = g_strjoinv(", ", (char **)devices_names(live->devices));
	g_autofree char *valid = g_utf8_make_valid(names, -1);
	text_copy(news->inputs, sizeof(news->inputs), valid);
}

static bool reload(void *context, struct error *error)
{
	struct live *live = context;
	struct options *options = live->options;
	sources_use_defaults(&options->sources);
	struct setup *setup = setup_load(&(struct setup_def){.sources = &options->sources,
							     .forgive_pictures = options->kiosk},
					 error);
	if (!setup || !player_reload(live->player, setup, error)) {
		error_set(&live->fault, "a change was refused: %s", error->message);
		log_line("%s", live->fault.message);
		live_tell(live);
		return false;
	}
	live->fault = (struct error){0};
	live_follow_setup(live);
	return true;
}

static json_t *report(void *context)
{
	const struct live *live = context;
	struct surroundings surroundings = live_surroundings(live);
	return player_report(live->player, &surroundings);
}

/* A terminal that has hung up, as when SSH drops, fails every request with EIO. */
static bool has_lost_terminal(void)
{
	return !isatty(STDIN_FILENO) && errno == EIO;
}

static int on_signal(sd_event_source *source G_GNUC_UNUSED, const struct signalfd_siginfo *info,
		     void *context)
{
	struct live *live = context;
	live_wake(live);
	if (info->ssi_signo == SIGNAL_YIELD) {
		keeper_release(&live->keeper);
		console_yield(&live->console);
	} else if (info->ssi_signo == SIGNAL_RESUME) {
		console_resume(&live->console);
	} else if (info->ssi_signo == SIGHUP && !has_lost_terminal()) {
		reload(live, &(struct error){0});
	} else {
		live->stopped = true;
	}
	if (info->ssi_signo == SIGNAL_YIELD || info->ssi_signo == SIGNAL_RESUME)
		devices_yield(live->devices, !live->console.in_front);
	return 0;
}

static int on_hotplug(sd_event_source *source G_GNUC_UNUSED, int fd, uint32_t events G_GNUC_UNUSED,
		      void *context)
{
	struct live *live = context;
	if (hotplug_read(fd))
		keeper_stir(&live->keeper, g_get_monotonic_time());
	return 0;
}

/* It has done its work by ending the wait. */
static int on_alarm(sd_event_source *source G_GNUC_UNUSED, uint64_t now G_GNUC_UNUSED,
		    void *context G_GNUC_UNUSED)
{
	return 0;
}

/* Without the kernel's news, the keeper's own checks still find every change, only later. */
static void watch_screens(struct live *live)
{
	int fd = hotplug_open();
	sd_event_source *source;
	if (fd < 0)
		return;
	if (sd_event_add_io(live->loop, &source, fd, EPOLLIN, on_hotplug, live) < 0) {
		close(fd);
		return;
	}
	sd_event_source_set_io_fd_own(source, true);
	sd_event_source_set_floating(source, true);
	sd_event_source_unref(source);
}

static bool make_loop(struct live *live, struct error *error)
{
	/* An accuracy of 0 would mean a quarter of a second. */
	const uint64_t accuracy = 1;
	int result = sd_event_new(&live->loop);
	for (size_t i = 0; result >= 0 && i < LENGTH(signals); i++)
		result = sd_event_add_signal(live->loop, NULL, signals[i], on_signal, live);
	if (result >= 0)
		result = sd_event_add_time(live->loop, &live->alarm, CLOCK_MONOTONIC, 0, accuracy,
					   on_alarm, NULL);
	if (result >= 0)
		result = sd_event_set_watchdog(live->loop, true);
	return result >= 0 || error_set(error, "cannot make an event loop: %s", strerror(-result));
}

bool live_connect(struct live *live, struct error *error)
{
	if (!make_loop(live, error))
		return false;
	watch_screens(live);
	struct device_policy policy =
		setup_device_policy(player_setup(live->player), live->options->kiosk);
	live->devices = devices_create(
		&(struct devices_def){live->loop, policy, handle, notice_device, live}, error);
	if (!live->devices)
		return false;
	live->control = control_create(&(struct control_def){live->loop, live->player,
							     &live->options->sources, wake, handle,
							     reload, report, live},
				       error);
	if (!live->control)
		log_error(error);
	return true;
}

void live_disconnect(struct live *live)
{
	control_destroy(live->control);
	if (live->devices)
		devices_destroy(live->devices);
	sd_event_source_unref(live->alarm);
	sd_event_unref(live->loop);
}
