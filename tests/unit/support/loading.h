/* Loads configurations from text, as carom does from a file, but without their pictures. */
#pragma once

#include <glib.h>

#include "input/keymap.h"
#include "settings/config.h"

#define LOADED_FILE "/venue/carom.ini"

struct loaded {
	struct config config;
	struct keymap keymap;
	const char *caps[ACTION_COUNT];
	GStringChunk *texts;
};

/* The test fails if the text is refused. */
void loaded_init(struct loaded *loaded, const char *text);
void loaded_finish(struct loaded *loaded);
const char *loaded_text(const struct loaded *loaded, const char *section, const char *key);

struct refusal {
	const char *text;
	int line;
	const char *phrase;
};

/* The text must be refused, with a message that starts with the file and the line. */
void assert_refused(struct refusal refusal);
void assert_contains(const char *text, const char *phrase);
