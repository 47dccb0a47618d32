/* The small parts that everything else is built on. */
#include <float.h>
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"
#include "base/exact.h"
#include "base/hash.h"
#include "base/nearest.h"
#include "base/page.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/text.h"
#include "support/check.h"

static void exact_functions_agree_with_libm(void **state)
{
	(void)state;
	struct random random = random_seeded(1);
	for (int i = 0; i < 5000; i++) {
		double x = random_between(&random, -1, 1) * (i % 2 ? 700 : 1);
		assert_close(exact_exp(x), exp(x), 4 * DBL_EPSILON);
		assert_close(exact_log(exp(x)), log(exp(x)), 4 * DBL_EPSILON);
		double angle = 2 * M_PI * remainder(x, 1);
		assert_near(exact_direction(x).x, cos(angle), 4 * DBL_EPSILON);
		assert_near(exact_direction(x).y, sin(angle), 4 * DBL_EPSILON);
	}
	assert_true(exact_log(1) == 0 && exact_exp(0) == 1);
	assert_true(exact_exp(-1e300) == 0 && exact_exp(1e300) == INFINITY);
	assert_close(exact_log(DBL_TRUE_MIN), log(DBL_TRUE_MIN), DBL_EPSILON);
	assert_true(exact_direction(-0.25).x == 0 && exact_direction(-0.25).y == -1);
	assert_true(exact_direction(-1e-30).x == 1);
}

static void the_stream_is_splitmix64_and_the_hash_fnv_1a(void **state)
{
	(void)state;
	struct random random = {0};
	assert_int_equal(random_bits(&random), UINT64_C(0xe220a8397b1dcdaf));
	assert_int_equal(random_bits(&random), UINT64_C(0x6e789e6aa1b965f4));
	assert_int_equal(hash_bytes(HASH_START, "a", 1), UINT64_C(0xaf63dc4c8601ec8c));
	assert_int_equal(hash_text(HASH_START, NULL), hash_text(HASH_START, ""));
	assert_int_not_equal(hash_text(hash_text(HASH_START, "a"), "bc"),
			     hash_text(hash_text(HASH_START, "ab"), "c"));
}

/* Each tolerance is over four standard errors. */
static void random_draws_follow_their_laws(void **state)
{
	(void)state;
	const int draws = 40000;
	struct random random = random_seeded(1);
	double faces[6] = {0}, unit = 0, sign = 0, rayleigh = 0, x2 = 0, xy = 0, y4 = 0;
	for (int i = 0; i < draws; i++) {
		faces[random_below(&random, 6)] += 1.0 / draws;
		unit += random_unit(&random) / draws;
		sign += random_sign(&random) / draws;
		rayleigh += random_rayleigh(&random) / draws;
		struct vec gauss = random_gauss(&random);
		x2 += gauss.x * gauss.x / draws;
		xy += gauss.x * gauss.y / draws;
		y4 += gauss.y * gauss.y * gauss.y * gauss.y / draws;
	}
	for (int face = 0; face < 6; face++)
		assert_near(faces[face], 1.0 / 6, 0.008);
	assert_near(unit, 0.5, 0.006);
	assert_near(sign, 0, 0.021);
	assert_near(rayleigh, sqrt(M_PI / 2), 0.014);
	assert_near(x2, 1, 0.03);
	assert_near(xy, 0, 0.021);
	assert_near(y4, 3, 0.2);
}

static void text_is_never_cut_inside_a_character(void **state)
{
	(void)state;
	const char *const expected[] = {"", "a", "a", "aé", "aé", "aé", "aé€", "aé€"};
	for (size_t size = 1; size <= LENGTH(expected); size++) {
		char *buffer = xcalloc(size, 1);
		text_copy(buffer, size, "aé€");
		assert_string_equal(buffer, expected[size - 1]);
		free(buffer);
	}
	char buffer[6] = "ab";
	text_append(buffer, sizeof(buffer), "cdef", 1);
	text_append(buffer, sizeof(buffer), "€", 3);
	assert_string_equal(buffer, "abc");
}

