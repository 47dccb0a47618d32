/* Saved settings: what the forms changed, laid over the configuration for as long as it fits. */
#pragma once

#include "settings/config.h"

struct saved;

/*
 * Reads the file and applies it. Nothing in it is fatal: each trouble is one line in the log.
 * With `read_only`, no file is ever changed. The path must outlive the configuration.
 */
struct saved *saved_apply(const char *path, struct config *config, bool read_only);
void saved_destroy(struct saved *saved);

/* Gives a section its configured values back. False if it had no saved ones. */
bool saved_withdraw(struct saved *saved, const struct section *section);
/* Takes values that have lapsed out of the file, so that undoing an edit cannot revive them. */
void saved_prune(struct saved *saved);

/* Keeps the values whose origin is the form. */
bool saved_store(struct saved *saved, const struct section *section, struct error *error);
bool saved_forget(struct saved *saved, struct error *error);
