#include "app/control/control_request.h"

#include <glib.h>
#include <string.h>

#include "base/nearest.h"
#include "input/keymap.h"

static const struct verb_syntax {
	const char *name;
	const char *argument; /* NULL if it takes none */
} verbs[VERB_COUNT] = {
	[VERB_STATUS] = {"status", NULL},
	[VERB_SCENE] = {"scene", "NAME"},
	[VERB_NEXT] = {"next", NULL},
	[VERB_PAUSE] = {"pause", NULL},
	[VERB_RESUME] = {"resume", NULL},
	[VERB_KEY] = {"key", "NAME"},
	[VERB_SET] = {"set", "SECTION.KEY=VALUE"},
	[VERB_RELOAD] = {"reload", NULL},
	[VERB_SCREENSHOT] = {"screenshot", NULL}, /* the file is the client's business */
};

static bool find_verb(const char *word, enum verb *found, struct error *error)
{
	struct nearest nearest = {.typed = word};
	for (enum verb verb = 0; verb < VERB_COUNT; verb++) {
		if (strcmp(word, verbs[verb].name) == 0) {
			*found = verb;
			return true;
		}
		nearest_offer(&nearest, verbs[verb].name);
	}
	/* Only letters are shown back, as `ctl show.pin=1234` is an easy slip. */
	error_set(error, "ctl has no verb \"%.*s\"",
		  min_int(32, (int)strspn(word, G_CSET_a_2_z G_CSET_A_2_Z ".")), word);
	return nearest_suggest(&nearest, "see carom ctl --help", error);
}

static bool parse_key(struct request *request, struct error *error)
{
	g_auto(GStrv) words = g_strsplit(request->argument, " ", 2);
	const char *motion = words[1];
	request->press = !motion || g_ascii_strcasecmp(motion, "down") == 0;
	request->release = !motion || g_ascii_strcasecmp(motion, "up") == 0;
	if (!request->press && !request->release)
		return error_set(error, "ctl key takes one key, which only down or up may follow");
	if (strspn(words[0], G_CSET_DIGITS) > 1 && g_ascii_strcasecmp(words[0], "102nd") != 0)
		return error_set(error, "ctl key takes one digit at a time");
	return key_from_name(words[0], &request->code, error);
}

bool request_parse(struct request *request, const char *line, size_t length, struct error *error)
{
	if (length >= MAX_REQUEST)
		return error_set(error, "the command is longer than the limit of %d bytes",
				 MAX_REQUEST - 1);
	if (!g_utf8_validate_len(line, length, NULL) || strpbrk(line, "\r\n"))
		return error_set(error, "a command must be one line of UTF-8");
	size_t verb_length = strcspn(line, " ");
	g_autofree char *word = g_strndup(line, verb_length);
	*request = (struct request){.argument = line + verb_length + (verb_length < length)};
	if (!find_verb(word, &request->verb, error))
		return false;

	const struct verb_syntax *syntax = &verbs[request->verb];
	if (!syntax->argument && request->argument[0])
		return error_set(error, "ctl %s takes no argument", syntax->name);
	if (syntax->argument && !request->argument[0])
		return error_set(error, "ctl %s needs %s", syntax->name, syntax->argument);
	return request->verb != VERB_KEY || parse_key(request, error);
}
