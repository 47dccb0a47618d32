/* The show's life and its clock. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "show/internal.h"

enum {
	GAME_OVER_TICKS = 3 * TICKS_PER_SECOND
};

static struct view_look look_of(const struct config *config)
{
	const struct section *theme = config_section(config, "theme");
	const struct value *background = section_value(theme, "background");
	const struct theme *colours = theme_get((size_t)section_integer(theme, "name"));
	return (struct view_look){
		.theme = colours,
		.ground = background->text[0] && background->number >= 0
				  ? (uint32_t)background->number
				  : colours->ground,
		.background = background->picture,
		.logo = section_value(theme, "logo")->picture,
		.overlay = section_integer(theme, "overlay"),
		.language = section_text(config_section(config, "show"), "language"),
		.right_to_left = strcmp(words_find(config->words, NULL, "direction"), "rtl") == 0,
	};
}

static struct venue venue_of(const struct config *config, int width, int height)
{
	struct view_look look = look_of(config);
	return (struct venue){config->words, look.theme, look.logo, width, height, 1, look.overlay};
}

bool show_check(const struct config *config, struct error *error)
{
	struct venue venue = venue_of(config, 1920, 1080);
	struct lineup lineup;
	bool good = lineup_init(&lineup, config, error);
	for (size_t i = 0; good && i < lineup.count; i++)
		good = act_check(&lineup.acts[i], &venue, error);
	lineup_finish(&lineup);
	return good;
}

static uint64_t ticks_of(double seconds)
{
	return (uint64_t)(seconds * TICKS_PER_SECOND + 0.5);
}

struct show *show_create(const struct show_def *def)
{
	const struct section *settings = config_section(def->config, "show");
	struct show *show = xcalloc(1, sizeof(*show));
	show->kiosk = def->kiosk;
	show->attract_enabled = section_integer(settings, "attract");
	show->duration_ticks = ticks_of(section_number(settings, "duration"));
	show->idle_ticks = ticks_of(section_number(settings, "idle"));
	show->secret = section_text(settings, "pin");
	show->look = look_of(def->config);
	show->venue = venue_of(def->config, def->width, def->height);
	show->news =
		def->news ? *def->news : (struct show_news){.minute_of_week = -1, .allowance = 1};
	show->seeds = random_seeded(def->seed);

	struct error error;
	bool checked = hours_parse(&show->hours, section_text(settings, "hours"), &error) &&
		       lineup_init(&show->lineup, def->config, &error);
	assert(checked);
	(void)checked;
	show->only = def->only_scene ? lineup_find(&show->lineup, def->only_scene) : NULL;
	if (def->first_scene)
		navigate_seek(show, lineup_find(&show->lineup, def->first_scene));
	navigate_reset(show);
	return show;
}

void show_destroy(struct show *show)
{
	if (!show)
		return;
	navigate_dialogue(show, DIALOGUE_NONE);
	curtain_finish(&show->curtain);
	stage_destroy(show->stage);
	lineup_finish(&show->lineup);
	free(show);
}

const char *show_word(const struct show *show, const char *key)
{
	const char *text = words_find(show->venue.words, NULL, key);
	assert(text);
	return text;
}

/* Nothing of a new scene is missed behind the curtain. */
bool show_is_running(const struct show *show)
{
	return !show->closed && !show->in_gallery && !show->paused && !show->dialogue &&
	       !show->curtain.falling;
}

uint64_t show_idle_ticks_left(const struct show *show)
{
	/* A staff menu that was left open shuts itself even where nothing else resets. */
	bool unguarded = show->kiosk && show->dialogue >= DIALOGUE_PIN;
	bool in_use = (!show->attract || show->dialogue) && !show->paused_by_owner;
	if (!unguarded && !(show->attract_enabled && in_use))
		return UINT64_MAX;
	uint64_t idle = show->now - show->last_key_at;
	return idle < show->idle_ticks ? show->idle_ticks - idle : 0;
}

static void follow_hours(struct show *show)
{
	int minute = show->news.minute_of_week;
	show->attended = (show->attended || show->dialogue >= DIALOGUE_STAFF_MENU) &&
			 show->now - show->last_key_at < show->idle_ticks;
	bool closed = minute >= 0 && !hours_open(&show->hours, minute) &&
		      show->dialogue < DIALOGUE_PIN && !show->attended;
	if (closed && !show->closed)
		navigate_reset(show);
	show->closed = closed;
}

static void paint_posters(struct show *show)
{
	const struct lineup *lineup = &show->lineup;
	for (size_t i = 0; i < lineup->gallery_length; i++) {
		struct act *act = lineup->gallery[(show->tile + i) % lineup->gallery_length];
		if (act_paint_poster(act, &show->venue, act->poster ? 0 : ++show->serial))
			return;
	}
}

