/* Each shape against its definition, sampled many times in every pixel. */
#include "base/random.h"
#include "base/util.h"
#include "support/check.h"
#include "support/easel.h"

enum {
	WIDTH = 150,
	HEIGHT = 140,
	SAMPLES = 16, /* each way in a pixel */
	WHITE = 0xffffff,
};

/* How far outside a shape a point lies; negative within it. */
typedef double distance_to(const void *shape, double x, double y);

static double disc_distance(const void *shape, double x, double y)
{
	const struct disc *disc = shape;
	double out = hypot(x - disc->x, y - disc->y);
	return fmax(out - disc->radius,
		    disc->colour & DISC_RING ? disc->radius * 9 / 16 - out : -9);
}

static double mark_distance(const void *shape, double x, double y)
{
	const struct shape *mark = shape;
	double run = mark->x2 - mark->x1, rise = mark->y2 - mark->y1, length = hypot(run, rise);
	x -= mark->x1;
	y -= mark->y1;
	if (mark->kind == SHAPE_RING)
		return fabs(hypot(x, y) - length) - mark->width / 2;
	if (mark->kind == SHAPE_LINE) {
		double along = (x * run + y * rise) / length,
		       across = (x * rise - y * run) / length;
		return hypot(fdim(fabs(along - length / 2), length / 2), across) - mark->width / 2;
	}
	x = fabs(x - run / 2) - fabs(run) / 2 + mark->width;
	y = fabs(y - rise / 2) - fabs(rise) / 2 + mark->width;
	return hypot(fmax(x, 0), fmax(y, 0)) + fmin(fmax(x, y), 0) - mark->width;
}

static double true_cover(distance_to *distance, const void *shape, int x, int y)
{
	double from_middle = distance(shape, x + 0.5, y + 0.5);
	if (fabs(from_middle) > 0.75)
		return from_middle < 0;
	int inside = 0;
	for (int row = 0; row < SAMPLES; row++) {
		for (int column = 0; column < SAMPLES; column++)
			inside += distance(shape, x + (column + 0.5) / SAMPLES,
					   y + (row + 0.5) / SAMPLES) < 0;
	}
	return (double)inside / (SAMPLES * SAMPLES);
}

static struct easel draw_box(const struct view_box *box, int rotation, struct composition how)
{
	struct easel easel =
		easel_create((struct easel_def){WIDTH, HEIGHT, rotation, .simd = simd_best()});
	how.box = box;
	how.scale = 1;
	if (how.clip.width == 0)
		how.clip = (struct rect){0, 0, WIDTH, HEIGHT};
	easel_draw(&easel, &how);
	return easel;
}

/* A clockwise quarter turn takes the top left corner to the top right. */
static uint32_t upright_pixel(const struct easel *easel, int rotation, int x, int y)
{
	for (int turns = 0; turns < rotation / 90; turns++) {
		int from_foot = (turns % 2 ? WIDTH : HEIGHT) - 1 - y;
		y = x;
		x = from_foot;
	}
	return easel_pixel(easel, x, y) & WHITE;
}

static void check_cover(const struct view_box *box, int rotation, distance_to *distance,
			const void *shape, double tolerance)
{
	const struct rect clip = {3, 5, WIDTH - 10, HEIGHT - 7};
	struct easel easel = draw_box(box, rotation, (struct composition){.clip = clip});
	double drawn_area = 0, true_area = 0, edge = 0;
	for (int y = 0; y < HEIGHT; y++) {
		for (int x = 0; x < WIDTH; x++) {
			bool clipped = x < clip.x || x >= clip.x + clip.width || y < clip.y ||
				       y >= clip.y + clip.height;
			double truth = clipped ? 0 : true_cover(distance, shape, x, y);
			double drawn = (upright_pixel(&easel, rotation, x, y) & 0xff) / 255.0;
			assert_near(drawn, truth, clipped ? 0 : tolerance);
			drawn_area += drawn;
			true_area += truth;
			edge += truth > 0 && truth < 1;
		}
	}
	assert_near(drawn_area, true_area, 0.3 + 0.05 * edge);
	easel_finish(&easel);
}

static void discs_and_rings_cover_what_they_should(void **state)
{
	(void)state;
	struct random random = random_seeded(1);
	for (int i = 0; i < (testing_slowly() ? 24 : 240); i++) {
		struct disc disc = {.colour = WHITE | (i % 3 ? 0 : DISC_RING)};
		disc.radius = (float)((i % 3 ? 1 : 3) * exp(random_between(&random, 0, 4.2)));
		disc.x = (float)random_between(&random, 0, WIDTH);
		disc.y = (float)random_between(&random, 0, HEIGHT);
		check_cover(&(struct view_box){.discs = &disc, .disc_count = 1}, i % 4 * 90,
			    disc_distance, &disc, 0.16);
	}
}

static void lines_rectangles_and_circles_cover_what_they_should(void **state)
{
	(void)state;
	struct random random = random_seeded(2);
	for (int i = 0; i < (testing_slowly() ? 12 : 120); i++) {
		struct shape mark = {.kind = i % 3, .colour = WHITE};
		mark.x1 = (float)random_between(&random, 0, WIDTH);
		mark.y1 = (float)random_between(&random, 0, HEIGHT);
		mark.x2 = mark.x1 + (float)random_between(&random, 20, 60) * (i % 5 < 2 ? -1.F : 1);
		mark.y2 = mark.y1 + (float)random_between(&random, 20, 60) * (i % 7 < 3 ? -1.F : 1);
		mark.width = (float)random_between(&random, mark.kind == SHAPE_RECT ? 0 : 1.5, 10);
		check_cover(&(struct view_box){.marks = {&mark, 1}}, i % 4 * 90, mark_distance,
			    &mark, 0.13);
	}
}

