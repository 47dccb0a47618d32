/* The one form that serves every scene: a row for each setting that has a label. */
#pragma once

#include "scenes/scene.h"
#include "view/view.h"

enum {
	FIELD_TEXT = 32
};

struct field {
	struct entry *entry;
	char text[FIELD_TEXT]; /* as typed, which may be empty or out of range */
	bool faulty;           /* then the entry keeps its last good value */
};

struct form {
	const struct scene *scene;
	struct section *draft; /* NULL while the form is shut */
	struct field fields[MAX_ROWS];
	size_t count, chosen;
	bool typing; /* a digit adds to the chosen field; the first replaces it */
	char problem[2 * SHORT_TEXT];
};

bool form_exists_for(const struct section *settings);
void form_open(struct form *form, const struct scene *scene, const struct section *settings);
/* Arrows, digits and Erase. */
void form_press(struct form *form, enum action action);
void form_choose(struct form *form, size_t row);
bool form_is_valid(const struct form *form);
void form_close(struct form *form);
/* Fills in the rows, the choice and the problem. */
void form_describe(struct form *form, const struct words *words, struct view_panel *panel);
