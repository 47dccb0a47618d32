#include "app/live/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/input-event-codes.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGABRT, SIGBUS, SIGFPE,  SIGILL, SIGQUIT,
				    SIGSEGV, SIGSYS, SIGTRAP, SIGXCPU};

/* For the handler of fatal signals. */
static const struct console *to_restore;

/* 0 if this is not a virtual terminal. */
static int number_in_front(int fd)
{
	struct vt_stat state;
	return ioctl(fd, VT_GETSTATE, &state) == 0 ? state.v_active : 0;
}

static int open_terminal(const char *path)
{
	int fd = open(path, O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
	if (fd < 0 || number_in_front(fd))
		return fd;
	close(fd);
	return -1;
}

/* Over SSH, say. The one in front has a login prompt, which would take it back. */
static int open_free_terminal(void)
{
	int fd = open_terminal("/dev/tty0"), number = -1;
	if (fd < 0)
		return -1;
	ioctl(fd, VT_OPENQRY, &number);
	close(fd);
	char path[32];
	snprintf(path, sizeof(path), "/dev/tty%d", number);
	return open_terminal(path);
}

static bool activate(const struct console *console, int number)
{
	return ioctl(console->fd, VT_ACTIVATE, (unsigned long)number) == 0;
}

/* Safe in a signal handler. */
static void restore(const struct console *console)
{
	tcflush(console->fd, TCIFLUSH);
	ioctl(console->fd, KDSKBMODE, (unsigned long)console->keyboard_mode);
	ioctl(console->fd, KDSETMODE, (unsigned long)KD_TEXT);
	ioctl(console->fd, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
	if (number_in_front(console->fd) == console->number)
		activate(console, console->previous);
}

static void on_fatal_signal(int signal)
{
	if (to_restore)
		restore(to_restore);
	raise(signal);
}

static void restore_on_crash(const struct console *console)
{
	to_restore = console;
	struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = (int)SA_RESETHAND};
	for (size_t i = 0; i < LENGTH(fatal_signals); i++)
		sigaction(fatal_signals[i], &action, NULL);
}

static bool seize(struct console *console, enum console_lock lock)
{
	unsigned device;
	if (ioctl(console->fd, TIOCGDEV, &device) < 0 ||
	    ioctl(console->fd, KDGKBMODE, &console->keyboard_mode) < 0)
		return false;
	console->number = (int)minor(device);
	console->previous = number_in_front(console->fd);
	/* What a dead predecessor left is not worth going back to. */
	if (console->keyboard_mode != K_XLATE)
		console->keyboard_mode = K_UNICODE;
	/* This comes first: it is what lets the kernel free a terminal whose owner has died. */
	struct vt_mode mode = {VT_PROCESS, .relsig = SIGNAL_YIELD, .acqsig = SIGNAL_RESUME};
	return ioctl(console->fd, VT_SETMODE, &mode) == 0 &&
	       ioctl(console->fd, KDSETMODE, (unsigned long)KD_GRAPHICS) == 0 &&
	       (lock == LOCK_NONE || ioctl(console->fd, KDSKBMODE, (unsigned long)K_OFF) == 0);
}

bool console_take(struct console *console, enum console_lock lock, struct error *error)
{
	/* Stopped, the show would leave a screen on which nothing can be seen or done. */
	signal(SIGTSTP, SIG_IGN);
	signal(SIGTTOU, SIG_IGN);
	int own = open_terminal("/dev/tty");
	*console = (struct console){.fd = own >= 0 ? own : open_free_terminal()};
	if (console->fd >= 0 && seize(console, lock)) {
		if (own < 0 && console->previous == console->number)
			console->previous = 1;
		if (lock != LOCK_BETWEEN_RUNS)
			restore_on_crash(console);
		console_insist(console);
		return true;
	}
	int cause = errno;
	if (console->fd >= 0)
		close(console->fd);
	*console = (struct console){.fd = -1, .in_front = true, .has_been_in_front = true};
	/* A kernel without virtual terminals has nothing that could draw over the show. */
	return access("/dev/tty0", F_OK) != 0 ||
	       error_set(error,
			 "the console cannot be taken (%s), so its text may show through: start "
			 "carom on the machine's own console, or as root",
			 strerror(cause));
}

void console_give_back(struct console *console)
{
	if (console->fd < 0)
		return;
	restore(console);
	to_restore = NULL;
	close(console->fd);
	console->fd = -1;
}

static void see_if_in_front(struct console *console)
{
	console->in_front = console->fd < 0 || number_in_front(console->fd) == console->number;
	console->has_been_in_front |= console->in_front;
}

/* Waiting for the switch could take for ever. SIGNAL_RESUME tells of it. */
bool console_insist(struct console *console)
{
	if (!console->has_been_in_front)
		see_if_in_front(console);
	return !console->has_been_in_front && activate(console, console->number);
}

void console_yield(struct console *console)
{
	ioctl(console->fd, VT_RELDISP, 1UL);
	see_if_in_front(console);
}

void console_resume(struct console *console)
{
	see_if_in_front(console);
}

bool console_heed_key(struct console *console, const struct event *event)
{
	bool down = event->kind == EVENT_PRESS;
	if (!down && event->kind != EVENT_RELEASE)
		return false;
	if (event->code == KEY_LEFTCTRL || event->code == KEY_RIGHTCTRL)
		console->control_held = down;
	if (event->code == KEY_LEFTALT || event->code == KEY_RIGHTALT)
		console->alt_held = down;
	int number = event->code >= KEY_F1 && event->code <= KEY_F10 ? event->code - KEY_F1 + 1
		     : event->code == KEY_F11                        ? 11
		     : event->code == KEY_F12                        ? 12
								     : 0;
	return down && number && console->control_held && console->alt_held &&
	       activate(console, number);
}

bool console_is_in_desktop(void)
{
	int own = open_terminal("/dev/tty");
	if (own >= 0) {
		close(own);
		return false;
	}
	/* A display that SSH forwards has a host's name before the colon. */
	const char *x11 = getenv("DISPLAY"), *wayland = getenv("WAYLAND_DISPLAY");
	return (x11 && x11[0] == ':') || (wayland && wayland[0]);
}
