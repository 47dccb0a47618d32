/* Numbers, opening hours and words. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "settings/hours.h"
#include "settings/number.h"
#include "support/check.h"
#include "support/loading.h"

enum {
	MON,
	TUE,
	WED,
	THU,
	FRI,
	SAT,
	SUN
};

#define AT(day, hour, minute) (((day)*24 + (hour)) * 60 + (minute))

static void numbers_are_read_exactly_as_strtod_does(void **state)
{
	(void)state;
	struct random random = random_seeded(2);
	for (int i = 0; i < (testing_slowly() ? 2000 : 50000); i++) {
		char text[64], again[NUMBER_TEXT];
		double any = (double)(int64_t)random_bits(&random) / pow(10, 8 + i % 13);
		snprintf(text, sizeof(text), "%.*f", i % 17, any);
		double number;
		assert_true(number_parse(text, strlen(text), false, &number));
		assert_true(number == strtod(text, NULL));
		assert_true(number == strtod(number_format(again, number), NULL));
	}
}

static void steps_stay_in_range_and_in_decimal(void **state)
{
	(void)state;
	const struct setting setting = {"k", SETTING_NUMBER, SETTING_AUTO, .max = 0.35,
					.step = 0.1};
	struct value value;
	assert_true(value_parse(&value, &setting, "0", &(struct error){0}));
	static const char *const rising[] = {"auto", "0", "0.1", "0.2", "0.3", "0.35", "0.35"};
	for (size_t i = 0; i < LENGTH(rising); i++) {
		value_step(&value, &setting, i == 0 ? -1 : 1);
		assert_string_equal(value.text, rising[i]);
	}
	value_finish(&value);
}

static void hours_open_for_just_their_minutes(void **state)
{
	(void)state;
	static const struct {
		const char *text;
		int minutes, opening, closing;
	} cases[] = {
		{"mon-fri 09:00-17:30, sat 10:00-16:00", 5 * 510 + 360, AT(SAT, 10, 0),
		 AT(FRI, 17, 30)},
		{"Monday – Friday 9.00 – 17.30,", 5 * 510, AT(MON, 9, 0), AT(WED, 17, 30)},
		{"tue, thu 09:00-12:00, 13:00-14:00", 2 * 240, AT(THU, 13, 0), AT(TUE, 12, 0)},
		{"sat-mon 10:00-11:00", 3 * 60, AT(SUN, 10, 0), AT(MON, 11, 0)},
		{"sun 22:00-02:00", 240, AT(SUN, 22, 0), AT(MON, 2, 0)},
		{"08:00-24:00", 7 * 960, AT(WED, 8, 0), AT(THU, 0, 0)},
		{"wed 00:00-24:00", 1440, AT(WED, 0, 0), AT(THU, 0, 0)},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct hours hours;
		assert_true(hours_parse(&hours, cases[i].text, &(struct error){0}));
		int minutes = 0;
		for (int minute = 0; minute < MINUTES_PER_WEEK; minute++)
			minutes += hours_open(&hours, minute);
		assert_int_equal(minutes, cases[i].minutes);
		assert_true(hours_open(&hours, cases[i].opening));
		assert_false(hours_open(&hours, cases[i].opening - 1));
		assert_true(hours_open(&hours, cases[i].closing - 1));
		assert_false(hours_open(&hours, cases[i].closing));
	}
}

static void doubtful_hours_are_refused(void **state)
{
	(void)state;
	static const char *const cases[][2] = {
		{"9:00-5:00", "ambiguous"},
		{"09:00-09:00", "opens and closes at once"},
		{"24:00-00:00", "opens and closes at once"},
		{"mon-fri 9-17", "a time from 00:00 to 24:00"},
		{"09:00-24:01", "a time from"},
		{"09:60-17:00", "a time from"},
		{"mon 9:00am-5:00pm", "a hyphen"},
		{"lun-vie 09:00-17:00", "a day"},
		{"mon-fri", "missing at the end"},
		{"mon 09:00-17:00 sat 10:00-12:00", "a comma"},
		{"mon 09:00-17:00; sat 10:00-12:00", "a comma"},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		g_autofree char *text = g_strconcat("[show]\nhours = ", cases[i][0], NULL);
		assert_refused((struct refusal){text, 2, cases[i][1]});
	}
}

static void figures_follow_the_language(void **state)
{
	(void)state;
	static const char *const cases[][2] = {{"en", "−1,234,567.89"},
					       {"es", "−1\u00a0234\u00a0567,89"},
					       {"fa", "−۱٬۲۳۴٬۵۶۷٫۸۹"}};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		g_autofree char *text = g_strconcat("[show]\nlanguage = ", cases[i][0], NULL);
		struct loaded loaded;
		loaded_init(&loaded, text);
		char figures[64];
		assert_string_equal(words_number(loaded.config.words, figures, sizeof(figures),
						 -1234567.891, 2),
				    cases[i][1]);
		loaded_finish(&loaded);
	}
}

static void a_venues_words_win_over_the_language(void **state)
{
	(void)state;
	struct loaded loaded;
	loaded_init(&loaded, "[words]\nNotice.Paused = 100% ; {2}{1} %s\n[show]\nlanguage = sv\n");
	const struct words *words = loaded.config.words;
	assert_string_equal(words_find(words, NULL, "button.cancel"), "Avbryt");
	char filled[32];
	words_fill(filled, sizeof(filled), words_find(words, "gas", "notice.paused"), "a", "{1}");
	assert_string_equal(filled, "100% ; {1}a %s");
	loaded_finish(&loaded);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(numbers_are_read_exactly_as_strtod_does),
		cmocka_unit_test(steps_stay_in_range_and_in_decimal),
		cmocka_unit_test(hours_open_for_just_their_minutes),
		cmocka_unit_test(doubtful_hours_are_refused),
		cmocka_unit_test(figures_follow_the_language),
		cmocka_unit_test(a_venues_words_win_over_the_language),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
