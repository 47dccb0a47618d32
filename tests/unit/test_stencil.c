/* Whatever picture a venue gives, the balls can show it in either theme. */
#include "base/util.h"
#include "scenes/stencil.h"
#include "support/check.h"

enum {
	SIDE = 200
};

static const uint32_t CLEAR = 0, BLACK = 0xff000000, WHITE = 0xffffffff, NAVY = 0xff101850;
static const struct vec BOX = {1600, 900};

struct drawing {
	uint32_t pixels[SIDE * SIDE];
	struct picture picture;
};

static void fill(struct drawing *drawing, int left, int top, int width, int height, uint32_t colour)
{
	drawing->picture = (struct picture){SIDE, SIDE, .pixels = drawing->pixels};
	for (int y = top; y < top + height; y++)
		for (int x = left; x < left + width; x++)
			drawing->pixels[y * SIDE + x] = colour;
}

/* How much lighter the paint is at one place than at another, of 255. */
static double contrast(const struct picture *picture, size_t theme, struct vec at, struct vec other)
{
	struct stencil stencil;
	stencil_init(&stencil, &(struct stencil_def){picture, theme_get(theme), BOX, .grain = 5});
	uint32_t colours[] = {stencil_colour(&stencil, at), stencil_colour(&stencil, other)};
	stencil_finish(&stencil);
	static const double weights[] = {0.0722, 0.7152, 0.2126};
	double sum = 0;
	for (int i = 0; i < 3; i++)
		sum += weights[i] *
		       ((double)(colours[0] >> 8 * i & 0xff) - (colours[1] >> 8 * i & 0xff));
	return sum;
}

static void a_small_mark_fills_the_box_and_stands_out_on_any_paper(void **state)
{
	struct drawing *drawing = *state;
	const uint32_t pairs[][2] = {
		{BLACK, CLEAR},      {WHITE, CLEAR},      {NAVY, CLEAR}, {0xff0000ff, CLEAR},
		{0xffffff00, CLEAR}, {0x80000000, CLEAR}, {NAVY, WHITE}, {WHITE, NAVY},
	};
	for (size_t i = 0; i < 2 * LENGTH(pairs); i++) {
		fill(drawing, 0, 0, SIDE, SIDE, pairs[i / 2][1]);
		fill(drawing, 20, 110, 30, 60, pairs[i / 2][0]);
		for (int y = 110; y < 800; y += 340)
			assert_between(
				fabs(contrast(&drawing->picture, i % 2, vec(800, y), vec(500, y))),
				60, 255);
	}
}

static void a_letter_on_a_badge_stands_out_from_it(void **state)
{
	struct drawing *drawing = *state;
	for (size_t i = 0; i < 4; i++) {
		fill(drawing, 0, 0, SIDE, SIDE, CLEAR);
		fill(drawing, 10, 10, 180, 180, i < 2 ? NAVY : WHITE);
		fill(drawing, 80, 80, 40, 40, i < 2 ? WHITE : NAVY);
		const struct picture *badge = &drawing->picture;
		assert_between(fabs(contrast(badge, i % 2, vec(800, 200), vec(800, 450))), 100,
			       255);
		assert_between(fabs(contrast(badge, i % 2, vec(800, 200), vec(100, 200))), 100,
			       255);
	}
}

static void a_dull_photograph_gains_contrast_and_is_never_a_negative(void **state)
{
	struct drawing *drawing = *state;
	for (int x = 0; x < SIDE; x++)
		fill(drawing, x, 0, 1, SIDE, BLACK | (uint32_t)(20 + x / 2) * 0x010101);
	for (size_t theme = 0; theme < 2; theme++)
		assert_between(contrast(&drawing->picture, theme, vec(1200, 450), vec(400, 450)),
			       200, 255);
}

static void a_blank_or_threadlike_picture_is_harmless(void **state)
{
	struct drawing *drawing = *state;
	assert_near(contrast(NULL, 0, vec(800, 450), BOX), 0, 0);
	const int sizes[][2] = {{1, 1}, {SIDE * SIDE, 1}, {1, SIDE * SIDE}};
	for (size_t i = 0; i < 2 * LENGTH(sizes); i++) {
		fill(drawing, 0, 0, SIDE, SIDE, i % 2 ? WHITE : CLEAR);
		struct picture picture = {sizes[i / 2][0], sizes[i / 2][1],
					  .pixels = drawing->pixels};
		assert_near(contrast(&picture, 0, vec(0, 0), BOX), 0, 0);
	}
}

int main(void)
{
	static struct drawing drawing;
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_prestate(a_small_mark_fills_the_box_and_stands_out_on_any_paper,
					  &drawing),
		cmocka_unit_test_prestate(a_letter_on_a_badge_stands_out_from_it, &drawing),
		cmocka_unit_test_prestate(a_dull_photograph_gains_contrast_and_is_never_a_negative,
					  &drawing),
		cmocka_unit_test_prestate(a_blank_or_threadlike_picture_is_harmless, &drawing),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
