#include "app/options.h"

#include <glib.h>
#include <locale.h>
#include <string.h>

#include "app/log.h"
#include "base/util.h"
#include "settings/setting.h"

/* Options that need more checking than GLib gives, as they were typed. */
struct typed {
	char *seed, *seconds, *size, *fps, *format, *pages, *every;
	gboolean kiosk, paced;
};

enum {
	SMALLEST_SIDE = 16
};

/* Every text is taken as a file name, which GLib leaves as it is in any locale. */
#define TEXT_OPTION(name, place, argument, help)                                                   \
	{                                                                                          \
		name, 0, 0, G_OPTION_ARG_FILENAME, place, help, argument                           \
	}

static void add_entries(GOptionContext *context, unsigned groups, struct options *options,
			struct typed *typed)
{
	const GOptionEntry sources[] = {
		TEXT_OPTION("config", &options->sources.config, "FILE", "The configuration"),
		{"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->sources.assignments,
		 "One setting; may repeat", "SECTION.KEY=VALUE"},
		TEXT_OPTION("state", &options->sources.state, "FILE", "Where forms save"),
		{0},
	};
	const GOptionEntry show[] = {
		TEXT_OPTION("scene", &options->scene, "NAME", "Only this scene"),
		{"kiosk", 0, 0, G_OPTION_ARG_NONE, &typed->kiosk,
		 "No key ends the program or reaches the console", NULL},
		TEXT_OPTION("seed", &typed->seed, "N", "Fixes the whole run (render: 1)"),
		TEXT_OPTION("seconds", &typed->seconds, "S", "Stop after this long (render: 10)"),
		TEXT_OPTION("keys", &options->keys, "FILE", "Play this key script"),
		TEXT_OPTION("report", &options->report, "FILE", "Write a JSON report at exit"),
		{0},
	};
	const GOptionEntry panel[] = {
		TEXT_OPTION("size", &typed->size, "WxH", "The panel's size (1920x1080)"),
		TEXT_OPTION("fps", &typed->fps, "N", "Frames a second (60)"),
		TEXT_OPTION("format", &typed->format, "NAME", "The pixel format (xrgb8888)"),
		TEXT_OPTION("pages", &typed->pages, "N", "1 or 2 pages (2)"),
		{0},
	};
	const GOptionEntry render[] = {
		{"paced", 0, 0, G_OPTION_ARG_NONE, &typed->paced,
		 "Sleep between frames, as a kiosk does", NULL},
		TEXT_OPTION("output", &options->output, "PATH",
			    "NAME.png for the last frame, FOLDER/ for each, - for YUV4MPEG2"),
		TEXT_OPTION("trace", &options->trace, "FILE", "Write every ball's state as CSV"),
		TEXT_OPTION("every", &typed->every, "N", "Keep frame 0, each Nth and the last (1)"),
		{0},
	};
	if (groups & OPTIONS_SOURCES)
		g_option_context_add_main_entries(context, sources, NULL);
	if (groups & OPTIONS_SHOW)
		g_option_context_add_main_entries(context, show, NULL);
	if (groups & OPTIONS_PANEL)
		g_option_context_add_main_entries(context, panel, NULL);
	if (groups & OPTIONS_RENDER)
		g_option_context_add_main_entries(context, render, NULL);
}

/* Leaves *number as it is if the option was not given. */
static bool read_number(const struct setting *option, const char *text, double *number,
			struct error *error)
{
	struct value value;
	if (!text)
		return true;
	if (!value_parse(&value, option, text, error))
		return error_prefix(error, "--%s: ", option->key);
	*number = value.number;
	value_finish(&value);
	return true;
}

static bool read_integer(const char *name, const char *text, int min, int max, int *integer,
			 struct error *error)
{
	double number = *integer;
	bool good = read_number(&(struct setting){name, SETTING_INTEGER, .min = min, .max = max},
				text, &number, error);
	*integer = (int)number;
	return good;
}

static bool read_size(const char *text, struct options *options, struct error *error)
{
	if (!text)
		return true;
	g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
	if (g_strv_length(sides) != 2 || !sides[0][0] || !sides[1][0])
		return error_set(error, "--size: \"%s\" is not WIDTHxHEIGHT, such as 1920x1080",
				 text);
	return read_integer("size", sides[0], SMALLEST_SIDE, MAX_SCREEN_SIDE, &options->width,
			    error) &&
	       read_integer("size", sides[1], SMALLEST_SIDE, MAX_SCREEN_SIDE, &options->height,
			    error);
}

