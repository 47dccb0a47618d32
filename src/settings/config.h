/* Every section, and the words: all that the core knows of the configuration. */
#pragma once

#include "settings/section.h"
#include "settings/words.h"

struct config {
	/* show, display, theme, keys, input, each scene, each example, words, each variant */
	struct section **sections;
	size_t count, capacity;
	struct words *words;
	struct setting *word_settings; /* the table of [words]; owned */
};

/* Takes ownership of the section. */
void config_add(struct config *config, struct section *section);
/* Ignores case. NULL if there is none. */
struct section *config_section(const struct config *config, const char *name);
void config_finish(struct config *config);
