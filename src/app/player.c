#include "app/player.h"

#include <stdlib.h>
#include <string.h>

#include "app/allowance.h"
#include "app/files.h"
#include "app/log.h"
#include "app/record/output.h"
#include "app/report.h"
#include "base/alloc.h"
#include "display/memory.h"
#include "input/script.h"
#include "render/renderer.h"

enum {
	ANNOUNCE_SECONDS = 8
};

struct player {
	const struct options *options;
	bool fits_machine;
	uint64_t seed, tick;
	enum player_wish wish;
	struct setup *setup;
	struct show *show;
	struct script *script; /* or NULL */

	int width, height, rotation; /* of the panel */
	struct renderer *renderer;   /* made for the first frame on each screen */
	size_t text_faults;          /* of earlier renderers */
	struct vec pointer;

	struct statistics statistics;
	struct allowance allowance;
	double update_ms; /* since the last frame */
};

static int upright_width(const struct player *player)
{
	return player->rotation % 180 ? player->height : player->width;
}

static int upright_height(const struct player *player)
{
	return player->rotation % 180 ? player->width : player->height;
}

static void drop_renderer(struct player *player)
{
	if (!player->renderer)
		return;
	player->text_faults += renderer_text_faults(player->renderer);
	renderer_destroy(player->renderer);
	player->renderer = NULL;
}

bool player_reload(struct player *player, struct setup *setup, struct error *error)
{
	const char *only = player->options->scene;
	if (only && !show_has_scene(&setup->config, only, error)) {
		setup_destroy(setup);
		return error_prefix(error, "--scene: ");
	}
	drop_renderer(player);
	player->rotation =
		90 * section_integer(config_section(&setup->config, "display"), "rotate");
	setup_fit_screen(setup, upright_width(player), upright_height(player));
	struct show *old = player->show;
	player->show = show_create(&(struct show_def){
		.config = &setup->config,
		.only_scene = only,
		.first_scene = old ? show_stage(old)->settings->name : NULL,
		.kiosk = player->options->kiosk,
		.seed = player->seed,
		.width = upright_width(player),
		.height = upright_height(player),
		.news = old ? show_news(old) : NULL,
	});
	memcpy(show_news(player->show)->caps, setup->caps, sizeof(setup->caps));
	show_destroy(old);
	if (player->setup)
		setup_destroy(player->setup);
	player->setup = setup;
	return true;
}

static bool load_script(struct player *player, const char *path, struct error *error)
{
	g_autofree char *text = read_text_file(path, MAX_SCRIPT_BYTES, error);
	player->script = text ? script_parse(path, text, error) : NULL;
	return player->script != NULL;
}

struct player *player_create(const struct player_def *def, struct error *error)
{
	struct player *player = xcalloc(1, sizeof(*player));
	player->options = def->options;
	player->fits_machine = def->fits_machine;
	player->seed = def->options->seed;
	player->width = def->width;
	player->height = def->height;
	if (!player_reload(player, def->setup, error) ||
	    (def->options->keys && !load_script(player, def->options->keys, error))) {
		player_destroy(player);
		return NULL;
	}
	player->pointer = vec(upright_width(player) / 2.0, upright_height(player) / 2.0);
	return player;
}

void player_destroy(struct player *player)
{
	if (!player)
		return;
	drop_renderer(player);
	show_destroy(player->show);
	if (player->script)
		script_destroy(player->script);
	if (player->setup)
		setup_destroy(player->setup);
	free(player);
}

const struct setup *player_setup(const struct player *player)
{
	return player->setup;
}

struct show *player_show(const struct player *player)
{
	return player->show;
}

static bool forget_saved_settings(struct player *player, struct error *error)
{
	if (!setup_forget(player->setup, error))
		return false;
	const struct options *options = player->options;
	struct setup *setup = setup_load(&(struct setup_def){.sources = &options->sources,
							     .forgive_pictures = options->kiosk},
					 error);
	if (!setup || !player_reload(player, setup, error))
		return false;
	show_announce(player->show, "save.forgotten", NULL, ANNOUNCE_SECONDS);
	return true;
}

static void serve_requests(struct player *player)
{
	for (struct show_request request; (request = show_take_request(player->show)).kind;) {
		struct error error;
		bool done = true;
		if (request.kind == REQUEST_SAVE)
			done = setup_save(player->setup, request.section, &error);
		else if (request.kind == REQUEST_FORGET)
			done = forget_saved_settings(player, &error);
		else
			player->wish = request.kind == REQUEST_QUIT ? WISH_QUIT : WISH_LEAVE;
		if (!done) {
			log_error(&error);
			show_announce(player->show, "save.failed", error.message, ANNOUNCE_SECONDS);
		}
	}
}

/* Where on the upright screen a touch on the panel falls. */
static struct vec upright_touch(const struct player *player, struct vec at)
{
	for (int turned = 0; turned < player->rotation; turned += 90)
		at = vec(at.y, 1 - at.x);
	return vec(at.x * upright_width(player), at.y * upright_height(player));
}

static struct vec move_pointer(struct player *player, const struct event *event)
{
	struct vec to = event->kind == EVENT_POINTER_TO ? upright_touch(player, event->at)
							: vec_add(player->pointer, event->at);
	player->pointer = vec(clamp(to.x, 0, upright_width(player) - 1),
			      clamp(to.y, 0, upright_height(player) - 1));
	return player->pointer;
}

