#include "settings/setting.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/text.h"
#include "settings/number.h"

/* Each word for off is followed by its word for on. */
static const char *const switch_words[] = {"off",  "on", "no", "yes", "false",
					   "true", "0",  "1",  NULL};

static int find_word(const char *const *words, const char *text)
{
	for (int i = 0; words[i]; i++) {
		if (strcasecmp(words[i], text) == 0)
			return i;
	}
	return -1;
}

static int count_words(const char *const *words)
{
	int count = 0;
	while (words[count])
		count++;
	return count;
}

static bool is_numeric(const struct setting *setting)
{
	return setting->kind == SETTING_INTEGER || setting->kind == SETTING_NUMBER;
}

bool setting_is_prose(const struct setting *setting)
{
	return setting->kind == SETTING_TEXT && !setting->check;
}

static void append(char *buffer, size_t size, const char *text)
{
	text_append(buffer, size, text, size);
}

void setting_describe(const struct setting *setting, char *buffer, size_t size)
{
	buffer[0] = '\0';
	switch (setting->kind) {
	case SETTING_INTEGER:
	case SETTING_NUMBER:
		number_describe(buffer, size, setting->kind == SETTING_INTEGER, setting->min,
				setting->max);
		if (setting->unit) {
			append(buffer, size, " (");
			append(buffer, size, setting->unit);
			append(buffer, size, ")");
		}
		if (setting->flags & SETTING_AUTO)
			append(buffer, size, ", or auto");
		break;
	case SETTING_SWITCH:
		append(buffer, size, "on or off");
		break;
	case SETTING_CHOICE:
		for (size_t i = 0; setting->choices[i]; i++) {
			if (i > 0)
				append(buffer, size, setting->choices[i + 1] ? ", " : " or ");
			append(buffer, size, setting->choices[i]);
		}
		break;
	case SETTING_TEXT:
		if (setting_is_prose(setting) && setting->max > 0)
			snprintf(buffer, size, "text of at most %.0f characters", setting->max);
		else
			append(buffer, size, "text");
		break;
	case SETTING_PICTURE:
		append(buffer, size, "a picture file");
		break;
	case SETTING_BACKGROUND:
		append(buffer, size, "a colour as #RRGGBB, or a picture file");
		break;
	}
}

/* Starts the message with the value, or enough of it to know it by. */
static bool name_value(const struct setting *setting, const char *text, const char *joint,
		       struct error *error)
{
	if (setting->flags & SETTING_SECRET)
		return error_prefix(error, "the value%s", joint);
	char shown[72];
	text_copy(shown, sizeof(shown), text);
	return error_prefix(error, "\"%s%s\"%s", shown, text[strlen(shown)] ? "..." : "", joint);
}

static bool refuse(const struct setting *setting, const char *text, struct error *error)
{
	char allowed[512];
	setting_describe(setting, allowed, sizeof(allowed));
	bool whole = setting->kind == SETTING_INTEGER;
	error_set(error, "is not %s%s", allowed,
		  is_numeric(setting) ? number_advice(text, strlen(text), whole) : "");
	return name_value(setting, text, " ", error);
}

static bool text_passes(const struct setting *setting, const char *text, struct error *error)
{
	if (setting_is_prose(setting)) {
		size_t characters = 0;
		for (const char *at = text; *at; at++)
			characters += (*at & 0xc0) != 0x80;
		return setting->max <= 0 || characters <= setting->max ||
		       refuse(setting, text, error);
	}
	bool may_be_empty = !(setting->flags & SETTING_REPEATS) &&
			    (!setting->fallback || !setting->fallback[0]);
	if ((!text[0] && may_be_empty) || setting->check(text, error))
		return true;
	if (setting->flags & SETTING_SECRET && strlen(text) > 1 && strstr(error->message, text))
		error_set(error, "it is not allowed");
	return name_value(setting, text, ": ", error);
}

/* The value of a number, a switch or a choice. */
static struct value value_from_number(const struct setting *setting, double number)
{
	char buffer[NUMBER_TEXT];
	const char *text = is_numeric(setting)               ? number_format(buffer, number)
			   : setting->kind == SETTING_SWITCH ? switch_words[(int)number]
							     : setting->choices[(int)number];
	return (struct value){.text = xstrdup(text), .number = number};
}

