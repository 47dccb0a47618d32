#include "render/sprites/arrange.h"

#include <math.h>

enum {
	DARK_INK = 0x101418,
	LIGHT_INK = 0xffffff,
	FAR = 1 << 19, /* pixels; out to here a float holds every subpixel */
};

struct arranger {
	struct frame *frame;
	const struct composition *composition;
	struct images *images;
	const struct turn *turn;
};

static struct vec to_screen(const struct arranger *arranger, double x, double y)
{
	const struct composition *composition = arranger->composition;
	return (struct vec){composition->origin.x + x * composition->scale,
			    composition->origin.y + y * composition->scale};
}

static struct vec to_panel(const struct arranger *arranger, double x, double y)
{
	return turn_point(arranger->turn, to_screen(arranger, x, y));
}

static int to_subpixels(double pixels)
{
	return (int)floor(clamp(pixels, -FAR, FAR) * SUBPIXELS + 0.5);
}

static int to_opacity(double share)
{
	return share > 0 ? (int)(lesser(share, 1) * OPAQUE + 0.5) : 0;
}

/* Adds a figure that lies within `reach` of the box between its two points. */
static void add_clipped(const struct arranger *arranger, struct figure figure, struct vec from,
			struct vec to, double reach, uint32_t rank)
{
	const struct bounds clip = arranger->frame->clip;
	figure.x1 = (float)from.x;
	figure.y1 = (float)from.y;
	figure.x2 = (float)to.x;
	figure.y2 = (float)to.y;
	if (!isfinite(figure.x1 + figure.y1 + figure.x2 + figure.y2 + figure.radius))
		return;
	figure.bounds = (struct bounds){
		(int)clamp(lesser(from.x, to.x) - reach, clip.left, clip.right),
		(int)clamp(lesser(from.y, to.y) - reach, clip.top, clip.bottom),
		(int)ceil(clamp(greater(from.x, to.x) + reach, clip.left, clip.right)),
		(int)ceil(clamp(greater(from.y, to.y) + reach, clip.top, clip.bottom)),
	};
	frame_add_figure(arranger->frame, &figure, rank);
}

static void add_disc_as_figure(const struct arranger *arranger, const struct disc *disc,
			       uint32_t rank)
{
	if (!(disc->radius > 0))
		return;
	double radius = greater((double)LEAST_RADIUS / SUBPIXELS,
				disc->radius * arranger->composition->scale);
	struct figure figure = {
		.kind = FIGURE_ROUND,
		.radius = (float)radius,
		.hole = disc->colour & DISC_RING ? (float)(radius * HOLE_SIXTEENTHS / 16) : 0,
		.colour = disc->colour & DISC_RGB,
		.opacity = OPAQUE,
	};
	struct vec centre = to_panel(arranger, disc->x, disc->y);
	add_clipped(arranger, figure, centre, centre, greater(radius, 1), rank);
}

/* Squaring a channel is near enough to its gamma, and the limit is where the contrasts meet. */
static uint32_t ink_for(uint32_t colour)
{
	uint32_t red = colour >> 16 & 0xff, green = colour >> 8 & 0xff, blue = colour & 0xff;
	if (colour & DISC_RING)
		return colour; /* the number is in the hole */
	return 21 * red * red + 72 * green * green + 7 * blue * blue > 22 * 255 * 255 ? DARK_INK
										      : LIGHT_INK;
}

static void add_digit(const struct arranger *arranger, int digit, struct vec middle, uint32_t ink,
		      uint32_t rank)
{
	const struct glyph *glyph = &arranger->images->glyphs[digit];
	const struct bounds clip = arranger->frame->clip;
	struct vec centre = turn_point(arranger->turn, (struct vec){middle.x + glyph->offset.x,
								    middle.y + glyph->offset.y});
	int x = to_subpixels(centre.x - glyph->ink.width / 2.0), left = x >> SUBPIXEL_BITS;
	int y = to_subpixels(centre.y - glyph->ink.height / 2.0), top = y >> SUBPIXEL_BITS;
	int right = left + glyph->ink.width + 1, bottom = top + glyph->ink.height + 1;
	if (right <= clip.left || left >= clip.right || bottom <= clip.top || top >= clip.bottom)
		return;
	struct sprite sprite = {{left, top, right, bottom},
				SPRITE_LOOK(ink, (uint32_t)x, (uint32_t)y),
				SPRITE_TAG(rank, SPRITE_DIGIT, digit)};
	frame_add(arranger->frame, &sprite, max_int(top, clip.top), min_int(bottom, clip.bottom));
}

