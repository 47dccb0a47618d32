/* Everything that the configuration amounts to: values, words, decoded pictures and the key map. */
#pragma once

#include "app/options.h"
#include "input/keymap.h"
#include "settings/config.h"

struct setup {
	struct config config;
	struct keymap keymap;
	const char *caps[ACTION_COUNT]; /* the name of an action's first key if rebound, or NULL */
};

struct setup_def {
	const struct sources *sources;
	/* Log a picture that cannot be read and do without it, as a kiosk must. */
	bool forgive_pictures;
};

/*
 * Reads and checks everything, show_check() included. Damaged saved settings are set aside with a
 * line in the log. With empty sources it cannot fail.
 */
struct setup *setup_load(const struct setup_def *def, struct error *error);
void setup_destroy(struct setup *setup);

/* Fills in the configuration and the saved settings that `carom run` uses unless told. */
void sources_use_defaults(struct sources *sources);

/* Durably saves the section's values whose origin is the form, and keeps the other saved ones. */
bool setup_save(struct setup *setup, const struct section *section, struct error *error);
/* Drops every saved setting; load again to see the effect. */
bool setup_forget(struct setup *setup, struct error *error);
