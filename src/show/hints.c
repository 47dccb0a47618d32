/* The keys that work now, as the screen lists them. */
#include "show/internal.h"

static const char *cap_of(const struct show *show, enum action action)
{
	static const char *const words[ACTION_COUNT] = {
		[ACTION_ENTER] = "key.enter",     [ACTION_BACK] = "key.back",
		[ACTION_PAUSE] = "key.pause",     [ACTION_STEP] = "key.step",
		[ACTION_RESTART] = "key.restart", [ACTION_PREVIOUS] = "key.previous",
		[ACTION_NEXT] = "key.next",       [ACTION_HELP] = "key.help",
		[ACTION_RATES] = "key.rates",     [ACTION_QUIT] = "key.quit",
	};
	if (!words[action])
		return NULL;
	return show->news.caps[action] ? show->news.caps[action] : show_word(show, words[action]);
}

static struct hint make_hint(const struct show *show, enum action first, enum action second,
			     const char *text)
{
	return (struct hint){{first, second}, {cap_of(show, first), cap_of(show, second)}, text};
}

static struct hint show_hint(const struct show *show, enum action first, enum action second,
			     const char *word)
{
	return make_hint(show, first, second, show_word(show, word));
}

void hints_add_button(const struct show *show, struct view_panel *panel, enum action action,
		      const char *word)
{
	panel->buttons[panel->button_count++] = show_hint(show, action, ACTION_NONE, word);
}

/* NULL if Esc leads nowhere. */
static const char *word_for_back(const struct show *show)
{
	switch (navigate_way_back(show)) {
	case BACK_TO_FORM:
		return "hint.settings";
	case BACK_TO_GALLERY:
		return "hint.gallery";
	case BACK_OUT:
		return "hint.quit";
	case BACK_TO_ATTRACT:
		return "hint.back";
	default:
		return NULL;
	}
}

static struct hint control_hint(const struct show *show, const struct control *control)
{
	return make_hint(show, control->actions[0], control->actions[1],
			 stage_word(show->stage, control->word));
}

static size_t list_controls(const struct show *show, struct hint *hints, bool all)
{
	const struct scene *scene = show->act->scene;
	size_t count = 0;
	if (show->in_gallery) {
		hints[count++] = show_hint(show, ACTION_LEFT, ACTION_RIGHT, "hint.choose");
		hints[count++] = show_hint(show, ACTION_ENTER, ACTION_NONE, "hint.open");
	} else if (show->paused && !all) {
		hints[count++] = show_hint(show, ACTION_ENTER, ACTION_NONE, "hint.run");
		hints[count++] = show_hint(show, ACTION_STEP, ACTION_NONE, "hint.step");
	} else if (show->stage->over && !all && scene->play_again.word) {
		hints[count++] = control_hint(show, &scene->play_again);
	} else {
		for (size_t i = 0; scene->controls && scene->controls[i].word; i++)
			hints[count++] = control_hint(show, &scene->controls[i]);
	}
	return count;
}

size_t hints_list(const struct show *show, struct hint hints[MAX_HINTS], bool all)
{
	size_t count = list_controls(show, hints, all);
	if (word_for_back(show))
		hints[count++] = show_hint(show, ACTION_BACK, ACTION_NONE, word_for_back(show));
	if (!show->in_gallery && (all || (!show->paused && !show->stage->over)))
		hints[count++] = show_hint(show, ACTION_PAUSE, ACTION_NONE, "hint.pause");
	if (!all)
		return count;
	if (!show->in_gallery) {
		hints[count++] = show_hint(show, ACTION_STEP, ACTION_NONE, "hint.step");
		hints[count++] = show_hint(show, ACTION_RESTART, ACTION_NONE, "hint.restart");
	}
	if (!show->only)
		hints[count++] = show_hint(show, ACTION_PREVIOUS, ACTION_NEXT, "hint.scene");
	hints[count++] = show_hint(show, ACTION_RATES, ACTION_NONE, "hint.rates");
	if (!show->kiosk)
		hints[count++] = show_hint(show, ACTION_QUIT, ACTION_NONE, "hint.quit");
	return count;
}