static void a_ball_under_a_pixel_keeps_its_brightness_as_it_moves(void **state)
{
	(void)state;
	for (int step = 0; step < 16; step++) {
		struct disc disc = {20 + step / 16.F, 31.5F + step * 3 / 16.F, 0.5F, WHITE};
		struct easel easel = draw_box(&(struct view_box){.discs = &disc, .disc_count = 1},
					      0, (struct composition){0});
		double light = 0;
		for (int i = 0; i < 100; i++)
			light += (easel_pixel(&easel, 15 + i % 10, 28 + i / 10) & 0xff) / 255.0;
		assert_close(light, M_PI / 4, 0.12);
		easel_finish(&easel);
	}
}

static void things_lie_in_order_and_the_right_way_up(void **state)
{
	(void)state;
	uint32_t quarters[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0};
	const struct picture picture = {2, 2, quarters, .identity = 1};
	const struct disc discs[] = {{60, 60, 55, 0x111111},
				     {60, 60, 30, 0x222222},
				     {60, 60, 9, 0x333333 | DISC_HIDDEN}};
	struct shape marks[] = {
		{SHAPE_PICTURE, 40, 40, 80, 80, .picture = &picture},
		{SHAPE_RECT, 0, 130, 9, 139, .colour = 0x8040, .transparency = 0.5F}};
	const struct view_box box = {.discs = discs, .disc_count = 3, .marks = {marks, 2}};
	const struct composition how = {.layer_count = 1, .layers = {{{41, 41, 2, 2}, quarters}}};
	for (int rotation = 0; rotation < 360; rotation += 90) {
		struct easel easel = draw_box(&box, rotation, how);
		assert_int_equal(upright_pixel(&easel, rotation, 20, 60), 0x111111);
		assert_int_equal(upright_pixel(&easel, rotation, 75, 75), 0x222222);
		assert_int_equal(upright_pixel(&easel, rotation, 75, 45), 0x00ff00);
		assert_int_equal(upright_pixel(&easel, rotation, 45, 75), 0x0000ff);
		assert_int_equal(upright_pixel(&easel, rotation, 42, 41), 0x00ff00);
		assert_int_equal(upright_pixel(&easel, rotation, 42, 42), 0xff0000);
		assert_int_equal(upright_pixel(&easel, rotation, 4, 134), 0x004020);
		easel_finish(&easel);
	}
}

static void a_fade_mixes_everything_towards_its_colour(void **state)
{
	(void)state;
	const struct disc disc = {60, 60, 9, 0xf0f0f0};
	for (uint32_t quarters = 0; quarters <= 4; quarters++) {
		struct easel easel = draw_box(
			&(struct view_box){.discs = &disc, .disc_count = 1}, 0,
			(struct composition){.fade = quarters / 4.F, .fade_colour = 0x102030});
		assert_int_equal(upright_pixel(&easel, 0, WIDTH - 1, 0), 0x04080c * quarters);
		assert_int_equal(upright_pixel(&easel, 0, 60, 60), 0xf0f0f0 - 0x383430 * quarters);
		easel_finish(&easel);
	}
}

/* Each figure here is a bar as tall as its value. */
static void a_number_is_centred_in_an_ink_that_shows(void **state)
{
	(void)state;
	uint8_t bars[10][10 * 4] = {0};
	for (int digit = 0; digit < 10; digit++) {
		for (int y = 0; y < digit; y++)
			bars[y][4 * digit + 1] = bars[y][4 * digit + 2] = 255;
	}
	const struct numerals numerals = {bars[0], sizeof(bars[0]), 4, 10, .advance = 4};
	struct disc discs[13] = {[2] = {30, 30, 12, 0x000080}, [12] = {90, 64, 12, 0xffff00}};
	for (int rotation = 0; rotation < 360; rotation += 90) {
		struct easel easel =
			draw_box(&(struct view_box){.discs = discs, .disc_count = 13}, rotation,
				 (struct composition){.numerals = &numerals});
		for (int y = 0; y < 10; y++) {
			uint32_t three = upright_pixel(&easel, rotation, 29, 25 + y);
			assert_int_equal(three, y < 3 ? WHITE : 0x000080);
			assert_int_equal(upright_pixel(&easel, rotation, 87, 59 + y) < 0x200000,
					 y < 1);
			assert_int_equal(upright_pixel(&easel, rotation, 92, 59 + y) < 0x200000,
					 y < 3);
		}
		easel_finish(&easel);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(discs_and_rings_cover_what_they_should),
		cmocka_unit_test(lines_rectangles_and_circles_cover_what_they_should),
		cmocka_unit_test(a_ball_under_a_pixel_keeps_its_brightness_as_it_moves),
		cmocka_unit_test(things_lie_in_order_and_the_right_way_up),
		cmocka_unit_test(a_fade_mixes_everything_towards_its_colour),
		cmocka_unit_test(a_number_is_centred_in_an_ink_that_shows),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