static struct value value_automatic(void)
{
	return (struct value){.text = xstrdup("auto"), .automatic = true};
}

static bool parse_number(struct value *value, const struct setting *setting, const char *text)
{
	if (setting->flags & SETTING_AUTO && strcasecmp(text, "auto") == 0) {
		*value = value_automatic();
		return true;
	}
	double number;
	if (!number_parse(text, strlen(text), setting->kind == SETTING_INTEGER, &number) ||
	    number < setting->min || number > setting->max)
		return false;
	*value = value_from_number(setting, number);
	return true;
}

static bool parse_choice(struct value *value, const struct setting *setting, const char *text)
{
	int as_switch = find_word(switch_words, text);
	int place = as_switch % 2;
	if (setting->kind == SETTING_CHOICE) {
		place = find_word(setting->choices, text);
		/* A choice that offers on and off takes yes and no for them, as a switch does. */
		if (place < 0 && as_switch >= 0)
			place = find_word(setting->choices, switch_words[as_switch % 2]);
	}
	if (place >= 0)
		*value = value_from_number(setting, place);
	return place >= 0;
}

static bool parse_background(struct value *value, const char *text)
{
	if (text[0] != '#') {
		*value = (struct value){.text = xstrdup(text), .number = -1};
		return true;
	}
	uint32_t colour;
	if (!colour_parse(text, strlen(text), &colour))
		return false;
	char spelt[16];
	snprintf(spelt, sizeof(spelt), "#%06x", (unsigned)colour);
	*value = (struct value){.text = xstrdup(spelt), .number = colour};
	return true;
}

bool value_parse(struct value *value, const struct setting *setting, const char *text,
		 struct error *error)
{
	switch (setting->kind) {
	case SETTING_INTEGER:
	case SETTING_NUMBER:
		return parse_number(value, setting, text) || refuse(setting, text, error);
	case SETTING_SWITCH:
	case SETTING_CHOICE:
		return parse_choice(value, setting, text) || refuse(setting, text, error);
	case SETTING_BACKGROUND:
		return parse_background(value, text) || refuse(setting, text, error);
	case SETTING_TEXT:
		if (!text_passes(setting, text, error))
			return false;
		break;
	case SETTING_PICTURE:
		break;
	}
	*value = (struct value){.text = xstrdup(text)};
	return true;
}

static struct value step_number(const struct value *value, const struct setting *setting,
				int direction)
{
	if (setting->flags & SETTING_AUTO && direction < 0 &&
	    (value->automatic || value->number <= setting->min))
		return value_automatic();
	if (value->automatic)
		return value_from_number(setting, setting->min);
	/* Rounded in decimal, so that three steps of 0.1 make 0.3. */
	char rounded[400];
	snprintf(rounded, sizeof(rounded), "%.9f",
		 value->number + direction * (setting->step > 0 ? setting->step : 1));
	return value_from_number(setting,
				 clamp(strtod(rounded, NULL) + 0.0, setting->min, setting->max));
}

void value_step(struct value *value, const struct setting *setting, int direction)
{
	struct value next;
	if (is_numeric(setting)) {
		next = step_number(value, setting, direction);
	} else {
		assert(setting->kind == SETTING_SWITCH || setting->kind == SETTING_CHOICE);
		int count = setting->kind == SETTING_SWITCH ? 2 : count_words(setting->choices);
		assert(count > 0);
		next = value_from_number(setting, ((int)value->number + direction + count) % count);
	}
	value_finish(value);
	*value = next;
	value->origin.kind = ORIGIN_FORM;
}

void value_finish(struct value *value)
{
	free(value->text);
	value->text = NULL;
}

bool origin_blame(const struct origin *origin, struct error *error)
{
	if (origin->kind == ORIGIN_ARGUMENT)
		return error_prefix(error, "--set: ");
	if (origin->file)
		return error_prefix(error, "%s:%d: ", origin->file, origin->line);
	return false;
}
