/*
 * What `carom ctl` and the show say to each other. A request is one line: a verb, and after a space
 * its argument. The reply is the line "STATUS SIZE WIDTH", and then SIZE bytes: the result if the
 * exit status is 0, and the message otherwise. A screenshot is rows of WIDTH pixels in xrgb8888,
 * as compressing them would hold up the show; for text, WIDTH is 0.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/event.h"

enum {
	MAX_REQUEST = 16384 /* bytes, with the line's end */
};

enum verb {
	VERB_STATUS,
	VERB_SCENE,
	VERB_NEXT,
	VERB_PAUSE,
	VERB_RESUME,
	VERB_KEY,
	VERB_SET,
	VERB_RELOAD,
	VERB_SCREENSHOT,
	VERB_COUNT
};

struct request {
	enum verb verb;
	const char *argument; /* points into the line; empty if there is none */
	uint16_t code;        /* of `key`, */
	bool press, release;  /* and what to do with it */
};

/* `line` has a zero byte at `length`. No error shows what follows the verb but a key's name. */
bool request_parse(struct request *request, const char *line, size_t length, struct error *error);