static bool read_seed(const char *text, struct options *options, struct error *error)
{
	guint64 seed = options->seed;
	if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &seed, NULL))
		return error_set(error, "--seed: \"%s\" is not a whole number from 0 to 2^64 - 1",
				 text);
	options->seed = seed;
	options->seeded = text != NULL;
	return true;
}

static bool read_format(const char *text, struct options *options, struct error *error)
{
	double place = 0;
	return read_number(
		       &(struct setting){"format", SETTING_CHOICE, .choices = pixel_format_names},
		       text, &place, error) &&
	       pixel_format_from_name(pixel_format_names[(int)place], &options->format);
}

static bool read_typed(const struct typed *typed, struct options *options, struct error *error)
{
	options->kiosk = typed->kiosk;
	options->paced = typed->paced;
	return read_seed(typed->seed, options, error) &&
	       read_number(&(struct setting){"seconds", SETTING_NUMBER, .max = 1e9}, typed->seconds,
			   &options->seconds, error) &&
	       read_size(typed->size, options, error) &&
	       read_format(typed->format, options, error) &&
	       read_integer("fps", typed->fps, 1, 1000, &options->fps, error) &&
	       read_integer("pages", typed->pages, 1, MAX_PAGES, &options->pages, error) &&
	       read_integer("every", typed->every, 1, 1000000000, &options->every, error);
}

static bool parse_arguments(struct options *options, const struct command *command, char **argv,
			    struct typed *typed, struct error *error)
{
	g_autofree char *name = g_strconcat("carom ", command->name, NULL);
	g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
	g_strv_builder_add(builder, name);
	g_strv_builder_addv(builder, (const char **)argv);
	g_auto(GStrv) words = g_strv_builder_end(builder);

	g_autoptr(GOptionContext) context = g_option_context_new(command->usage);
	g_option_context_set_summary(context, command->summary);
	g_option_context_set_description(context, command->details);
	add_entries(context, command->option_groups, options, typed);
	const GOptionEntry rest[] = {
		{G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->arguments, NULL,
		 NULL},
		{0},
	};
	g_option_context_add_main_entries(context, rest, NULL);
	g_autoptr(GError) failure = NULL;
	if (!g_option_context_parse_strv(context, &words, &failure))
		return error_set(error, "%s: see %s --help", failure->message, name);
	if (!options->arguments)
		options->arguments = g_new0(char *, 1);
	if (options->arguments[0] && !command->usage)
		return error_set(error, "unexpected argument \"%s\": see %s --help",
				 options->arguments[0], name);
	return true;
}

static bool options_parse(struct options *options, const struct command *command, char **argv,
			  struct error *error)
{
	/* GLib prints its help in the locale's character set, and carom writes only UTF-8. */
	setlocale(LC_CTYPE, "C.UTF-8");
	*options = (struct options){
		.seed = 1,
		.seconds = -1,
		.width = 1920,
		.height = 1080,
		.fps = 60,
		.pages = MAX_PAGES,
		.every = 1,
	};
	struct typed typed = {0};
	bool good = parse_arguments(options, command, argv, &typed, error) &&
		    read_typed(&typed, options, error);
	char *texts[] = {typed.seed,   typed.seconds, typed.size, typed.fps,
			 typed.format, typed.pages,   typed.every};
	for (size_t i = 0; i < LENGTH(texts); i++)
		g_free(texts[i]);
	return good;
}

void options_finish(struct options *options)
{
	char *texts[] = {options->sources.config, options->sources.state, options->scene,
			 options->keys,           options->report,        options->output,
			 options->trace};
	for (size_t i = 0; i < LENGTH(texts); i++)
		g_free(texts[i]);
	g_strfreev(options->sources.assignments);
	g_strfreev(options->arguments);
}

enum exit_status command_execute(const struct command *command, char **argv)
{
	struct options options;
	struct error error;
	enum exit_status status = EXIT_BAD_INPUT;
	if (options_parse(&options, command, argv, &error))
		status = command->run(&options);
	else
		log_error(&error);
	options_finish(&options);
	return status;
}

uint64_t options_last_tick(const struct options *options)
{
	/* A time typed in decimal, such as 0.07, may fall a hair short of its tick. */
	return options->seconds < 0 ? UINT64_MAX
				    : (uint64_t)(options->seconds * TICKS_PER_SECOND + 1e-6);
}

void options_seed_afresh(struct options *options)
{
	if (!options->seeded)
		options->seed = (uint64_t)g_random_int() << 32 | g_random_int();
}
