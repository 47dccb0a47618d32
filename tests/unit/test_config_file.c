/* Configuration files as people save and mistype them. */
#include <string.h>

#include "app/config/config_file.h"
#include "app/config/ini.h"
#include "app/files.h"
#include "base/random.h"
#include "support/check.h"
#include "support/loading.h"

#define NO_BREAK "\u00a0"

static void assert_reads(const char *text, const char *section, const char *key, const char *value)
{
	struct loaded loaded;
	loaded_init(&loaded, text);
	if (strcmp(loaded_text(&loaded, section, key), value) != 0)
		fail_msg("%s\ngave \"%s\"", text, loaded_text(&loaded, section, key));
	loaded_finish(&loaded);
}

static void every_way_of_saving_gives_the_clean_result(void **state)
{
	(void)state;
	static const char *const texts[] = {
		"[show]\nidle = 5\nduration = 25\n",
		"\ufeff[show]\r\nidle = 5\r\nduration = 25\r\n",
		"[show]\ridle = 5\rduration = 25",
		"  [show]\n\tidle = 5\n\t\tduration = 25\n",
		"[ SHOW ]\nDuration=25",
		"# one\n; two\n[show] ; three\n  # four\nduration = 25 # five\n",
		"[show]\nduration = 25;seconds\n",
		"[show]\nduration\t:   25  \n\n\n",
		"[show]\nduration = \"25\"\n",
		"[show]\nduration = ' 25 ' ; quoted\n",
		"[show]\n" NO_BREAK "duration" NO_BREAK "=" NO_BREAK "25\u200b\n",
		"[show]\nduration = +2.50e1\n",
		"[show]\nidle = 5\n[theme]\n\ufeff[show]\nduration = 025\n",
	};
	for (size_t i = 0; i < LENGTH(texts); i++)
		assert_reads(texts[i], "show", "duration", "25");
}

static void values_are_read_by_their_kind(void **state)
{
	(void)state;
	static const char *const cases[][4] = {
		{"theme", "overlay", "Yes", "on"},
		{"theme", "overlay", "TRUE", "on"},
		{"theme", "overlay", "no", "off"},
		{"theme", "overlay", "False # for now", "off"},
		{"display", "flip", "true", "on"},
		{"show", "language", "FA", "fa"},
		{"show", "pin", "0042 ; the door code", "0042"},
		{"show", "playlist", "gas," NO_BREAK "bounce # for now", "gas, bounce"},
		{"theme", "background", "#A0B1C2", "#a0b1c2"},
		{"theme", "background", "#A0B1C2 #sky", "#a0b1c2"},
		{"theme", "background", "hall #2.jpg ; east", "/venue/hall #2.jpg"},
		{"theme", "logo", "\"art/a ; b.svg\"", "/venue/art/a ; b.svg"},
		{"theme", "logo", "/srv/logo.png", "/srv/logo.png"},
		{"input", "ignore", "Keypad #2", "Keypad #2"},
		{"sandbox", "ball", "9 9 0 0 1 1 #ff0000 # red", "9 9 0 0 1 1 #ff0000"},
		{"sandbox", "ball", "9\t9" NO_BREAK "0 0 1 1 ; plain", "9 9 0 0 1 1"},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		const char *const *c = cases[i];
		g_autofree char *text = g_strdup_printf("[%s]\n%s = %s\n", c[0], c[1], c[2]);
		assert_reads(text, c[0], c[1], c[3]);
	}
}

