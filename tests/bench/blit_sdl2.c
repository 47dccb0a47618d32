#include <SDL.h>

#include "blit.h"

static SDL_Surface *sprites[STAMPS];

/* SDL's sprites are not premultiplied. */
static void prepare(const struct artwork *artwork, bool run_length)
{
	const int side = artwork->side;
	for (int look = 0; look < STAMPS && artwork->sprites[look]; look++) {
		SDL_FreeSurface(sprites[look]);
		sprites[look] =
			SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
		uint32_t *pixels = sprites[look]->pixels;
		for (int i = 0; i < side * side; i++)
			pixels[i] = (artwork->sprites[look][i] | 0xffffff) &
				    artwork->colours[look / PHASES];
		SDL_SetSurfaceRLE(sprites[look], run_length);
	}
}

static void prepare_run_length(const struct artwork *artwork)
{
	prepare(artwork, true);
}

static void prepare_plain(const struct artwork *artwork)
{
	prepare(artwork, false);
}

/* SDL encodes a sprite again whenever its target changes, so one surface stands for them all. */
static SDL_Surface *canvas;

static void *wrap(struct surface surface)
{
	if (!canvas)
		canvas = SDL_CreateRGBSurfaceWithFormatFrom(
			surface.pixels, surface.width, surface.height, 8 * surface.bytes,
			surface.stride,
			surface.bytes == 4 ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_RGB565);
	return SDL_memcpy(SDL_malloc(sizeof(surface)), &surface, sizeof(surface));
}

static void draw(void *target, const struct stamp *stamps, size_t count, int top)
{
	const struct surface *surface = target;
	canvas->pixels = surface->pixels;
	canvas->h = surface->height;
	SDL_SetClipRect(canvas, NULL);
	for (const struct stamp *stamp = stamps; stamp < stamps + count; stamp++)
		SDL_BlitSurface(sprites[stamp->look], NULL, canvas,
				&(SDL_Rect){stamp->x, stamp->y - top, 0, 0});
}

const struct blitter blitters[] = {
	{prepare_run_length, wrap, draw}, {prepare_plain, wrap, draw}, {0}};
