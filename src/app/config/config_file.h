/* A configuration file, or one --set, changes the sections. */
#pragma once

#include <glib.h>

#include "settings/config.h"

enum {
	MAX_VARIANTS = 200,
	MAX_VARIANT_NAME = 32 /* bytes */
};

/*
 * `origin` gives the kind and the file's name, which must outlive the configuration. Relative paths
 * start from that file's folder. A [scene NAME] replaces a built-in example of that name.
 */
bool config_read(struct config *config, const char *text, struct origin origin,
		 struct error *error);
/* SECTION.KEY=VALUE. Its place among the others, from 1, stands for its line. */
bool config_assign(struct config *config, const char *assignment, int place, struct error *error);

/* It came from a [scene NAME]. */
bool section_is_variant(const struct section *section);
/* The text of the built-in example that the section was read from, or NULL. */
const char *section_example(const struct section *section);
