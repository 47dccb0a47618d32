/* No scene flashes more than WCAG 2.3.1 allows, whatever is done to the keys. */
#include <stdio.h>

#include "app/player.h"
#include "display/memory.h"
#include "render/renderer.h"
#include "scenes/stage.h"
#include "support/check.h"
#include "support/flash_meter.h"

enum {
	WIDTH = 432,
	HEIGHT = 240,
	FPS = 30,
	BOUT_FRAMES = FPS * 4 / 3,
};

/* Two keys in turn, as a steady rhythm is what makes a flash. Those that leave a scene are last. */
static const uint16_t rhythms[][2] = {
	{KEY_ENTER, KEY_ENTER}, {KEY_UP, KEY_DOWN},
	{KEY_LEFT, KEY_RIGHT},  {KEY_F1, KEY_F1},
	{KEY_R, KEY_R},         {KEY_ESC, KEY_ENTER},
	{KEY_SPACE, KEY_F3},    {KEY_PAGEDOWN, KEY_PAGEUP},
};

struct screen {
	struct options options;
	struct player *player;
	struct display *display;
	struct flash_meter *meter;
	double worst;
};

static void screen_init(struct screen *screen, const char *theme)
{
	g_autoptr(GString) playlist = g_string_new("show.playlist=");
	for (const struct scene *const *scene = scenes; *scene; scene++)
		g_string_append_printf(playlist, "%s,", (*scene)->name);
	g_autofree char *look = g_strconcat("theme.name=", theme, NULL);
	struct sources sources = {.assignments = (char *[]){playlist->str, look, NULL}};
	struct error error;
	*screen = (struct screen){.options = {.kiosk = true, .seed = 1}};
	pixel_format_from_name("xrgb8888", &screen->options.format);
	struct setup *setup = setup_load(&(struct setup_def){.sources = &sources}, &error);
	assert_non_null(setup);
	screen->player = player_create(
		&(struct player_def){&screen->options, setup, WIDTH, HEIGHT, false}, &error);
	screen->display = memory_display_create(WIDTH, HEIGHT, screen->options.format, 1);
	screen->meter = flash_meter_create(WIDTH, HEIGHT, FPS);
}

/* Returns the most flashes that it showed in a second. */
static double screen_finish(struct screen *screen)
{
	flash_meter_destroy(screen->meter);
	screen->display->ops->destroy(screen->display);
	player_destroy(screen->player);
	return screen->worst;
}

static void watch(struct screen *screen, const struct page *page)
{
	screen->worst = greater(screen->worst, flash_meter_add(screen->meter, page));
}

static void run_frame(struct screen *screen)
{
	struct error error;
	player_update(screen->player, player_tick(screen->player) + TICKS_PER_SECOND / FPS);
	assert_true(player_draw(screen->player, screen->display, &error));
	struct page page = memory_display_front(screen->display);
	watch(screen, &page);
}

static void hold(struct screen *screen, uint16_t code, int frames)
{
	player_handle(screen->player, &(struct event){.kind = EVENT_PRESS, .code = code});
	for (int i = 0; i < frames; i++)
		run_frame(screen);
	player_handle(screen->player, &(struct event){.kind = EVENT_RELEASE, .code = code});
}

struct trial {
	const char *theme;
	int story_seconds; /* for which the scene is left alone first */
	int key_frames;
};

static double mash(const struct scene *scene, struct trial trial, struct random *random)
{
	struct screen screen;
	screen_init(&screen, trial.theme);
	assert_true(show_open_scene(player_show(screen.player), scene->name));
	player_update(screen.player, (uint64_t)(1 + trial.story_seconds) * TICKS_PER_SECOND);
	for (size_t i = 0; i <= LENGTH(rhythms); i++) {
		for (int press = 0; press * trial.key_frames < BOUT_FRAMES; press++) {
			/* The last bout has no rhythm. */
			uint32_t any = random_below(random, 2 * LENGTH(rhythms));
			hold(&screen,
			     i < LENGTH(rhythms) ? rhythms[i][press % 2]
						 : rhythms[any / 2][any % 2],
			     trial.key_frames);
		}
		if (screen.worst > MOST_FLASHES) {
			print_error("%s, %s theme, bout %zu: %g flashes a second\n", scene->name,
				    trial.theme, i, screen.worst);
			break;
		}
	}
	return screen_finish(&screen);
}

static void no_scene_flashes_under_mashed_keys(void **state)
{
	(void)state;
	static const struct trial trials[] = {
		{"paper", 0, 4},
		{"night", 12, 3},
		{"night", 0, 1},
		{"paper", 24, 2},
	};
	size_t trial_count = testing_slowly() ? 1 : testing_fully() ? LENGTH(trials) : 2;
	struct random random = random_seeded(1);
	double worst = 0;
	for (size_t i = 0; scenes[i] && !(i > 0 && getenv("CAROM_EMULATOR")); i++) {
		for (size_t trial = 0; trial < trial_count && !(testing_slowly() && i % 3); trial++)
			worst = greater(worst, mash(scenes[i], trials[trial], &random));
	}
	printf("At most %g flashes in a second\n", worst);
	assert_between(worst, 0, MOST_FLASHES);
}

/* A square of this many pixels in the middle of a dark box changes colour every few frames. */
static double blink(int side, uint32_t on, uint32_t off, int frames)
{
	struct screen screen;
	screen_init(&screen, "night");
	struct renderer *renderer = renderer_create(WIDTH, HEIGHT, 0);
	struct view_box box = {.width = WIDTH, .height = HEIGHT, .unframed = true};
	struct view view = {.look = {.theme = theme_get(0)}, .box = &box};
	struct page page = memory_display_front(screen.display);
	struct vec corner = vec(WIDTH / 3.0, HEIGHT / 3.0);
	for (int frame = 0; frame < BOUT_FRAMES; frame++) {
		box.marks.count = 0;
		shapes_rect(&box.marks, corner, vec_add(corner, vec(side, side)), 0,
			    frame / frames % 2 ? on : off);
		page.stale = frame == 0;
		renderer_draw(renderer, &view, &page);
		watch(&screen, &page);
	}
	shapes_finish(&box.marks);
	renderer_destroy(renderer);
	return screen_finish(&screen);
}

static void the_meter_catches_a_flasher_and_only_that(void **state)
{
	(void)state;
	/* A field is 144 by 80 pixels, and a change every 5 frames is three flashes a second. */
	assert_near(blink(56, 0xffffff, 0, 5), 3, 0);
	assert_near(blink(56, 0xffffff, 0, 4), 4, 0);
	assert_near(blink(56, 0x606060, 0, 1), 15, 0);
	assert_near(blink(56, 0x800000, 0x303030, 4), 4, 0);
	assert_near(blink(48, 0xffffff, 0, 4), 0, 0);
	assert_near(blink(80, 0x505050, 0, 4), 0, 0);
	assert_near(blink(80, 0xffffff, 0xeaeaea, 4), 0, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_meter_catches_a_flasher_and_only_that),
		cmocka_unit_test(no_scene_flashes_under_mashed_keys),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
