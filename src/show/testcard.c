/* What the test card displays: the screen in use, and an echo of each key and touch. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "show/internal.h"

enum {
	SWEEP_TICKS = 4 * TICKS_PER_SECOND
};

void testcard_echo(struct show *show, const struct event *event)
{
	/* Keys are remembered only in plain sight, so that the card never gives the PIN away. */
	if (!show->act->scene->is_testcard || show->dialogue || show->in_gallery)
		return;
	memmove(show->echoes + 1, show->echoes, sizeof(show->echoes) - sizeof(show->echoes[0]));
	char place[32] = "";
	if (event->action == ACTION_CLICK)
		snprintf(place, sizeof(place), " %d, %d", (int)show->pointer.x,
			 (int)show->pointer.y);
	snprintf(show->echoes[0], SHORT_TEXT, "%s%s · %s", event->key, place, event->device);
}

void testcard_describe(const struct show *show, struct view_testcard *card)
{
	static const char *const bars[] = {"white",   "yellow", "cyan", "green",
					   "magenta", "red",    "blue", "black"};
	const struct stage *stage = show->stage;
	card->shown = true;
	card->sweep = (float)(stage->ticks % SWEEP_TICKS) / SWEEP_TICKS;
	for (size_t i = 0; i < LENGTH(bars); i++)
		card->bar_names[i] = stage_word(stage, bars[i]);
	card->up = stage_word(stage, "up");
	text_copy(card->lines[0], SHORT_TEXT, show->news.display);
	text_copy(card->lines[1], SHORT_TEXT, show->rates);
	memcpy(card->lines + 2, show->echoes, sizeof(show->echoes));
	if (!show->echoes[0][0])
		text_copy(card->lines[2], SHORT_TEXT, stage_word(stage, "invitation"));
}