static void add_number(const struct arranger *arranger, const struct disc *disc, size_t index)
{
	const double advance = arranger->composition->numerals->advance;
	struct vec middle = to_screen(arranger, disc->x, disc->y);
	if (disc->colour & DISC_HIDDEN || !isfinite(middle.x + middle.y))
		return;
	for (size_t rest = (index + 1) / 10; rest > 0; rest /= 10)
		middle.x += advance / 2;
	uint32_t ink = ink_for(disc->colour);
	for (size_t rest = index + 1; rest > 0; rest /= 10) {
		add_digit(arranger, (int)(rest % 10), middle, ink, index % RANK_MARKS);
		middle.x -= advance;
	}
}

static void add_discs(const struct arranger *arranger, const struct placer *placer)
{
	const struct view_box *box = arranger->composition->box;
	const bool numbered = arranger->composition->numerals != NULL;
	const float scale = (float)(arranger->composition->scale * SUBPIXELS);
	const struct vec origin = to_panel(arranger, 0, 0);
	const struct placement placement = {
		.swap = arranger->turn->swap,
		.scale = scale,
		.scale_x = arranger->turn->flip_x ? -scale : scale,
		.scale_y = arranger->turn->flip_y ? -scale : scale,
		.origin_x = (float)(origin.x * SUBPIXELS + 0.5),
		.origin_y = (float)(origin.y * SUBPIXELS + 0.5),
	};
	for (size_t next = 0; next < box->disc_count;) {
		size_t end = numbered ? next + 1 : box->disc_count;
		next = placer->discs(arranger->frame, &placement, box->discs, next, end);
		if (next < end) {
			add_disc_as_figure(arranger, &box->discs[next], next % RANK_MARKS);
			next++;
		}
		if (numbered)
			add_number(arranger, &box->discs[next - 1], next - 1);
	}
}

/* Rounds off a half, where a size that wavers in its last bits would flicker by a pixel. */
static int whole_size(double from, double to)
{
	return (int)clamp(fabs(to - from) + 0.53, 1, FAR);
}

/* Of a picture larger than the screen, only the part in sight is scaled. */
static struct rect window_of(const struct arranger *arranger, struct vec corner, int width,
			     int height)
{
	const struct rect *clip = &arranger->composition->clip;
	if ((double)width * height <= (double)arranger->turn->width * arranger->turn->height)
		return (struct rect){0, 0, width, height};
	int left = (int)clamp(clip->x - corner.x - 1, 0, width);
	int top = (int)clamp(clip->y - corner.y - 1, 0, height);
	return (struct rect){left, top,
			     (int)clamp(clip->x + clip->width - corner.x + 2, left, width) - left,
			     (int)clamp(clip->y + clip->height - corner.y + 2, top, height) - top};
}

static void add_picture(const struct arranger *arranger, const struct shape *shape,
			struct figure figure, uint32_t rank)
{
	struct vec from = to_screen(arranger, shape->x1, shape->y1);
	struct vec to = to_screen(arranger, shape->x2, shape->y2);
	if (!shape->picture || !isfinite(from.x + from.y + to.x + to.y) || from.x == to.x ||
	    from.y == to.y)
		return;
	int width = whole_size(from.x, to.x), height = whole_size(from.y, to.y);
	struct vec corner = {(from.x + to.x - width) / 2, (from.y + to.y - height) / 2};
	struct rect window = window_of(arranger, corner, width, height);
	if (window.width == 0 || window.height == 0)
		return;

