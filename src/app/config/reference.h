/* The settings' tables, put into words: for a terminal, as a sample file, and as a manual page. */
#pragma once

#include <glib.h>

#include "settings/config.h"

/* The settings and keys of one scene's section. */
void reference_scene(GString *out, const struct config *config, const struct section *section);
/* A configuration that changes nothing, with every setting explained and commented out. */
void reference_sample(GString *out, const struct config *config);
/* carom.ini(5), for scdoc. */
void reference_manual(GString *out, const struct config *config);

/* The variant's or the venue's own title, or else the scene's. */
const char *scene_section_title(const struct config *config, const struct section *section);
