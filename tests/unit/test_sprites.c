/* However a frame is reached, on whatever page and CPU, its bytes are the same. */
#include <string.h>

#include "base/hash.h"
#include "base/util.h"
#include "support/check.h"
#include "support/easel.h"
#include "support/tableau.h"

/* Sparse, crowded, nearly still, large, and wider than one word of lines either way up. */
static const struct tableau_def kinds[] = {
	{0, 203, 131, .discs = 8, .marks = 4, .radius = 6, .stirred = 0.8},
	{0, 160, 96, .discs = 40, .marks = 12, .radius = 12, .stirred = 0.3},
	{0, 150, 70, .discs = 900, .marks = 4, .radius = 1.5, .stirred = 1},
	{0, 131, 99, .discs = 600, .radius = 2, .stirred = 0.02},
	{0, 261, 165, .discs = 3, .radius = 55, .stirred = 1, .alike = true, .bare = true},
	{0, 192, 100, .discs = 700, .radius = 1.4, .stirred = 1, .alike = true, .bare = true},
	{0, 177, 100, .discs = 200, .radius = 3.9, .stirred = 0.9, .alike = true, .bare = true},
	{0, 400, 90, .discs = 12, .radius = 10, .stirred = 0.9, .alike = true, .bare = true},
	{0, 2077, 37, .discs = 60, .marks = 8, .radius = 8, .stirred = 0.5},
	{0, 35, 1090, .discs = 30, .marks = 4, .radius = 8, .stirred = 0.5},
	{0, 1, 1, .discs = 10, .marks = 4, .radius = 8, .stirred = 1},
};

static struct tableau *tableau_of(uint64_t seed)
{
	struct tableau_def def = kinds[seed % LENGTH(kinds)];
	def.seed = seed;
	return tableau_create(def);
}

static struct easel easel_for(const struct tableau *tableau, struct easel_def def)
{
	def.width = tableau->def.width;
	def.height = tableau->def.height;
	struct easel easel = easel_create(def);
	tableau_give_backdrop(tableau, easel.compositor, true);
	return easel;
}

static struct easel full_redraw(const struct tableau *tableau, struct easel_def def)
{
	def.flips = false;
	struct easel easel = easel_for(tableau, def);
	easel_draw(&easel, &tableau->composition);
	return easel;
}

static void step(struct tableau *tableau, struct easel *easel)
{
	tableau_step(tableau);
	tableau_give_backdrop(tableau, easel->compositor, false);
}

/* Each frame must equal the first that a new compositor draws with the `reference` set. */
static void check_run(uint64_t seed, struct easel_def def, enum simd reference, int frames)
{
	struct random random = random_seeded(seed);
	def.padding = random_below(&random, 2) ? (int)random_below(&random, 100) : 0;
	def.offset = random_below(&random, 3) ? 0 : (int)random_below(&random, 64);
	struct tableau *tableau = tableau_of(seed);
	struct easel easel = easel_for(tableau, def);
	def.simd = reference;
	for (int frame = 0; frame < frames; frame++) {
		easel_draw(&easel, &tableau->composition);
		struct easel expected = full_redraw(tableau, def);
		assert_same_page(&easel, &expected, frame);
		easel_finish(&expected);
		step(tableau, &easel);
	}
	easel_finish(&easel);
	tableau_destroy(tableau);
}

static int effort(int usual)
{
	return getenv("CAROM_EMULATOR") ? 3
	       : testing_slowly()       ? usual / 5
					: usual << testing_fully();
}

static void every_format_and_turn_equals_a_full_redraw(void **state)
{
	(void)state;
	uint64_t seed = 0;
	for (const char *const *format = pixel_format_names; *format; format++) {
		for (int way = 0; way < 8; way++)
			check_run(seed++,
				  (struct easel_def){.format = *format,
						     .rotation = way / 2 * 90,
						     .flips = way % 2,
						     .simd = simd_best()},
				  simd_best(), effort(25));
	}
}

static void long_runs_equal_a_full_redraw(void **state)
{
	(void)state;
	for (uint64_t seed = 0; seed < 2 * LENGTH(kinds); seed++)
		check_run(1000 + seed, (struct easel_def){.flips = seed % 2, .simd = simd_best()},
			  simd_best(), effort(100));
}

static void each_vector_path_equals_the_plain_one(void **state)
{
	(void)state;
	for (enum simd simd = SIMD_PLAIN; simd < SIMD_COUNT; simd++) {
		for (int i = 0; simd_available(simd) && pixel_format_names[i]; i++)
			check_run(2000 + i,
				  (struct easel_def){.format = pixel_format_names[i],
						     .rotation = i % 4 * 90,
						     .flips = true,
						     .simd = simd},
				  SIMD_PLAIN, effort(20));
	}
}

static uint32_t repack(uint32_t colour, const struct pixel_format *format)
{
	const struct channel channels[] = {format->blue, format->green, format->red};
	uint32_t pixel = UINT32_MAX >> (32 - 8 * format->bytes);
	for (int i = 0; i < 3; i++, colour >>= 8) {
		pixel &= ~(((1U << channels[i].length) - 1) << channels[i].offset);
		pixel |= (colour & 0xff) >> (8 - channels[i].length) << channels[i].offset;
	}
	return pixel;
}