static void run_scene(struct show *show)
{
	struct stage *stage = show->stage;
	stage_tick(stage);
	show->over_ticks = stage->over ? show->over_ticks + 1 : 0;
	bool too_many_balls =
		stage->counts_automatically && show->news.allowance < 0.75 * stage->venue.allowance;
	if (show->attract && !show->only && ++show->attract_ticks >= show->duration_ticks)
		navigate_playlist(show, 1);
	else if (stage->wants_restart ||
		 (show->attract && (show->over_ticks > GAME_OVER_TICKS || too_many_balls)))
		navigate_restart(show);
}

void show_tick(struct show *show)
{
	show->now++;
	follow_hours(show);
	keys_tick(show);
	if (show_is_running(show))
		run_scene(show);
	else if (show->in_gallery)
		paint_posters(show);
	curtain_tick(&show->curtain);
	if (show_idle_ticks_left(show) == 0)
		navigate_reset(show);
}

static bool has_work_in_hand(const struct show *show)
{
	for (size_t i = 0; i < show->holds.count; i++) {
		if (hold_is_live(&show->holds.items[i]))
			return true;
	}
	for (size_t i = 0; show->in_gallery && i < show->lineup.gallery_length; i++) {
		if (!act_poster(show->lineup.gallery[i]))
			return true;
	}
	bool moving = show_is_running(show) && (!show->stage->over || show->attract);
	return moving || curtain_is_moving(&show->curtain);
}

static uint64_t sooner(const struct show *show, uint64_t ticks, uint64_t deadline)
{
	return deadline > show->now && deadline - show->now < ticks ? deadline - show->now : ticks;
}

uint64_t show_still_ticks(const struct show *show)
{
	if (has_work_in_hand(show))
		return 0;
	uint64_t ticks = DRIFT_TICKS - show->now % DRIFT_TICKS;
	ticks = sooner(show, ticks, show->announcement.until);
	ticks = sooner(show, ticks, show->pointer_until);
	if (show->attended)
		ticks = sooner(show, ticks, show->last_key_at + show->idle_ticks);
	if (show->dialogue)
		ticks = sooner(show, ticks, show->dialogue_shown_at);
	if (show->pin.deaf_until > show->now)
		ticks = sooner(show, ticks,
			       show->now + 1 +
				       (show->pin.deaf_until - show->now - 1) % TICKS_PER_SECOND);
	uint64_t idle = show_idle_ticks_left(show);
	if (idle != UINT64_MAX && idle > 0)
		ticks = sooner(show, ticks,
			       show->now + (idle > COUNTDOWN_TICKS
						    ? idle - COUNTDOWN_TICKS
						    : 1 + (idle - 1) % TICKS_PER_SECOND));
	return ticks - 1;
}

void show_ask(struct show *show, struct show_request request)
{
	show->requests[show->requests[0].kind != REQUEST_NONE] = request;
}

struct show_request show_take_request(struct show *show)
{
	struct show_request request = show->requests[0];
	show->requests[0] = show->requests[1];
	show->requests[1] = (struct show_request){0};
	return request;
}

struct show_news *show_news(struct show *show)
{
	return &show->news;
}

void show_resize(struct show *show, int width, int height)
{
	bool changed = width != show->venue.width || height != show->venue.height;
	show->venue.width = width;
	show->venue.height = height;
	if (changed && show->attract && show->stage->counts_automatically)
		navigate_restage(show);
}

void show_announce(struct show *show, const char *word, const char *detail, double seconds)
{
	struct announcement *announcement = &show->announcement;
	announcement->title = show_word(show, word);
	text_copy(announcement->detail, sizeof(announcement->detail), detail ? detail : "");
	announcement->until = show->now + ticks_of(seconds);
}

static void attend(struct show *show)
{
	show->last_key_at = show->now;
	show->attended = true;
	show->closed = false;
}

bool show_open_scene(struct show *show, const char *name)
{
	struct act *act = lineup_find(&show->lineup, name);
	if (!act || (show->only && act != show->only))
		return false;
	attend(show);
	navigate_open(show, act);
	return true;
}

void show_next_scene(struct show *show)
{
	attend(show);
	navigate_playlist(show, 1);
}

void show_pause(struct show *show, bool paused)
{
	show->last_key_at = show->now;
	show->paused = show->paused_by_owner = paused;
}

bool show_takes_digits(const struct show *show)
{
	return show->form.draft || show->dialogue == DIALOGUE_PIN;
}

enum show_state show_state(const struct show *show)
{
	if (show->closed)
		return SHOW_CLOSED;
	if (show->dialogue == DIALOGUE_FORM || show->dialogue == DIALOGUE_STAFF_FORM)
		return SHOW_FORM;
	if (show->dialogue >= DIALOGUE_STAFF_MENU)
		return SHOW_STAFF;
	if (show->in_gallery)
		return SHOW_GALLERY;
	if (show->paused || show->dialogue)
		return SHOW_PAUSED;
	if (show->attract)
		return SHOW_ATTRACT;
	return show->stage->over ? SHOW_OVER : SHOW_PLAYING;
}

const char *show_state_name(enum show_state state)
{
	static const char *const names[] = {"attract", "playing", "paused", "over",
					    "form",    "gallery", "staff",  "closed"};
	return names[state];
}

const struct stage *show_stage(const struct show *show)
{
	return show->stage;
}
