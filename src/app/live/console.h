/* The virtual terminal that the show covers: taken, yielded to an administrator, and given back. */
#pragma once

#include <signal.h>

#include "base/error.h"
#include "base/event.h"

/* The kernel sends these. The caller blocks them, and calls console_yield() or console_resume(). */
enum {
	SIGNAL_YIELD = SIGUSR1,
	SIGNAL_RESUME = SIGUSR2
};

struct console {
	int fd; /* negative if there is none, and then the show is always in front */
	int number, previous;
	int keyboard_mode; /* to put back */
	bool in_front, has_been_in_front;
	bool control_held, alt_held;
};

enum console_lock {
	LOCK_NONE,
	LOCK_WHILE_RUNNING, /* no key reaches the terminal */
	LOCK_BETWEEN_RUNS,  /* nor after a crash, since something else will restart or unlock it */
};

/*
 * Takes the program's own terminal if that is a virtual one, else a free one, and asks for it to be
 * put in front. There may be only one console. After a failure it can be used as if there were
 * none.
 */
bool console_take(struct console *console, enum console_lock lock, struct error *error);
void console_give_back(struct console *console);

/* Asks again if the terminal has never been in front: a boot splash can refuse. True if it did. */
bool console_insist(struct console *console);
/* Let go of the screen first. */
void console_yield(struct console *console);
void console_resume(struct console *console);
/* Switches terminal on Ctrl-Alt-Fn, which a grabbed keyboard keeps from the kernel. True if so. */
bool console_heed_key(struct console *console, const struct event *event);

/* Whether the program was started from a window of a desktop on this machine. */
bool console_is_in_desktop(void);
