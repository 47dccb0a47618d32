/*
 * One setting is one constant row. The row drives the configuration file, --set, the form,
 * `carom scenes`, the sample file and the manual page.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/picture.h"

enum setting_kind {
	SETTING_INTEGER,
	SETTING_NUMBER,
	SETTING_SWITCH,     /* number is 0 or 1 */
	SETTING_CHOICE,     /* number is the place in `choices` */
	SETTING_TEXT,       /* `check` gives it a grammar; without one it is prose */
	SETTING_PICTURE,    /* a path; the app decodes it */
	SETTING_BACKGROUND, /* a picture, or #RRGGBB in number; number is -1 unless a colour */
};

enum setting_flag {
	SETTING_AUTO = 1 << 0,      /* a number that may also be `auto` */
	SETTING_REPEATS = 1 << 1,   /* each line adds a value */
	SETTING_SECRET = 1 << 2,    /* never printed, not even in an error */
	SETTING_LETTERING = 1 << 3, /* a text that the app also draws into `picture` */
};

struct setting {
	const char *key; /* NULL ends a table */
	enum setting_kind kind;
	unsigned flags;
	const char *fallback; /* the default, as it would be typed; NULL for none */
	double min, max; /* for a text, max limits the characters, or the lines if it repeats */
	double step;     /* of Left and Right in the form */
	const char *unit;
	const char *const *choices; /* ends with NULL */
	const char *builtin; /* the picture of carom's own that stands in for an empty path */
	bool (*check)(const char *text, struct error *error);
	const char *label; /* in English; a setting with a label is in the scene's form */
	const char *help;  /* one or two sentences, for the manual */
};

/* Where a value was given. */
struct origin {
	enum {
		ORIGIN_DEFAULT,
		ORIGIN_FILE,
		ORIGIN_SAVED,
		ORIGIN_ARGUMENT,
		ORIGIN_FORM
	} kind;
	const char *file; /* lives as long as the configuration */
	int line;
};

struct value {
	char *text; /* in the form that loads again; owned; empty if there is none */
	double number;
	bool automatic;
	const struct picture *picture; /* lives as long as the configuration; or NULL */
	struct origin origin;
};

/*
 * Fills a fresh value. The error names the value and what is allowed; the caller adds the place
 * and the key.
 */
bool value_parse(struct value *value, const struct setting *setting, const char *text,
		 struct error *error);
/*
 * One press of Left (-1) or Right (1) in the form, which becomes the value's origin. A number stays
 * in range, with `auto` below its least; a switch or a choice goes round.
 */
void value_step(struct value *value, const struct setting *setting, int direction);
void value_finish(struct value *value);
/* Puts "FILE:LINE: " or "--set: " before the message, and returns false. */
bool origin_blame(const struct origin *origin, struct error *error);
/* A text in which `;` and `#` are ordinary characters. */
bool setting_is_prose(const struct setting *setting);
/* What is allowed, such as "a whole number from 1 to 100, or auto". */
void setting_describe(const struct setting *setting, char *buffer, size_t size);
