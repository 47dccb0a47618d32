/* carom-preview: the show in a desktop's window. It takes the options of carom run. */
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "app/log.h"
#include "app/pacer.h"
#include "app/player.h"
#include "display/window.h"

enum {
	WIDTH = 1600,
	HEIGHT = 900
};

/* The kernel's code, or 0. Most keys have the same name there as in SDL. */
static uint16_t key_code(SDL_Scancode scancode)
{
	static const uint16_t named_otherwise[SDL_NUM_SCANCODES] = {
		[SDL_SCANCODE_RETURN] = KEY_ENTER,   [SDL_SCANCODE_KP_ENTER] = KEY_KPENTER,
		[SDL_SCANCODE_ESCAPE] = KEY_ESC,     [SDL_SCANCODE_PERIOD] = KEY_DOT,
		[SDL_SCANCODE_LCTRL] = KEY_LEFTCTRL, [SDL_SCANCODE_RCTRL] = KEY_RIGHTCTRL,
	};
	uint16_t code = named_otherwise[scancode];
	g_autoptr(GString) name = g_string_new(SDL_GetScancodeName(scancode));
	g_string_replace(name, "Keypad ", "kp", 1);
	return code || key_from_name(name->str, &code, &(struct error){0}) ? code : 0;
}

static void press(struct player *player, uint16_t code, bool down)
{
	if (code)
		player_handle(player, &(struct event){down ? EVENT_PRESS : EVENT_RELEASE, code,
						      .device = "desktop"});
}

static void click(struct player *player, const struct display_info *window,
		  const SDL_MouseButtonEvent *button)
{
	struct vec at = vec((double)button->x / window->width, (double)button->y / window->height);
	player_handle(player, &(struct event){.kind = EVENT_POINTER_TO, .at = at});
	press(player, BTN_LEFT, button->state == SDL_PRESSED);
}

/* False once the window has been closed. */
static bool serve_events(struct player *player, const struct display *window, bool *changed)
{
	for (SDL_Event event; SDL_PollEvent(&event);) {
		if (event.type == SDL_QUIT)
			return false;
		if (event.type == SDL_WINDOWEVENT)
			*changed = true;
		else if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) &&
			 !event.key.repeat)
			press(player, key_code(event.key.keysym.scancode),
			      event.type == SDL_KEYDOWN);
		else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
			click(player, &window->info, &event.button);
	}
	return true;
}

static bool play(struct player *player, const struct options *options, struct display *window,
		 struct error *error)
{
	int fps = section_integer(config_section(&player_setup(player)->config, "display"), "fps");
	uint64_t last_tick = options_last_tick(options);
	int64_t start = g_get_monotonic_time();
	struct pacer pacer;
	pacer_start(&pacer, fps, 0, start);
	while (player_wish(player) == WISH_GO_ON && player_tick(player) < last_tick) {
		g_usleep((gulong)MAX(0, pacer_due(&pacer) - g_get_monotonic_time()));
		bool changed = false;
		if (!serve_events(player, window, &changed))
			break;
		struct stride stride = pacer_advance(&pacer, g_get_monotonic_time());
		for (int i = 0; i < stride.count; i++)
			player_update(player, MIN(stride.ticks[i], last_tick));
		if ((changed && !window_follow(window, error)) ||
		    !player_draw(player, window, error))
			return false;
		player_mark_time(player, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
	}
	player_print_statistics(player);
	return player_write_report(player, &(struct surroundings){.display = &window->info}, error);
}

static enum exit_status run(struct options *options)
{
	struct error error;
	sources_use_defaults(&options->sources);
	options_seed_afresh(options);
	struct setup *setup = setup_load(&(struct setup_def){.sources = &options->sources}, &error);
	struct player_def def = {options, setup, WIDTH, HEIGHT, .fits_machine = !options->seeded};
	struct player *player = setup ? player_create(&def, &error) : NULL;
	struct display *window = player ? window_create(WIDTH, HEIGHT, &error) : NULL;
	enum exit_status status = player ? EXIT_FAILED : EXIT_BAD_INPUT;
	if (window && play(player, options, window, &error))
		status = EXIT_DONE;
	else
		log_error(&error);
	if (window)
		window->ops->destroy(window);
	player_destroy(player);
	return status;
}

int main(int argc, char **argv)
{
	static const struct command preview = {
		.name = "run",
		.summary = "Run the show in a window",
		.option_groups = OPTIONS_SOURCES | OPTIONS_SHOW,
		.run = run,
	};
	return command_execute(&preview, argv + (argc > 0));
}
