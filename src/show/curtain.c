#include "show/curtain.h"

enum {
	FADE_TICKS = TICKS_PER_SECOND / 5
};

void curtain_drop(struct curtain *curtain, const struct view *last)
{
	curtain->falling = true;
	curtain->last = *last;
}

void curtain_retire(struct curtain *curtain, struct stage *stage)
{
	if (stage && curtain->falling && curtain->last.box == &stage->box)
		curtain->stage = stage;
	else
		stage_destroy(stage);
}

void curtain_tick(struct curtain *curtain)
{
	if (curtain->ticks_to_rise > 0)
		curtain->ticks_to_rise--;
	if (!curtain->falling) {
		curtain->level = max_int(0, curtain->level - 1);
	} else if (curtain->level < FADE_TICKS) {
		curtain->level++;
	} else if (curtain->ticks_to_rise == 0) {
		curtain_finish(curtain);
		curtain->ticks_to_rise = TICKS_PER_SECOND;
	}
}

bool curtain_is_moving(const struct curtain *curtain)
{
	return curtain->falling || curtain->level > 0;
}

float curtain_fade(const struct curtain *curtain)
{
	float share = (float)curtain->level / FADE_TICKS;
	return share * share * (3 - 2 * share);
}

void curtain_finish(struct curtain *curtain)
{
	stage_destroy(curtain->stage);
	curtain->stage = NULL;
	curtain->falling = false;
}
