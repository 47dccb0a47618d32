/* The pictures that settings name, each decoded once. */
#pragma once

#include "settings/config.h"

struct pictures;

struct pictures *pictures_create(void);
void pictures_destroy(struct pictures *pictures);

/*
 * Gives each value its picture. With `forgive`, one that cannot be read is logged, and the
 * setting's built-in picture, if it has one, stands in.
 */
bool pictures_attach(struct pictures *pictures, struct config *config, bool forgive,
		     struct error *error);
/* Decodes a background again, in its place, if it is too coarse for this upright screen. */
void pictures_fit_screen(struct pictures *pictures, int width, int height);

/* True if the value is the path of a picture file. */
bool value_names_file(const struct value *value, const struct setting *setting);
