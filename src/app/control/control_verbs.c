#include "app/control/control_verbs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "display/memory.h"

struct reply reply_refusing(enum exit_status status, const struct error *error)
{
	return (struct reply){status, .body = g_bytes_new(error->message, strlen(error->message))};
}

static GBytes *describe(const struct control_def *def)
{
	json_t *report = def->status(def->context);
	char *json = json_dumps(report, JSON_INDENT(2));
	char *text = g_strconcat(json, "\n", NULL);
	free(json);
	json_decref(report);
	return g_bytes_new_take(text, strlen(text));
}

static void destroy_display(void *item)
{
	struct display *display = item;
	display->ops->destroy(display);
}

static struct reply photograph(struct player *player)
{
	struct display *display = player_snapshot(player);
	struct page page = memory_display_front(display);
	assert(page.stride == sizeof(uint32_t) * (size_t)page.width);
	GBytes *pixels = g_bytes_new_with_free_func(page.pixels, page.stride * (size_t)page.height,
						    destroy_display, display);
	return (struct reply){EXIT_DONE, pixels, page.width};
}

static bool open_scene(struct player *player, const char *name, struct error *error)
{
	return show_has_scene(&player_setup(player)->config, name, error) &&
	       (show_open_scene(player_show(player), name) ||
		error_set(error, "the show was started with --scene, and has no other"));
}

static void work_key(const struct control_def *def, const struct request *request)
{
	struct event event = {.kind = EVENT_PRESS,
			      .code = request->code,
			      .distinct = true,
			      .device = "carom ctl"};
	if (request->press)
		def->handle(def->context, &event);
	event.kind = EVENT_RELEASE;
	if (request->release)
		def->handle(def->context, &event);
}

static bool assign_the_same(const char *first, const char *second)
{
	return g_ascii_strncasecmp(first, second, strcspn(first, "=") + 1) == 0;
}

/* With no `assignment`, every earlier `set` is dropped; with one, only those that it replaces. */
static bool reload(const struct control_def *def, unsigned fixed, const char *assignment,
		   struct error *error)
{
	char **before = def->sources->assignments;
	g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
	for (unsigned i = 0; before && before[i]; i++) {
		if (i < fixed || (assignment && !assign_the_same(assignment, before[i])))
			g_strv_builder_add(builder, before[i]);
	}
	if (assignment)
		g_strv_builder_add(builder, assignment);
	char **after = g_strv_builder_end(builder);
	def->sources->assignments = after;
	bool done = def->reload(def->context, error);
	def->sources->assignments = done ? after : before;
	g_strfreev(done ? before : after);
	return done;
}

struct reply verbs_obey(const struct control_def *def, unsigned fixed_assignments,
			const struct request *request)
{
	struct error error;
	bool done = true;
	def->wake(def->context);
	switch (request->verb) {
	case VERB_STATUS:
		return (struct reply){EXIT_DONE, .body = describe(def)};
	case VERB_SCREENSHOT:
		return photograph(def->player);
	case VERB_SCENE:
		done = open_scene(def->player, request->argument, &error);
		break;
	case VERB_NEXT:
		show_next_scene(player_show(def->player));
		break;
	case VERB_PAUSE:
	case VERB_RESUME:
		show_pause(player_show(def->player), request->verb == VERB_PAUSE);
		break;
	case VERB_KEY:
		work_key(def, request);
		break;
	default:
		done = reload(def, fixed_assignments,
			      request->verb == VERB_SET ? request->argument : NULL, &error);
	}
	return done ? (struct reply){EXIT_DONE, .body = g_bytes_new(NULL, 0)}
		    : reply_refusing(EXIT_BAD_INPUT, &error);
}
