/* The command line. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/page.h"

enum exit_status {
	EXIT_DONE,
	EXIT_FAILED,
	EXIT_BAD_INPUT,
	EXIT_LEFT, /* staff left for a login prompt, so the service is not restarted */
};

/* Where settings come from. Later wins: defaults, the file, saved settings, assignments. */
struct sources {
	char *config;       /* or NULL */
	char *state;        /* or NULL */
	char **assignments; /* SECTION.KEY=VALUE, ending with NULL; or NULL */
};

/* Its strings are GLib's to free. */
struct options {
	struct sources sources; /* as typed: a command fills in its own defaults */
	char *scene, *keys, *report;
	bool kiosk;
	bool seeded; /* --seed was given */
	uint64_t seed;
	double seconds; /* negative if it was not given */

	int width, height, fps, pages, every;
	struct pixel_format format;
	bool paced;
	char *output, *trace;

	char **arguments; /* what follows the command's name, ending with NULL */
};

enum option_group {
	OPTIONS_SOURCES = 1 << 0, /* --config, --set, --state */
	OPTIONS_SHOW = 1 << 1,    /* --scene, --kiosk, --seed, --seconds, --keys, --report */
	OPTIONS_PANEL = 1 << 2,   /* --size, --fps, --format, --pages */
	OPTIONS_RENDER = 1 << 3,  /* --paced, --output, --trace, --every */
};

struct command {
	const char *name;
	const char *usage; /* of its arguments; NULL if it takes none */
	const char *summary;
	const char *details; /* for the end of its --help; or NULL */
	unsigned option_groups;
	enum exit_status (*run)(struct options *options);
};

/* Runs it with the arguments that follow its name. --help prints and exits. */
enum exit_status command_execute(const struct command *command, char **argv);

void options_finish(struct options *options);
/* The tick at --seconds; UINT64_MAX if that was not given. */
uint64_t options_last_tick(const struct options *options);
/* A random seed, unless --seed was given. */
void options_seed_afresh(struct options *options);
