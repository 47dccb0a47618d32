/* A key script: one event a line, on the show's clock. */
#pragma once

#include "base/error.h"
#include "base/event.h"

enum {
	MAX_SCRIPT_BYTES = 16 << 20
};

struct script;

/* `name` is for errors. Lines need not be in order of time. */
struct script *script_parse(const char *name, const char *text, struct error *error);
void script_destroy(struct script *script);
/* The tick of the next event; UINT64_MAX after the last. */
uint64_t script_next_tick(const struct script *script);
struct event script_take(struct script *script);
