/* Everything that the configuration amounts to: values, words, decoded pictures and the key map. */
#pragma once

#include <glib.h>

#include "app/options.h"
#include "input/keymap.h"
#include "settings/config.h"

#define SERVICE_CONFIG "/etc/carom/carom.ini"
#define SERVICE_STATE "/var/lib/carom/settings.ini"

struct setup {
	struct config config;
	struct keymap keymap;
	const char *caps[ACTION_COUNT]; /* the name of an action's first key if rebound, or NULL */

	/* What the values point to. */
	GStringChunk *texts;
	struct pictures *pictures;
	struct saved *saved; /* NULL if there is nowhere to save */
};

struct setup_def {
	const struct sources *sources;
	/* Log a picture that cannot be read and do without it, as a kiosk must. */
	bool forgive_pictures;
	bool read_only; /* never change a file, not even damaged saved settings */
};

/*
 * Reads and checks everything, show_check() included. Damaged saved settings are set aside with a
 * line in the log. With empty sources it cannot fail.
 */
struct setup *setup_load(const struct setup_def *def, struct error *error);
void setup_destroy(struct setup *setup);
/* Call with the upright screen's size. A background is decoded again if it needs more pixels. */
void setup_fit_screen(struct setup *setup, int width, int height);

/* Fills in the configuration and the saved settings that `carom run` uses unless told. */
void sources_use_defaults(struct sources *sources);

/*
 * Durably saves the section's values whose origin is the form, and keeps the other saved ones. The
 * loaded configuration stays as it is. With nowhere to save, it does nothing, and succeeds.
 */
bool setup_save(struct setup *setup, const struct section *section, struct error *error);
/* Drops every saved setting; load again to see the effect. */
bool setup_forget(struct setup *setup, struct error *error);