static void an_error_gains_its_context_and_stays_whole(void **state)
{
	(void)state;
	struct error error;
	assert_false(error_set(&error, "%d is too many", 7));
	assert_false(error_prefix(&error, "line %d: ", 2));
	assert_string_equal(error.message, "line 2: 7 is too many");
	error_set(&error, "%*s€", (int)sizeof(error.message) - 3, "");
	assert_int_equal(strlen(error.message), sizeof(error.message) - 3);
}

static void assert_suggests(const char *typed, const char *expected)
{
	struct nearest nearest = {.typed = typed};
	const char *const names[] = {"gas", "gravity", "piston", "background"};
	for (size_t i = 0; i < LENGTH(names); i++)
		nearest_offer(&nearest, names[i]);
	struct error error = {"no"};
	assert_false(nearest_suggest(&nearest, "see the list", &error));
	assert_string_equal(error.message, expected);
}

static void a_slip_finds_the_name_that_was_meant(void **state)
{
	(void)state;
	assert_suggests("pisotn", "no; did you mean \"piston\"?");
	assert_suggests("GRAVTY", "no; did you mean \"gravity\"?");
	assert_suggests("back", "no; did you mean \"background\"?");
	assert_suggests("zebra", "no; see the list");
	assert_suggests("", "no; see the list");
	char long_name[200] = {0};
	assert_suggests(memset(long_name, 'g', sizeof(long_name) - 1), "no; see the list");
}

static void every_pixel_format_reads_back(void **state)
{
	(void)state;
	struct pixel_format format;
	for (const char *const *name = pixel_format_names; *name; name++) {
		assert_true(pixel_format_from_name(*name, &format));
		assert_string_equal(pixel_format_name(&format), *name);
		const struct channel channels[] = {format.red, format.green, format.blue};
		for (int i = 0; i < 3; i++) {
			uint32_t pixel = ((1u << channels[i].length) - 1) << channels[i].offset,
				 read;
			page_read_row(&(struct page){(uint8_t *)&pixel, 4, 1, 1, .format = format},
				      0, &read);
			assert_int_equal(read, 0xff000000 | 0xff0000 >> 8 * i);
		}
	}
	assert_false(pixel_format_from_name("yuyv", &format));
	assert_string_equal(pixel_format_name(&(struct pixel_format){.bytes = 1}), "other");
}

static void allocations_are_aligned_zeroed_and_grow_by_doubling(void **state)
{
	(void)state;
	uint8_t *bytes = xcalloc_aligned(3, 50);
	assert_int_equal((uintptr_t)bytes % 64, 0);
	assert_memory_equal(bytes, (uint8_t[150]){0}, 150);
	bytes[149] = 7;
	size_t capacity = 150;
	bytes = xgrow(bytes, &capacity, 151, 1);
	assert_int_equal(capacity, 300);
	bytes = xgrow(bytes, &capacity, 1000, 1);
	assert_int_equal(capacity, 1000);
	assert_int_equal(bytes[149], 7);
	free(bytes);
}

static void the_best_instruction_set_is_one_that_runs(void **state)
{
	(void)state;
	assert_true(simd_available(SIMD_PLAIN) && simd_available(simd_best()));
#if defined(__x86_64__) || defined(__aarch64__)
	assert_string_not_equal(simd_name(simd_best()), "plain");
#endif
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(exact_functions_agree_with_libm),
		cmocka_unit_test(the_stream_is_splitmix64_and_the_hash_fnv_1a),
		cmocka_unit_test(random_draws_follow_their_laws),
		cmocka_unit_test(text_is_never_cut_inside_a_character),
		cmocka_unit_test(an_error_gains_its_context_and_stays_whole),
		cmocka_unit_test(a_slip_finds_the_name_that_was_meant),
		cmocka_unit_test(every_pixel_format_reads_back),
		cmocka_unit_test(allocations_are_aligned_zeroed_and_grow_by_doubling),
		cmocka_unit_test(the_best_instruction_set_is_one_that_runs),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
