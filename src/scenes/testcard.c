/* A still for bringing up a panel. Only the show knows what it displays: see show/testcard.c. */
#include "scenes/stage.h"

static const struct word words[] = {
	{"title", "Test card"},
	{"caption", "Colours, edges, motion and every key, for bringing up a panel."},
	{"white", "white"},
	{"yellow", "yellow"},
	{"cyan", "cyan"},
	{"green", "green"},
	{"magenta", "magenta"},
	{"red", "red"},
	{"blue", "blue"},
	{"black", "black"},
	{"up", "up"},
	{"invitation", "Press a key, or touch the screen."},
	{0},
};

static const struct setting settings[] = {{0}};

static bool setup(struct stage *stage, struct error *error)
{
	(void)error;
	static const uint32_t bars[] = {0xffffff, 0xffff00, 0x00ffff, 0x00ff00,
					0xff00ff, 0xff0000, 0x0000ff, 0x000000};
	stage->box.width = 16;
	stage->box.height = 9;
	/* The gallery shows these. */
	struct shapes *scenery = stage_new_scenery(stage);
	for (int i = 0; i < (int)LENGTH(bars); i++)
		shapes_rect(scenery, vec(2 * i, 0), vec(2 * i + 2, 9), 0, bars[i]);
	return true;
}

const struct scene scene_testcard = {
	.name = "testcard",
	.words = words,
	.settings = settings,
	.unlisted = true,
	.is_testcard = true,
	.setup = setup,
};