static void every_format_holds_the_same_picture_and_no_padding_is_touched(void **state)
{
	(void)state;
	struct tableau *tableau = tableau_of(0);
	struct easel truth = full_redraw(tableau, (struct easel_def){0});
	for (const char *const *format = pixel_format_names; *format; format++) {
		struct easel easel = full_redraw(
			tableau,
			(struct easel_def){.format = *format, .padding = 70, .simd = simd_best()});
		const struct page *page = &easel.pages[0];
		for (int y = 0; y < page->height; y++) {
			for (int x = 0; x < page->width; x++)
				assert_int_equal(easel_pixel(&easel, x, y),
						 repack(easel_pixel(&truth, x, y), &page->format));
			for (size_t at = page->stride - 70; at < page->stride; at++)
				assert_int_equal(page->pixels[y * page->stride + at], UNWRITTEN);
		}
		easel_finish(&easel);
	}
	easel_finish(&truth);
	tableau_destroy(tableau);
}

/* One odd pixel in a flat ground, wherever it lies, must come through a crowd. */
static void the_backdrop_shows_exactly_between_the_sprites(void **state)
{
	(void)state;
	enum {
		WIDTH = 40,
		HEIGHT = 70
	};
	struct disc crowd[HEIGHT];
	for (int y = 0; y < HEIGHT; y++)
		crowd[y] = (struct disc){5, (float)y, 3, 0xffffff};
	const struct view_box box = {.discs = crowd, .disc_count = HEIGHT};
	const struct composition composition = {&box, .scale = 1, .clip = {0, 0, WIDTH, HEIGHT}};
	struct easel easel = easel_create((struct easel_def){WIDTH, HEIGHT, .simd = simd_best()});
	for (int odd = 0; odd < HEIGHT; odd++) {
		uint32_t ground[HEIGHT][WIDTH] = {0};
		ground[odd][10 + odd % 30] = 0x123456;
		compositor_set_backdrop(easel.compositor, composition.clip, ground[0], WIDTH);
		easel.pages[0].stale = true;
		easel_draw(&easel, &composition);
		for (int y = 0; y < HEIGHT; y++) {
			for (int x = 10; x < WIDTH; x++)
				assert_int_equal(easel_pixel(&easel, x, y),
						 0xff000000 | ground[y][x]);
		}
	}
	easel_finish(&easel);
}

static void a_stale_page_is_drawn_whole(void **state)
{
	(void)state;
	struct tableau *tableau = tableau_of(0);
	const struct easel_def def = {.flips = true, .simd = simd_best()};
	struct easel easel = easel_for(tableau, def), expected = full_redraw(tableau, def);
	for (int frame = 0; frame < 6; frame++) {
		int back = 1 - easel.front;
		easel.pages[back].stale = true;
		memset(easel.memory[back], frame, easel.size);
		easel_draw(&easel, &tableau->composition);
		assert_same_page(&easel, &expected, frame);
	}
	easel_finish(&expected);
	easel_finish(&easel);
	tableau_destroy(tableau);
}

static void numbers_that_no_scene_should_give_do_no_harm(void **state)
{
	(void)state;
	const float wild[] = {NAN, INFINITY, -INFINITY, 1e30F, -1e30F, 3e9F, 40000, 1e-40F, 0, -5};
	const struct easel_def def = {.simd = simd_best()};
	struct tableau *tableau = tableau_of(1);
	struct easel easel = easel_for(tableau, def);
	for (size_t frame = 0; frame < 8 * LENGTH(wild); frame++) {
		struct disc *disc = &tableau->discs[frame % tableau->def.discs];
		struct shape *mark = &tableau->marks[frame / 2 % tableau->def.marks];
		float *fields[] = {&disc->x,  &disc->y,  &disc->radius, &mark->x1,
				   &mark->y2, &mark->x2, &mark->width};
		float *field = fields[frame % LENGTH(fields)], tame = *field;
		*field = wild[frame % LENGTH(wild)];
		easel_draw(&easel, &tableau->composition);
		struct easel expected = full_redraw(tableau, (struct easel_def){0});
		assert_same_page(&easel, &expected, (int)frame);
		easel_finish(&expected);
		*field = tame;
	}
	easel_finish(&easel);
	tableau_destroy(tableau);
}

static void the_pixels_are_the_same_on_every_cpu(void **state)
{
	(void)state;
	uint64_t hash = HASH_START;
	for (uint64_t seed = 0; seed < LENGTH(kinds); seed++) {
		struct tableau *tableau = tableau_of(seed);
		struct easel easel = easel_for(
			tableau, (struct easel_def){.format = seed % 3 ? "xrgb8888" : "rgb565",
						    .rotation = (int)seed % 4 * 90,
						    .simd = simd_best()});
		for (int frame = 0; frame < 8; frame++) {
			easel_draw(&easel, &tableau->composition);
			hash = hash_bytes(hash, easel.memory[0], easel.size);
			step(tableau, &easel);
		}
		easel_finish(&easel);
		tableau_destroy(tableau);
	}
	assert_int_equal(hash, UINT64_C(0x43acd61d517d2bb8));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_format_and_turn_equals_a_full_redraw),
		cmocka_unit_test(long_runs_equal_a_full_redraw),
		cmocka_unit_test(each_vector_path_equals_the_plain_one),
		cmocka_unit_test(every_format_holds_the_same_picture_and_no_padding_is_touched),
		cmocka_unit_test(the_backdrop_shows_exactly_between_the_sprites),
		cmocka_unit_test(a_stale_page_is_drawn_whole),
		cmocka_unit_test(numbers_that_no_scene_should_give_do_no_harm),
		cmocka_unit_test(the_pixels_are_the_same_on_every_cpu),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