	struct bordered scaled =
		images_picture(arranger->images, shape->picture, width, height, window);
	struct vec centre =
		turn_point(arranger->turn, (struct vec){corner.x + window.x + window.width / 2.0,
							corner.y + window.y + window.height / 2.0});
	from.x = (double)to_subpixels(centre.x - scaled.width / 2.0) / SUBPIXELS;
	from.y = (double)to_subpixels(centre.y - scaled.height / 2.0) / SUBPIXELS;
	figure.kind = FIGURE_IMAGE;
	figure.image = scaled.image;
	add_clipped(arranger, figure, from,
		    (struct vec){from.x + scaled.width, from.y + scaled.height}, 0, rank);
}

static void add_mark(const struct arranger *arranger, const struct shape *shape, uint32_t rank)
{
	struct figure figure = {.colour = shape->colour & DISC_RGB,
				.opacity = to_opacity(1 - shape->transparency)};
	struct vec from = to_panel(arranger, shape->x1, shape->y1);
	struct vec to = to_panel(arranger, shape->x2, shape->y2);
	double width = shape->width * arranger->composition->scale, half = greater(width, 1) / 2;
	double run = fabs(to.x - from.x), rise = fabs(to.y - from.y);
	switch (shape->kind) {
	case SHAPE_LINE:
		figure.kind = FIGURE_LINE;
		figure.radius = (float)half;
		add_clipped(arranger, figure, from, to, half, rank);
		break;
	case SHAPE_RECT:
		figure.kind = FIGURE_RECT;
		figure.radius = (float)clamp(width, 0, lesser(run, rise) / 2);
		if (isfinite(run + rise))
			add_clipped(arranger, figure,
				    (struct vec){lesser(from.x, to.x), lesser(from.y, to.y)},
				    (struct vec){greater(from.x, to.x), greater(from.y, to.y)}, 0,
				    rank);
		break;
	case SHAPE_RING:
		figure.kind = FIGURE_ROUND;
		figure.radius = (float)(sqrt(run * run + rise * rise) + half);
		figure.hole = (float)greater(figure.radius - 2 * half, 0);
		add_clipped(arranger, figure, from, from, greater(figure.radius, 1), rank);
		break;
	case SHAPE_PICTURE:
		add_picture(arranger, shape, figure, rank);
		break;
	}
}

static void add_covers(const struct arranger *arranger)
{
	const struct composition *composition = arranger->composition;
	const struct turn *turn = arranger->turn;
	for (size_t i = 0; i < composition->layer_count; i++) {
		const struct layer *layer = &composition->layers[i];
		struct rect area = turn_rect(turn, layer->area);
		struct figure figure = {
			.kind = FIGURE_IMAGE,
			.bounds = turn_visible(turn, layer->area),
			.x1 = area.x,
			.y1 = area.y,
			.opacity = OPAQUE,
		};
		if (bounds_empty(figure.bounds))
			continue;
		figure.image = images_layer(arranger->images, i, layer);
		frame_add_figure(arranger->frame, &figure, RANK_COVERS + i);
	}
	struct figure fade = {
		.kind = FIGURE_RECT,
		.bounds = {0, 0, turn->width, turn->height},
		.x1 = -1,
		.y1 = -1,
		.x2 = turn->width + 1,
		.y2 = turn->height + 1,
		.colour = composition->fade_colour & DISC_RGB,
		.opacity = to_opacity(composition->fade),
	};
	frame_add_figure(arranger->frame, &fade, RANK_COVERS + MAX_LAYERS);
}

void arrange(struct frame *frame, const struct frame *previous,
	     const struct composition *composition, struct images *images,
	     const struct placer *placer)
{
	const struct arranger arranger = {frame, composition, images, &images->turn};
	const struct view_box *box = composition->box;
	frame->clip = box ? turn_visible(&images->turn, composition->clip) : (struct bounds){0};
	frame->glyph_stamp = 0;
	if (box && composition->numerals) {
		images_set_numerals(images, composition->numerals);
		frame->glyph_stamp = images->glyph_stamp;
	}
	do {
		frame_reset(frame, previous);
		if (box && !bounds_empty(frame->clip)) {
			add_discs(&arranger, placer);
			for (size_t i = 0; i < box->marks.count; i++)
				add_mark(&arranger, &box->marks.items[i],
					 RANK_MARKS + i % (RANK_COVERS - RANK_MARKS));
		}
		add_covers(&arranger);
		previous = frame;
	} while (frame_overflowed(frame));
	images_end_frame(images);
}
