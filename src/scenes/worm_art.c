#include "scenes/worm_art.h"

#include "base/util.h"
#include "scenes/sketch.h"

enum {
	EYE_WHITE = 0xfffdf7,
	EYE_BLACK = 0x1b1416,
	PLOT_SIDE = 62 /* the meadow has one plant in each square of this size */
};

static void draw_tuft(struct shapes *scenery, struct vec foot, double height, uint32_t colour)
{
	for (int blade = -1; blade <= 1; blade++) {
		struct vec tip = {blade * 0.6, blade ? -0.72 : -1};
		shapes_line(scenery, vec(foot.x + 1.6 * blade, foot.y), vec_step(foot, tip, height),
			    1.2, colour);
	}
}

static void draw_daisy(struct shapes *scenery, const struct theme *theme, struct vec centre)
{
	const struct vec fifth_of_a_turn = {0.309, 0.951};
	struct vec petal = {0, -3};
	for (int i = 0; i < 5; i++, petal = vec_turn(petal, fifth_of_a_turn))
		sketch_dot(scenery, vec_add(centre, petal), 1.8,
			   colour_mix(theme->box, theme->ink, 0.25));
	sketch_dot(scenery, centre, 1.6, colour_mix(theme->box, theme->yellow, 0.6));
}

void worm_draw_meadow(struct shapes *scenery, const struct theme *theme)
{
	struct random random = random_seeded(7);
	shapes_rect(scenery, vec(0, 0), vec(FIELD_WIDTH, FIELD_HEIGHT), 0, theme->green)
		->transparency = 0.93F;
	for (int y = 14; y + PLOT_SIDE < FIELD_HEIGHT; y += PLOT_SIDE) {
		for (int x = 2; x + PLOT_SIDE < FIELD_WIDTH; x += PLOT_SIDE) {
			struct vec foot;
			foot.x = x + random_between(&random, 8, PLOT_SIDE - 8);
			foot.y = y + random_between(&random, 8, PLOT_SIDE - 4);
			double height = random_between(&random, 5, 10);
			if (height < 6)
				draw_daisy(scenery, theme, foot);
			else
				draw_tuft(scenery, foot, height,
					  colour_mix(theme->box, theme->green, 0.33));
		}
	}
}

/* Whatever was added since `first` shows again at the far side of each edge that it is near. */
static void wrap_round(struct shapes *marks, size_t first, struct vec centre, double reach)
{
	const struct vec shifts[] = {
		{FIELD_WIDTH * ((centre.x < reach) - (centre.x > FIELD_WIDTH - reach)), 0},
		{0, FIELD_HEIGHT * ((centre.y < reach) - (centre.y > FIELD_HEIGHT - reach))},
	};
	for (const struct vec *shift = shifts; shift < shifts + LENGTH(shifts); shift++) {
		size_t end = vec_length(*shift) > 0 ? marks->count : first;
		for (size_t i = first; i < end; i++) {
			struct shape shape = marks->items[i];
			shapes_line(marks, vec_add(vec(shape.x1, shape.y1), *shift),
				    vec_add(vec(shape.x2, shape.y2), *shift), shape.width,
				    shape.colour)
				->kind = shape.kind;
		}
	}
}

void worm_draw_boxes(struct shapes *marks, const struct theme *theme, const struct field *field)
{
	const struct vec half = {FIELD_BOX_SIDE / 2.0, FIELD_BOX_SIDE / 2.0};
	uint32_t colour = theme->species[0];
	for (size_t i = 0; i < field_box_count(field); i++) {
		size_t first = marks->count;
		struct vec centre = field->boxes[i];
		shapes_rect(marks, vec_sub(centre, half), vec_add(centre, half), 2.5, colour);
		shapes_rect(marks, vec_step(centre, half, -0.62), vec_step(centre, half, 0.62), 1,
			    colour_mix(colour, EYE_BLACK, 0.25));
		wrap_round(marks, first, centre, half.x);
	}
}

static void draw_eye(struct shapes *marks, struct vec centre, struct vec gaze, bool shut)
{
	sketch_dot(marks, centre, 5.2, EYE_WHITE);
	if (shut) {
		shapes_line(marks, vec_add(centre, vec(-3, 0)), vec_add(centre, vec(3, 0)), 1.2,
			    EYE_BLACK);
		return;
	}
	struct vec pupil = vec_step(centre, gaze, 2 / greater(vec_length(gaze), 12));
	sketch_dot(marks, pupil, 2.8, EYE_BLACK);
	sketch_dot(marks, vec_add(pupil, vec(-1, -1)), 0.9, EYE_WHITE);
}

/* The face stays upright, and leans the way that the worm is going. */
static void draw_face(struct shapes *marks, const struct field *field, struct vec hunter,
		      bool caught)
{
	static const struct vec smile[] = {{-4, 4.6}, {-2.2, 6.4}, {0, 7}, {2.2, 6.4}, {4, 4.6}};
	struct vec face = vec_step(field_segment(field, 0).centre, field->heading, 2.2);
	if (caught)
		sketch_dot(marks, vec_add(face, smile[2]), 2.2, EYE_BLACK);
	for (size_t i = 1; i < LENGTH(smile) && !caught; i++)
		shapes_line(marks, vec_add(face, smile[i - 1]), vec_add(face, smile[i]), 1.2,
			    EYE_BLACK);
	bool blinks = !field->stuck && field->steps % 1100 >= 1060;
	for (int side = -1; side <= 1; side += 2) {
		struct vec eye = vec_add(face, vec(5.4 * side, -3));
		draw_eye(marks, eye, vec_sub(hunter, eye), caught || blinks);
	}
}

void worm_draw(struct shapes *marks, const struct theme *theme, const struct field *field,
	       struct vec hunter, bool caught)
{
	uint32_t skin = theme->palette[4], stripe = colour_mix(skin, theme->yellow, 0.35);
	for (size_t i = WORM_SEGMENTS; i-- > 0;) {
		size_t first = marks->count;
		struct segment_place segment = field_segment(field, i);
		sketch_dot(marks, segment.centre, segment.radius, i % 2 ? skin : stripe);
		if (i == 0)
			draw_face(marks, field, hunter, caught);
		wrap_round(marks, first, segment.centre, segment.radius + 2);
	}
}

void worm_draw_crosshair(struct shapes *marks, struct vec centre, double radius, uint32_t colour)
{
	shapes_ring(marks, centre, radius, 1.3, colour);
	struct vec arm = {radius, 0};
	for (int i = 0; i < 4; i++, arm = vec_turn(arm, vec(0, 1)))
		shapes_line(marks, vec_step(centre, arm, 0.65), vec_step(centre, arm, 1.35), 1.3,
			    colour);
}
