/* The show's state becomes a view. */
#include <string.h>

#include "show/internal.h"

const char *show_countdown(const struct show *show, const char *word, uint64_t ticks,
			   char buffer[SHORT_TEXT])
{
	char seconds[SHORT_TEXT];
	words_number(show->venue.words, seconds, sizeof(seconds),
		     ceil((double)ticks / TICKS_PER_SECOND), 0);
	return words_fill(buffer, SHORT_TEXT, show_word(show, word), seconds, NULL);
}

static void format_rates(struct show *show)
{
	const struct words *words = show->venue.words;
	char fps[SHORT_TEXT], ups[SHORT_TEXT];
	words_fill(show->rates, sizeof(show->rates), show_word(show, "rates"),
		   words_number(words, fps, sizeof(fps), show->news.fps, 1),
		   words_number(words, ups, sizeof(ups), show->news.ups, 1));
}

/* From 0 up to 1, down to -1 and back, in 4 * reach steps. */
static double zigzag(uint64_t step, int reach)
{
	int place = (int)((step + (uint64_t)reach) % (uint64_t)(4 * reach));
	return (double)(place <= 2 * reach ? place - reach : 3 * reach - place) / reach;
}

static void compose_scene(struct show *show, struct view *view)
{
	struct stage *stage = show->stage;
	view->box = stage_describe(stage);
	view->gauges = &stage->gauges.view;
	view->chartless = stage->chartless;
	view->title = scene_title(stage->settings, show->venue.words);
	view->caption = scene_caption(stage->settings, show->venue.words, stage->caption);
	view->banner = stage->banner;
	if (show->paused)
		view->notice = show_word(show, stage->ticks ? "notice.paused" : "notice.ready");
	if (stage->scene->is_testcard)
		testcard_describe(show, &view->testcard);
}

static void compose_gallery(struct show *show, struct view *view)
{
	const struct lineup *lineup = &show->lineup;
	const struct words *words = show->venue.words;
	for (size_t i = 0; i < lineup->gallery_length; i++) {
		const struct act *act = lineup->gallery[i];
		show->tiles[i] =
			(struct tile){scene_title(act->configured, words), act_poster(act)};
	}
	view->gallery = (struct view_gallery){show->tiles, lineup->gallery_length,
					      gallery_columns(show), show->tile};
	const struct section *chosen = lineup->gallery[show->tile]->configured;
	view->title = show->tiles[show->tile].title;
	view->caption = scene_caption(chosen, words, "caption");
}

static void compose_panel(struct show *show, struct view_panel *panel)
{
	const struct words *words = show->venue.words;
	if (show->dialogue == DIALOGUE_HELP) {
		panel->title = show_word(show, "help.title");
		panel->key_count = hints_list(show, panel->keys, true);
		hints_add_button(show, panel, ACTION_BACK, "button.back");
	} else if (show->form.draft) {
		panel->title = scene_title(show->form.draft, words);
		panel->text = words_find(words, show->form.scene->name, "rules");
		form_describe(&show->form, words, panel);
		hints_add_button(show, panel, ACTION_ENTER, "button.ok");
		hints_add_button(show, panel, ACTION_BACK,
				 show->dialogue == DIALOGUE_FORM ? "button.cancel" : "button.back");
	} else {
		staff_describe(show, panel);
	}
}

static void compose_messages(struct show *show, struct view *view)
{
	const struct announcement *announcement = &show->announcement;
	bool announcing = show->now < announcement->until;
	uint64_t idle = show_idle_ticks_left(show);
	if (show->dialogue && show->now >= show->dialogue_shown_at) {
		compose_panel(show, &view->panel);
	} else if (announcing && announcement->detail[0]) {
		view->panel.title = announcement->title;
		view->panel.text = announcement->detail;
	}
	if (idle <= COUNTDOWN_TICKS)
		view->notice = show_countdown(show, "notice.idle", idle, show->notice);
	else if (announcing && view->panel.title != announcement->title)
		view->notice = announcement->title;
	if (show->rates_shown || (!show->in_gallery && show->act->scene->shows_rates))
		view->rates = show->rates;
}

static void compose(struct show *show, struct view *view)
{
	memset(view, 0, sizeof(*view));
	view->panel.chosen = -1;
	view->look = show->look;
	uint64_t step = show->look.overlay ? show->now / DRIFT_TICKS : 0;
	view->drift = vec(zigzag(step, 5), zigzag(step, 7));
	format_rates(show);
	if (show->in_gallery)
		compose_gallery(show, view);
	else
		compose_scene(show, view);
	if (!show->dialogue)
		view->hint_count = hints_list(show, view->hints, false);
	compose_messages(show, view);
	view->pointer_shown = show->now < show->pointer_until;
	view->pointer = show->pointer;
}

const struct view *show_view(struct show *show)
{
	struct view *view = show->curtain.falling ? &show->curtain.last : &show->view;
	if (!show->curtain.falling)
		compose(show, view);
	view->fade = curtain_fade(&show->curtain);
	view->blank = show->closed;
	return view;
}
