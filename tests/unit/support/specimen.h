/* Views of every kind, made without a show, with words that are hard to set. */
#pragma once

#include "view/view.h"

enum specimen_kind {
	SPECIMEN_EXHIBIT,
	SPECIMEN_GAME,
	SPECIMEN_FORM,
	SPECIMEN_MENU,
	SPECIMEN_HELP,
	SPECIMEN_MESSAGE,
	SPECIMEN_GALLERY,
	SPECIMEN_TESTCARD,
	SPECIMEN_KINDS
};

enum specimen_language {
	SPECIMEN_ENGLISH,
	SPECIMEN_RUSSIAN,
	SPECIMEN_PERSIAN,
	SPECIMEN_LANGUAGES
};

/* The view points into the rest. */
struct specimen {
	struct view view;
	struct view_box box;
	struct view_gauges gauges;
	struct disc discs[144];
	struct shape scenery[3];
	struct tile tiles[40];
	struct picture
		photograph; /* from black to white, and not in the view until it is put there */
	uint32_t photograph_pixels[64 * 48];
};

void specimen_init(struct specimen *specimen, enum specimen_kind kind,
		   enum specimen_language language);
