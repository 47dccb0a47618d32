#include <stdio.h>

#include "app/commands/commands.h"
#include "app/config/config_print.h"
#include "app/config/pictures.h"
#include "app/config/service_access.h"
#include "app/config/setup.h"
#include "app/files.h"
#include "app/log.h"

/* Logs every file that the service could not read, not just the first. */
static bool suits_service(const struct config *config, const char *path)
{
	struct error error;
	bool good = !path || service_can_read(SERVICE_CONFIG, &error);
	if (!good)
		log_error(&error);
	for (size_t i = 0; i < config->count; i++) {
		const struct section *section = config->sections[i];
		for (size_t j = 0; j < section->count; j++) {
			const struct entry *entry = &section->entries[j];
			if (entry->count == 0 || !value_names_file(entry->values, entry->setting) ||
			    service_can_read(entry->values->text, &error))
				continue;
			error_prefix(&error, "%s.%s: ", section->name, entry->setting->key);
			origin_blame(&entry->values->origin, &error);
			log_error(&error);
			good = false;
		}
	}
	return good;
}

static enum exit_status run(struct options *options)
{
	struct sources *sources = &options->sources;
	const char *file = options->arguments[0];
	if (file && (options->arguments[1] || sources->config)) {
		log_line("check takes one configuration at a time");
		return EXIT_BAD_INPUT;
	}
	if (file)
		sources->config = g_strdup(file);
	bool for_service = !sources->config || same_file(sources->config, SERVICE_CONFIG);
	if (for_service && !sources->state)
		sources->state = g_strdup(SERVICE_STATE);
	if (for_service)
		sources_use_defaults(sources);

	struct error error;
	struct setup *setup =
		setup_load(&(struct setup_def){.sources = sources, .read_only = true}, &error);
	if (!setup) {
		log_error(&error);
		return EXIT_BAD_INPUT;
	}
	bool good = !for_service || suits_service(&setup->config, sources->config);
	g_autoptr(GString) text = config_print(&setup->config);
	fputs(text->str, stdout);
	setup_destroy(setup);
	return good ? EXIT_DONE : EXIT_BAD_INPUT;
}

const struct command command_check = {
	.name = "check",
	.usage = "[FILE]",
	.summary = "Check a configuration, and print the settings in effect",
	.option_groups = OPTIONS_SOURCES,
	.run = run,
};
