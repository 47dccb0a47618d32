#include "input/script.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/blanks.h"
#include "base/text.h"
#include "input/keymap.h"

enum {
	MAX_SECONDS = 100000000, /* three years */
	MAX_WORDS = 4
};

struct cue {
	double seconds;
	uint32_t order; /* keeps events of the same time as they were written */
	uint16_t code;
	uint8_t kind; /* enum event_kind */
	struct vec at;
};

struct script {
	struct cue *cues;
	size_t count, capacity, next;
};

static void script_add(struct script *script, struct cue cue, enum event_kind kind)
{
	cue.kind = kind;
	cue.order = (uint32_t)script->count;
	script->cues = xgrow(script->cues, &script->capacity, script->count + 1, sizeof(cue));
	script->cues[script->count++] = cue;
}

static bool parse_number(const char *word, const char *name, int max, double *number,
			 struct error *error)
{
	char *end;
	*number = strtod(word, &end);
	if (!*end && !word[strspn(word, "0123456789+-.eE")] && *number >= 0 && *number <= max)
		return true;
	char shown[48];
	text_copy(shown, sizeof(shown), word);
	return error_set(error, "%s is \"%s\", but must be a number from 0 to %d%s", name, shown,
			 max, strchr(word, ',') ? ", with a decimal point and no comma" : "");
}

static bool parse_key(struct script *script, struct cue cue, const char *name, const char *motion,
		      struct error *error)
{
	if (!key_from_name(name, &cue.code, error))
		return false;
	bool down = !motion || strcasecmp(motion, "down") == 0;
	bool up = !motion || strcasecmp(motion, "up") == 0;
	if (!down && !up) {
		char shown[48];
		text_copy(shown, sizeof(shown), motion);
		return error_set(error, "\"%s\" follows the key, but only down or up may", shown);
	}
	if (down)
		script_add(script, cue, EVENT_PRESS);
	if (up)
		script_add(script, cue, EVENT_RELEASE);
	return true;
}

static bool parse_line(struct script *script, char *line, struct error *error)
{
	line[strcspn(line, "#")] = '\0';
	char *words[MAX_WORDS + 1] = {0}, *rest = NULL;
	size_t count = 0;
	while (count <= MAX_WORDS && (words[count] = strtok_r(count ? NULL : line, " ", &rest)))
		count++;
	if (count == 0)
		return true;

	struct cue cue = {0};
	if (!parse_number(words[0], "the time", MAX_SECONDS, &cue.seconds, error))
		return false;
	bool pointer = count > 1 && strcasecmp(words[1], "pointer") == 0;
	if (pointer ? count != 4 : count < 2 || count > 3)
		return error_set(error, "a line is SECONDS KEY [down|up], or SECONDS pointer X Y");
	if (!pointer)
		return parse_key(script, cue, words[1], words[2], error);
	if (!parse_number(words[2], "X", 1, &cue.at.x, error) ||
	    !parse_number(words[3], "Y", 1, &cue.at.y, error))
		return false;
	script_add(script, cue, EVENT_POINTER_TO);
	return true;
}

static int compare_cues(const void *first, const void *second)
{
	const struct cue *a = first, *b = second;
	if (a->seconds != b->seconds)
		return a->seconds < b->seconds ? -1 : 1;
	return (a->order > b->order) - (a->order < b->order);
}

struct script *script_parse(const char *name, const char *text, struct error *error)
{
	struct script *script = xcalloc(1, sizeof(*script));
	char *copy = blanks_to_spaces(xstrdup(text)), *rest = copy;
	bool good = true;
	for (int number = 1; good && rest; number++)
		good = parse_line(script, strsep(&rest, "\n"), error) ||
		       error_prefix(error, "%s:%d: ", name, number);
	free(copy);
	if (!good) {
		script_destroy(script);
		return NULL;
	}
	if (script->count > 0)
		qsort(script->cues, script->count, sizeof(*script->cues), compare_cues);
	return script;
}

void script_destroy(struct script *script)
{
	if (script)
		free(script->cues);
	free(script);
}

uint64_t script_next_tick(const struct script *script)
{
	if (script->next == script->count)
		return UINT64_MAX;
	/* 0.07 s is tick 21, though the product comes out a hair above 21. */
	double ticks = script->cues[script->next].seconds * TICKS_PER_SECOND;
	return (uint64_t)ceil(ticks * (1 - 1e-14));
}

struct event script_take(struct script *script)
{
	assert(script->next < script->count);
	const struct cue *cue = &script->cues[script->next++];
	return (struct event){
		.kind = cue->kind, .code = cue->code, .at = cue->at, .device = "key script"};
}
