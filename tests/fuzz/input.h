/* What the fuzzers share. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes as a reader gets them from a file, to be freed with g_free(); NULL if not UTF-8. */
char *fuzz_text(const uint8_t *data, size_t size);
/* A refusal must be one line of UTF-8, with `start` at its start. */
void fuzz_check_refusal(const struct error *error, const char *start);
