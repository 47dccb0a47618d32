#include "display/window.h"

#include <SDL.h>

#include "base/alloc.h"
#include "base/util.h"

enum {
	LEAST_WIDTH = 320,
	LEAST_HEIGHT = 240
};

struct window {
	struct display display;
	SDL_Window *handle;
	struct page page;
};

static bool fail(struct error *error)
{
	return error_set(error, "cannot show a window: %s", SDL_GetError());
}

static struct page lend_page(struct display *display)
{
	return ((struct window *)display)->page;
}

static bool present(struct display *display, struct damage damage, struct error *error)
{
	struct window *window = (struct window *)display;
	SDL_Rect rows = {0, damage.top, window->page.width, damage.bottom - damage.top};
	window->page.stale = false;
	return rows.h <= 0 || SDL_UpdateWindowSurfaceRects(window->handle, &rows, 1) == 0 ||
	       fail(error);
}

static void destroy(struct display *display)
{
	free(display);
	SDL_Quit();
}

static struct channel channel_of(uint32_t mask)
{
	return (struct channel){mask ? (uint8_t)__builtin_ctz(mask) : 0,
				(uint8_t)__builtin_popcount(mask)};
}

bool window_follow(struct display *display, struct error *error)
{
	struct window *window = (struct window *)display;
	const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
	if (!surface)
		return fail(error);
	const SDL_PixelFormat *masks = surface->format;
	struct pixel_format format = {masks->BytesPerPixel, channel_of(masks->Rmask),
				      channel_of(masks->Gmask), channel_of(masks->Bmask),
				      channel_of(masks->Amask)};
	int width = min_int(surface->w, MAX_SCREEN_SIDE);
	int height = min_int(surface->h, MAX_SCREEN_SIDE);
	display->info = (struct display_info){"window", "window", width, height, format, 1};
	window->page = (struct page){surface->pixels, (size_t)surface->pitch, width, height,
				     format,          .stale = true};
	return true;
}

struct display *window_create(int width, int height, struct error *error)
{
	static const struct display_ops ops = {
		.page = lend_page, .present = present, .destroy = destroy};
	struct window *window = xcalloc(1, sizeof(*window));
	window->display.ops = &ops;
	SDL_Rect desktop;
	if (SDL_Init(SDL_INIT_VIDEO) == 0 && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
		double scale = lesser(
			1, 0.9 * lesser((double)desktop.w / width, (double)desktop.h / height));
		window->handle = SDL_CreateWindow("carom", SDL_WINDOWPOS_CENTERED,
						  SDL_WINDOWPOS_CENTERED, (int)(width * scale),
						  (int)(height * scale), SDL_WINDOW_RESIZABLE);
	}
	if (window->handle)
		SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
	if (window->handle ? window_follow(&window->display, error) : fail(error))
		return &window->display;
	destroy(&window->display);
	return NULL;
}
