#include "display/keeper.h"

#include <string.h>

#include "display/survey.h"

#define NEVER INT64_MAX

enum {
	SECOND = 1000000,
	/* A card's framebuffer comes a moment after the card, and its permissions after that. */
	EAGER_SEARCH = SECOND / 4,
	EAGER_SPELL = 30 * SECOND,
	UDEV_GRACE = 5 * SECOND,
	PATIENT_SEARCH = 5 * SECOND,
	/* A driver that is still starting may wipe what was drawn. */
	SETTLING = 2 * SECOND,
};

static void drop(struct keeper *keeper)
{
	if (keeper->display)
		keeper->display->ops->destroy(keeper->display);
	keeper->display = NULL;
	keeper->dark = false;
}

void keeper_release(struct keeper *keeper)
{
	drop(keeper);
	*keeper = (struct keeper){.request = keeper->request};
}

void keeper_request(struct keeper *keeper, const struct display_request *request)
{
	const struct display_request *old = &keeper->request;
	if (request->backend != old->backend || request->flip != old->flip ||
	    strcmp(request->device, old->device) != 0 ||
	    memcmp(&request->format, &old->format, sizeof(old->format)) != 0)
		keeper_release(keeper);
	keeper->request = *request;
}

void keeper_stir(struct keeper *keeper, int64_t now)
{
	if (keeper->search_at > now + EAGER_SEARCH)
		keeper->search_at = now + EAGER_SEARCH;
	keeper->settle_at = now + SETTLING;
	keeper->eager_until = now + EAGER_SPELL;
}

void keeper_lose(struct keeper *keeper, const struct error *error, int64_t now)
{
	error_set(&keeper->trouble, "%s: %s", keeper->display->info.device, error->message);
	drop(keeper);
	keeper_stir(keeper, now);
}

void keeper_darken(struct keeper *keeper, bool dark, int64_t now)
{
	struct display *display = keeper->display;
	if (!display || dark == keeper->dark)
		return;
	keeper->dark = dark;
	if (dark) {
		display->ops->blank(display);
	} else {
		display->ops->refresh(display);
		keeper_stir(keeper, now);
	}
}

static void check(struct keeper *keeper, bool thorough, int64_t now)
{
	struct error error;
	keeper->check_at = now + SECOND;
	if (keeper->display && !keeper->display->ops->check(keeper->display, thorough, &error))
		keeper_lose(keeper, &error, now);
}

/* True if it opened a screen: the first, or a better one than it had. */
static bool search(struct keeper *keeper, int64_t now)
{
	if (!keeper->eager_until)
		keeper->eager_until = now + EAGER_SPELL;
	check(keeper, true, now);
	struct survey survey;
	survey_init(&survey, &keeper->request, false);
	bool moves = !keeper->display ||
		     (survey.choice &&
		      strcmp(survey.choice->info.device, keeper->display->info.device) != 0);
	if (moves) {
		drop(keeper);
		keeper->display = survey_open(&survey, &keeper->request, &keeper->trouble);
		keeper->settle_at = keeper->display ? now + SETTLING : NEVER;
	}
	/* A new device is root's at first, which is no fault to send a technician after. */
	if (!survey.choice && survey.was_denied &&
	    now < keeper->eager_until - EAGER_SPELL + UDEV_GRACE)
		error_set(&keeper->trouble, "one has come, and is not yet accessible");
	if (now < keeper->eager_until && (!keeper->display || survey.was_denied))
		keeper->search_at = now + EAGER_SEARCH;
	else
		keeper->search_at = keeper->display ? NEVER : now + PATIENT_SEARCH;
	survey_finish(&survey);
	return moves && keeper->display;
}

bool keeper_tend(struct keeper *keeper, int64_t now)
{
	bool settled = now >= keeper->settle_at;
	if (settled)
		keeper->settle_at = NEVER;
	/*
	 * A television that goes to sleep may seem to be unplugged, and following that would wake
	 * it. The kernel lights a screen that comes back, though, so it is switched off once more.
	 */
	if (keeper->dark) {
		if (settled)
			keeper->display->ops->blank(keeper->display);
		keeper->search_at = NEVER;
		return false;
	}
	if ((settled || now >= keeper->search_at) && search(keeper, now))
		return true;
	if (now >= keeper->check_at)
		check(keeper, false, now);
	if (settled && keeper->display)
		keeper->display->ops->refresh(keeper->display);
	return settled && keeper->display;
}

int64_t keeper_due(const struct keeper *keeper)
{
	return keeper->search_at < keeper->settle_at ? keeper->search_at : keeper->settle_at;
}
