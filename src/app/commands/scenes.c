/* The commands that describe carom: scenes, words, sample and manual. */
#include <stdio.h>

#include "app/commands/commands.h"
#include "app/config/config_file.h"
#include "app/config/ini.h"
#include "app/config/reference.h"
#include "app/config/setup.h"
#include "app/log.h"
#include "show/show.h"

static enum exit_status print(const struct options *options,
			      void (*describe)(GString *out, const struct config *config))
{
	struct error error;
	struct setup *setup = setup_load(
		&(struct setup_def){.sources = &options->sources, .read_only = true}, &error);
	const char *name = options->arguments[0];
	if (!setup || (name && !show_has_scene(&setup->config, name, &error))) {
		log_error(&error);
		setup_destroy(setup);
		return EXIT_BAD_INPUT;
	}

	const struct section *section = name ? config_section(&setup->config, name) : NULL;
	g_autoptr(GString) out = g_string_new(NULL);
	if (!section)
		describe(out, &setup->config);
	else if (section_example(section))
		g_string_append(out, section_example(section));
	else
		reference_scene(out, &setup->config, section);
	fputs(out->str, stdout);
	setup_destroy(setup);
	return EXIT_DONE;
}

static void list_scenes(GString *out, const struct config *config)
{
	for (size_t i = 0; i < config->count; i++) {
		const struct section *section = config->sections[i];
		if (!section->type)
			continue;
		g_autofree char *title = g_strdup(scene_section_title(config, section));
		g_string_append_printf(out, "%-10s %s", section->name,
				       g_strdelimit(title, "\n", ' '));
		if (section_is_variant(section))
			g_string_append_printf(out, " (%s of %s)",
					       section_example(section) ? "an example"
									: "a variant",
					       section->type);
		g_string_append_c(out, '\n');
	}
}

static void list_words(GString *out, const struct config *config)
{
	g_string_append(out, "[words]\n");
	const struct section *section = config_section(config, "words");
	for (size_t i = 0; i < section->count; i++) {
		const struct setting *setting = section->entries[i].setting;
		ini_write(out, setting->key, words_find(config->words, NULL, setting->key),
			  setting);
	}
}

static enum exit_status run_scenes(struct options *options)
{
	if (options->arguments[0] && options->arguments[1]) {
		log_line("scenes takes one name at a time");
		return EXIT_BAD_INPUT;
	}
	return print(options, list_scenes);
}

static enum exit_status run_words(struct options *options)
{
	return print(options, list_words);
}

static enum exit_status run_sample(struct options *options)
{
	return print(options, reference_sample);
}

static enum exit_status run_manual(struct options *options)
{
	return print(options, reference_manual);
}

const struct command command_scenes = {
	.name = "scenes",
	.usage = "[NAME]",
	.summary = "List the scenes, or one scene's settings and keys",
	.option_groups = OPTIONS_SOURCES,
	.run = run_scenes,
};

const struct command command_words = {
	.name = "words",
	.summary = "List every word on screen, under the key that changes it",
	.option_groups = OPTIONS_SOURCES,
	.run = run_words,
};

const struct command command_sample = {
	.name = "sample",
	.summary = "Print a configuration to start from, with every setting explained",
	.run = run_sample,
};

const struct command command_manual = {
	.name = "manual",
	.summary = "Print the source of the manual page carom.ini(5), for scdoc",
	.run = run_manual,
};