static void a_caption_stays_as_it_was_typed(void **state)
{
	(void)state;
	static const char *const cases[][2] = {
		{"Heat ; motion # 100% <b>real</b> & %s {1} a=b: [c]"},
		{"#1 of 9"},
		{"\"Heat\" is \"motion\""},
		{"'Tis the balls' turn"},
		{"C:\\new\\table"},
		{"Chaud" NO_BREAK "!"},
		{"گرما همان حرکت است؛ توپ\u200cها، 熱は運動, 🎱"},
		{"\"Heat ; motion\" ; a comment", "Heat ; motion"},
		{"\"It is called \"heat\" here\"", "It is called \"heat\" here"},
		{"'It's hot'", "It's hot"},
		{"\"One\\nTwo \\\"2\\\" \\\\\"", "One\nTwo \"2\" \\"},
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		g_autofree char *text = g_strdup_printf("[gas]\ncaption = %s\n", cases[i][0]);
		assert_reads(text, "gas", "caption", cases[i][cases[i][1] != NULL]);
	}
}

static void mistakes_are_refused_with_line_and_cause(void **state)
{
	(void)state;
	static const struct refusal refusals[] = {
		{"[show]\nduration = 5\n\nDURATION = 6\n", 4, "given twice; it is also on line 2"},
		{"[show]\nidle = 5\n[theme]\n[show]\nidle = 5\n", 5, "given twice"},
		{"[show]\nduraton = 5\n", 2, "did you mean \"duration\"?"},
		{"[show]\nrotate = 90\n", 2, "it belongs in [display]"},
		{"\n[shwo]\n", 2, "did you mean \"show\"?"},
		{"[variant big]\n", 1, "write [scene big]"},
		{"duration = 5\n", 1, "needs a section above it"},
		{"[show\n", 1, "closing ]"},
		{"[show] duration = 5\n", 1, "only a comment may follow"},
		{"[show]\nduration 5\n", 2, "expected KEY = VALUE"},
		{"[gas]\ncaption = A long one\n  that goes on\n", 3, "on one line"},
		{"{\\rtf1\\ansi\n", 1, "rich text"},
		{"[gas]\r\n\r\ntitle = Caf\xe9\r\n", 3, "save the file as UTF-8"},
		{"[gas]\ntitle = \033[1mHeat\n", 2, "control character"},
		{"[show]\nduration = 2,5\n", 2, "decimal comma"},
		{"[show]\nduration = 0\n", 2, "show.duration: \"0\" is not a number from 1 to"},
		{"[show]\nduration = 40 s\n", 2, "\"40 s\""},
		{"[show]\nduration = 1" NO_BREAK "000\n", 2, "\"1 000\""},
		{"[show]\nduration = 0x10\n", 2, "is not a number"},
		{"[show]\nduration = nan\n", 2, "is not a number"},
		{"[show]\nduration =\n", 2, "is not a number"},
		{"[display]\nfps = 30.000\n", 2, "no comma or point"},
		{"[display]\nrotate = 45\n", 2, "0, 90, 180 or 270"},
		{"[show]\nattract = maybe\n", 2, "on or off"},
		{"[show]\nplaylist = gas, bunce\n", 2, "did you mean \"bounce\"?"},
		{"[theme]\nbackground = #123\n", 2, "#RRGGBB"},
		{"[words]\nnotice.pased = Wait\n", 2, "did you mean \"notice.paused\"?"},
		{"[words]\nnumber.digits = 01\n", 2, "ten figures"},
		{"[sandbox]\nball = 10,5 20 0 0 5 1\n", 2, "decimal comma"},
		{"[sandbox]\nball = 10, 20, 0, 0, 5, 1\n", 2, "put no comma"},
		{"[sandbox]\nball = 10 20 0 0 5\n", 2, "MASS is missing"},
		{"[sandbox]\nball = 10 20 0 0 5 1 #red\n", 2, "#RRGGBB"},
		{"[sandbox]\nball = 10 20 3 0 5 fixed\n", 2, "cannot move"},
		{"[sandbox]\nwall = 1 2 3 4 5\n", 2, "left over"},
		{"[sandbox]\nball = 9 9 0 0 5 1\nball = 12 9 0 0 5 1\n", 3, "overlaps"},
		{"[sandbox]\nball = 2 9 0 0 5 1\n", 2, "not wholly inside"},
		{"[sandbox]\nfill = 9 400 1 1\n", 2, "do not fit"},
		{"[scene big]\ntitle = Big\n", 1, "type = SCENE"},
		{"[scene big]\ntype = gaz\n", 2, "did you mean \"gas\"?"},
		{"[scene big]\ntype = gas\ntype = gas\n", 3, "given twice"},
		{"[scene big]\ntype = gas\n[scene BIG]\ntype = gas\n", 3, "given twice"},
		{"[scene a]\ntype = gas\n[scene b]\ntype = a\n", 4, "did you mean \"gas\"?"},
		{"[scene gas]\ntype = gas\n", 1, "is taken"},
		{"[scene a, b]\ntype = gas\n", 1, "letters, digits"},
		{"[gas]\ntype = bounce\n", 2, "[scene NAME]"},
	};
	for (size_t i = 0; i < LENGTH(refusals); i++)
		assert_refused(refusals[i]);
}

