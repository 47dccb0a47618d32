/*
 * The fade between one screen and the next. The show changes at once, so that no key is lost or
 * misread; only the picture lags. It rises at most once a second, however keys are mashed.
 */
#pragma once

#include "scenes/stage.h"
#include "view/view.h"

struct curtain {
	bool falling;        /* the last screen is still on view */
	struct view last;    /* that screen, */
	struct stage *stage; /* and the stage that it shows, if the show has let go of it */
	int level;           /* in ticks from fully up */
	int ticks_to_rise;   /* before it may rise again */
};

void curtain_drop(struct curtain *curtain, const struct view *last);
/* Destroys the stage, now or once it is off the screen. */
void curtain_retire(struct curtain *curtain, struct stage *stage);
void curtain_tick(struct curtain *curtain);
bool curtain_is_moving(const struct curtain *curtain);
float curtain_fade(const struct curtain *curtain);
void curtain_finish(struct curtain *curtain);