void player_handle(struct player *player, const struct event *event)
{
	struct event known = *event;
	if (event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE) {
		player->setup->keymap.typing = show_takes_digits(player->show);
		keymap_apply(&player->setup->keymap, &known);
	} else {
		known.at = move_pointer(player, event);
	}
	known.pointed = (struct pointed){.item = -1};
	if (known.action == ACTION_CLICK && player->renderer)
		known.pointed = renderer_locate(player->renderer, player->pointer);
	show_handle(player->show, &known);
	serve_requests(player);
}

static uint64_t next_scripted_tick(const struct player *player)
{
	return player->script ? script_next_tick(player->script) : UINT64_MAX;
}

void player_update(struct player *player, uint64_t tick)
{
	double started = cpu_milliseconds();
	if (tick > player->tick)
		statistics_count_update(&player->statistics);
	while (player->wish == WISH_GO_ON) {
		if (next_scripted_tick(player) <= player->tick) {
			struct event event = script_take(player->script);
			player_handle(player, &event);
		} else if (player->tick < tick) {
			show_tick(player->show);
			player->tick++;
		} else {
			break;
		}
	}
	player->update_ms += cpu_milliseconds() - started;
}

uint64_t player_tick(const struct player *player)
{
	return player->tick;
}

uint64_t player_still_ticks(const struct player *player)
{
	uint64_t next = next_scripted_tick(player);
	return MIN(show_still_ticks(player->show),
		   next > player->tick ? next - player->tick - 1 : 0);
}

static void follow_display(struct player *player, const struct display_info *info)
{
	if (info->width != player->width || info->height != player->height) {
		drop_renderer(player);
		player->width = info->width;
		player->height = info->height;
		setup_fit_screen(player->setup, upright_width(player), upright_height(player));
		show_resize(player->show, upright_width(player), upright_height(player));
	}
	struct show_news *news = show_news(player->show);
	g_snprintf(news->display, sizeof(news->display), "%s %d×%d %s ×%d", info->backend,
		   info->width, info->height, pixel_format_name(&info->format), info->pages);
}

bool player_draw(struct player *player, struct display *display, struct error *error)
{
	follow_display(player, &display->info);
	double started = cpu_milliseconds();
	const struct view *view = show_view(player->show);
	double viewed = cpu_milliseconds();
	bool is_first = !player->renderer;
	if (is_first)
		player->renderer = renderer_create(player->width, player->height, player->rotation);
	struct page page = display->ops->page(display);
	bool presented =
		display->ops->present(display, renderer_draw(player->renderer, view, &page), error);
	double draw_ms = cpu_milliseconds() - viewed;
	double physics_ms = player->update_ms + viewed - started;
	player->update_ms = 0;

	statistics_count_frame(&player->statistics);
	if (is_first)
		player->statistics.first_frame_ms = physics_ms + draw_ms;
	else
		statistics_add_cost(&player->statistics, physics_ms, draw_ms);
	struct show_news *news = show_news(player->show);
	if (player->fits_machine && !is_first)
		news->allowance = allowance_watch(&player->allowance, show_stage(player->show),
						  physics_ms + draw_ms, news->allowance);
	return presented;
}

struct display *player_snapshot(struct player *player)
{
	int width = upright_width(player), height = upright_height(player);
	struct pixel_format format;
	pixel_format_from_name("xrgb8888", &format);
	struct display *display = memory_display_create(width, height, format, 1);
	struct renderer *renderer = renderer_create(width, height, 0);
	struct page page = display->ops->page(display);
	display->ops->present(display, renderer_draw(renderer, show_view(player->show), &page),
			      &(struct error){0});
	renderer_destroy(renderer);
	return display;
}

void player_mark_time(struct player *player, double seconds)
{
	if (!statistics_mark_time(&player->statistics, seconds))
		return;
	struct rates rates = statistics_recent_rates(&player->statistics);
	show_news(player->show)->fps = rates.fps;
	show_news(player->show)->ups = rates.ups;
}

void player_mark_rest(struct player *player, double seconds)
{
	player->statistics.rested += seconds;
}

enum player_wish player_wish(const struct player *player)
{
	return player->wish;
}

json_t *player_report(const struct player *player, const struct surroundings *surroundings)
{
	json_t *report = report_create(player->show, &player->statistics, surroundings);
	size_t faults = player->text_faults +
			(player->renderer ? renderer_text_faults(player->renderer) : 0);
	json_object_set_new(report, "text_faults", json_integer((json_int_t)faults));
	return report;
}

bool player_write_report(const struct player *player, const struct surroundings *surroundings,
			 struct error *error)
{
	struct output output;
	if (!player->options->report)
		return true;
	if (!output_open(&output, player->options->report, error))
		return false;
	json_t *report = player_report(player, surroundings);
	json_dumpf(report, output.file, JSON_INDENT(2));
	fputc('\n', output.file);
	json_decref(report);
	return output_close(&output, error);
}

void player_print_statistics(const struct player *player)
{
	report_print(player->show, &player->statistics);
}