static void other_encodings_are_named(void **state)
{
	(void)state;
	static const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE"};
	for (size_t i = 0; i < LENGTH(encodings); i++) {
		gsize size;
		char *bytes = g_convert("[show]\n", -1, encodings[i], "UTF-8", NULL, &size, NULL);
		struct error error;
		assert_null(text_from_bytes(g_bytes_new_take(bytes, size), "f", &error));
		assert_contains(error.message, "f:1: the file is UTF-16");
	}
	struct error error;
	assert_null(text_from_bytes(g_bytes_new((char[64]){0}, 64), "f", &error));
	assert_contains(error.message, "damaged");
}

static void a_variant_starts_from_the_defaults(void **state)
{
	(void)state;
	struct loaded loaded;
	loaded_init(&loaded, "[show]\nplaylist = Tall\n[sandbox]\nwidth = 50\n"
			     "[Scene Tall]\nheight = 70\nType = SANDBOX\n");
	assert_string_equal(config_section(&loaded.config, "tall")->type, "sandbox");
	assert_string_equal(loaded_text(&loaded, "tall", "width"), "1600");
	assert_string_equal(loaded_text(&loaded, "tall", "height"), "70");
	assert_string_equal(loaded_text(&loaded, "sandbox", "height"), "900");
	loaded_finish(&loaded);
}

static char *random_text(struct random *random)
{
	static const char *const pieces[] = {"\"", "'", "\\", "n",      "\n", " ", "\t",
					     "#",  ";", "=",  NO_BREAK, "ж",  "a", "1"};
	GString *text = g_string_new(NULL);
	for (uint64_t count = random_below(random, 8); count > 0; count--)
		g_string_append(text, pieces[random_below(random, LENGTH(pieces))]);
	return g_string_free(text, false);
}

static void any_text_that_is_written_reads_back(void **state)
{
	(void)state;
	static const struct setting settings[] = {
		{.kind = SETTING_TEXT}, {.kind = SETTING_PICTURE}, {.kind = SETTING_CHOICE}};
	struct random random = random_seeded(1);
	for (int i = 0; i < (testing_slowly() ? 3000 : 30000); i++) {
		const struct setting *setting = &settings[i % LENGTH(settings)];
		g_autofree char *text = random_text(&random);
		g_autoptr(GString) file = g_string_new("[s]\n");
		ini_write(file, "k", text, setting);
		struct ini *ini = ini_read("f", file->str, &(struct error){0});
		assert_true(ini && ini->count == 2);
		g_autofree char *read = ini_value(ini->lines[1].raw, setting);
		assert_string_equal(read, text);
		ini_destroy(ini);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_way_of_saving_gives_the_clean_result),
		cmocka_unit_test(values_are_read_by_their_kind),
		cmocka_unit_test(a_caption_stays_as_it_was_typed),
		cmocka_unit_test(mistakes_are_refused_with_line_and_cause),
		cmocka_unit_test(other_encodings_are_named),
		cmocka_unit_test(a_variant_starts_from_the_defaults),
		cmocka_unit_test(any_text_that_is_written_reads_back),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
