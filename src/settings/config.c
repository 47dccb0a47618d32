#include "settings/config.h"

#include <stdlib.h>
#include <strings.h>

#include "base/alloc.h"

void config_add(struct config *config, struct section *section)
{
	config->sections = xgrow(config->sections, &config->capacity, config->count + 1,
				 sizeof(struct section *));
	config->sections[config->count++] = section;
}

struct section *config_section(const struct config *config, const char *name)
{
	for (size_t i = 0; i < config->count; i++) {
		if (strcasecmp(config->sections[i]->name, name) == 0)
			return config->sections[i];
	}
	return NULL;
}

void config_finish(struct config *config)
{
	for (size_t i = 0; i < config->count; i++)
		section_destroy(config->sections[i]);
	free(config->sections);
	free(config->word_settings);
	words_destroy(config->words);
	*config = (struct config){0};
}
