/* Finds the name that a mistyped one was meant to be. Start from {.typed = ...}. */
#pragma once

#include "base/error.h"

struct nearest {
	const char *typed;
	char name[64]; /* the best so far; empty while nothing comes close */
	int distance;
};

void nearest_offer(struct nearest *nearest, const char *name);
/* Ends the message with "; did you mean NAME?", or else with "; OTHERWISE". Returns false. */
bool nearest_suggest(const struct nearest *nearest, const char *otherwise, struct error *error);
