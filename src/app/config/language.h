/* The words on screen: English, then the language's file over it, then the venue's [words]. */
#pragma once

#include "settings/config.h"

/* Gathers the English from beside the code and from the built-in examples, which must be there. */
struct words *language_english(const struct config *config);
/* The table of [words], with a row for each word. Free it, after its section, with free(). */
struct setting *language_table(const struct words *english);
/* Puts show.language and [words] into config->words, and into the examples' titles and captions. */
void language_apply(struct config *config);
