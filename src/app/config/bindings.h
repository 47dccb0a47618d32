/* The [keys] section becomes a key map. */
#pragma once

#include <glib.h>

#include "input/keymap.h"
#include "settings/section.h"

/* A row for each action, in their order from ACTION_UP. */
extern const struct setting key_settings[];

/*
 * A key that the user has bound is taken out of the default lists, in the section too. `caps` gets
 * a name, kept in `texts`, for each action whose first key is not its usual one.
 */
bool bindings_apply(struct section *keys, struct keymap *keymap, const char *caps[ACTION_COUNT],
		    GStringChunk *texts, struct error *error);
