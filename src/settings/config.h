/* Every section, and the words: all that the core knows of the configuration. */
#pragma once

#include "settings/section.h"
#include "settings/words.h"

struct config {
	struct section *
		*sections; /* show, display, theme, keys, input, words, each scene, each variant */
	size_t count, capacity;
	struct words *words;
};

/* Takes ownership of the section. */
void config_add(struct config *config, struct section *section);
/* Ignores case. NULL if there is none. */
struct section *config_section(const struct config *config, const char *name);
void config_finish(struct config *config);
