/* A real show behind a real control socket, in a temporary folder, with no screen or devices. */
#pragma once

#include "app/control/control.h"

struct hosted_show {
	char *folder, *socket;
	struct options options;
	struct control_def def;
	struct control *control;
};

/* What `carom ctl` left. The texts last until the next call. */
struct outcome {
	int status;
	const char *out, *err;
};

/* cmocka fixtures, for a kiosk whose playlist is gas and bounce, and whose PIN is 7311. */
int hosted_show_start(void **state);
int hosted_show_stop(void **state);

void hosted_show_configure(const struct hosted_show *host, const char *text);
/* Otherwise the show's clock moves by one tick for each command. */
void hosted_show_wait(const struct hosted_show *host, unsigned seconds);
/* Runs the loop until nothing is left to do. */
void hosted_show_settle(const struct hosted_show *host);
/* Runs the program in the folder with these words for the shell, serving it meanwhile. */
struct outcome hosted_show_ctl(const struct hosted_show *host, const char *arguments);
