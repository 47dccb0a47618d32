/* The ways from one screen of the show to another. */
#include "show/internal.h"

/* With the curtain's one rise a second, this keeps large changes to at most three a second. */
enum {
	DIALOGUE_GAP_TICKS = TICKS_PER_SECOND / 2
};

static void drop_curtain(struct show *show)
{
	if (show->stage && !show->curtain.falling)
		curtain_drop(&show->curtain, show_view(show));
}

void navigate_dialogue(struct show *show, enum dialogue dialogue)
{
	form_close(&show->form);
	if (dialogue && !show->dialogue && show->now >= show->dialogue_shown_at) {
		uint64_t earliest = show->dialogue_shown_at + DIALOGUE_GAP_TICKS;
		bool is_first = show->dialogue_shown_at == 0;
		show->dialogue_shown_at = !is_first && earliest > show->now ? earliest : show->now;
	}
	show->dialogue = dialogue;
	show->menu_row = 0;
	holds_spend(&show->holds);
}

void navigate_open_form(struct show *show, struct act *act, enum dialogue dialogue)
{
	navigate_dialogue(show, dialogue);
	show->form_act = act;
	form_open(&show->form, act->scene,
		  dialogue == DIALOGUE_STAFF_FORM ? act_owner_settings(act) : act_settings(act));
}

void navigate_keep_form(struct show *show)
{
	bool by_visitor = show->kiosk && show->dialogue != DIALOGUE_STAFF_FORM;
	if (!form_is_valid(&show->form))
		return;
	struct section *values = section_clone(show->form.draft);
	act_change(show->form_act, values, by_visitor);
	if (!by_visitor)
		show_ask(show, (struct show_request){REQUEST_SAVE, values});
}

void navigate_restage(struct show *show)
{
	curtain_retire(&show->curtain, show->stage);
	show->venue.allowance = show->news.allowance;
	show->stage = act_start(show->act, (struct stage_def){.venue = show->venue,
							      .seed = random_bits(&show->seeds),
							      .serial = ++show->serial,
							      .attract = show->attract});
	show->over_ticks = 0;
}

void navigate_restart(struct show *show)
{
	drop_curtain(show);
	navigate_restage(show);
}

void navigate_seek(struct show *show, const struct act *act)
{
	const struct lineup *lineup = &show->lineup;
	for (size_t i = 0; i < lineup->playlist_length; i++) {
		if (lineup->playlist[show->playlist_place] != act && lineup->playlist[i] == act)
			show->playlist_place = i;
	}
}

void navigate_open(struct show *show, struct act *act)
{
	drop_curtain(show);
	show->act = act;
	show->attract_ticks = 0;
	show->in_gallery = show->paused = show->paused_by_owner = false;
	navigate_seek(show, act);
	navigate_restage(show);
	if (act->scene->opens_on_form && !show->attract)
		navigate_open_form(show, act, DIALOGUE_FORM);
	else
		navigate_dialogue(show, DIALOGUE_NONE);
}

void navigate_playlist(struct show *show, int direction)
{
	if (show->only)
		return;
	size_t length = show->lineup.playlist_length;
	show->playlist_place = (show->playlist_place + (direction < 0 ? length - 1 : 1)) % length;
	navigate_open(show, show->lineup.playlist[show->playlist_place]);
}

void navigate_reset(struct show *show)
{
	drop_curtain(show);
	lineup_forget_visitors(&show->lineup);
	show->attract = show->attract_enabled;
	show->rates_shown = show->attended = false;
	show->last_key_at = show->now;
	navigate_open(show, show->only ? show->only : show->lineup.playlist[show->playlist_place]);
}

static void open_gallery(struct show *show)
{
	drop_curtain(show);
	navigate_dialogue(show, DIALOGUE_NONE);
	show->in_gallery = true;
	show->attract = show->paused = false;
	for (size_t i = 0; i < show->lineup.gallery_length; i++) {
		if (show->lineup.gallery[i] == show->act)
			show->tile = i;
	}
}

enum way_back navigate_way_back(const struct show *show)
{
	if (!show->in_gallery && show->act->scene->opens_on_form &&
	    show->dialogue != DIALOGUE_FORM && (!show->attract || show->only))
		return BACK_TO_FORM;
	if (!show->in_gallery && !show->only)
		return BACK_TO_GALLERY;
	if (!show->kiosk)
		return BACK_OUT;
	return show->attract ? BACK_NOWHERE : BACK_TO_ATTRACT;
}

void navigate_back(struct show *show)
{
	switch (navigate_way_back(show)) {
	case BACK_TO_FORM:
		navigate_take_over(show);
		navigate_open_form(show, show->act, DIALOGUE_FORM);
		break;
	case BACK_TO_GALLERY:
		open_gallery(show);
		break;
	case BACK_OUT:
		show_ask(show, (struct show_request){.kind = REQUEST_QUIT});
		break;
	case BACK_TO_ATTRACT:
		navigate_reset(show);
		break;
	case BACK_NOWHERE:
		break;
	}
}

void navigate_take_over(struct show *show)
{
	if (!show->attract)
		return;
	show->attract = show->stage->attract = false;
	if (!show->act->scene->restarts_to_play)
		return;
	/* The click that takes over also acts. */
	struct vec click = show->stage->click;
	navigate_restage(show);
	show->stage->click = click;
}

size_t gallery_columns(const struct show *show)
{
	int width = show->venue.width;
	if (width < 600)
		return 2;
	if (width < 1000 || width < show->venue.height)
		return 3;
	return show->lineup.gallery_length > 12 ? 6 : 4;
}
