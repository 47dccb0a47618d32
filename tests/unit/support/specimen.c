#include "specimen.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "base/util.h"

static const struct phrases {
	const char *language, *title, *caption, *rules, *chart, *theory, *low, *high;
	const char *labels[4], *hints[4], *value, *banner, *notice, *problem;
} phrases[SPECIMEN_LANGUAGES] = {
	{"en",
	 "Heat is motion",
	 "Warm the floor and watch the fast balls spread.",
	 "The balls start on a lattice, and only the first few move. Every collision is perfectly "
	 "elastic, so the energy that you give them is shared out and never lost.\n"
	 "Enter runs, Space pauses, and Esc comes back to this form.",
	 "Speeds",
	 "Maxwell’s law",
	 "slow",
	 "fast",
	 {"Balls", "Temperature", "Collisions so far", "Pressure"},
	 {"heat, cool", "fewer, more", "follow one ball", "all exhibits"},
	 "8,412,907",
	 "Game Over. Your Score: 57",
	 "Paused",
	 "The balls do not fit in the box."},
	{"ru",
	 "Теплота — это движение",
	 "Нагрейте дно и посмотрите, как быстрые шарики распространяются по всему сосуду.",
	 "Вначале шарики стоят в узлах решётки, и движутся только несколько первых. Столкновения "
	 "абсолютно упругие, поэтому энергия перераспределяется, но никогда не теряется.\n"
	 "Enter запускает, пробел приостанавливает, Esc возвращает к этой форме.",
	 "Распределение скоростей",
	 "закон Максвелла",
	 "медленно",
	 "быстро",
	 {"Шарики", "Температура", "Всего столкновений", "Давление"},
	 {"нагреть, охладить", "меньше, больше", "следить за одним шариком", "все экспонаты"},
	 "8 412 907",
	 "Игра окончена. Ваш результат: 57",
	 "Возврат к показу через 10 с",
	 "Столько шариков не помещается в сосуд."},
	{"fa",
	 "گرما یعنی حرکت",
	 "کف را با Enter گرم کنید و ببینید ۵۰۰ توپ تند چگونه پخش می\u200cشوند.",
	 "توپ\u200cها در آغاز روی یک شبکه ایستاده\u200cاند و تنها چند توپ نخست حرکت می\u200cکنند. "
	 "همهٔ برخوردها کشسان است، پس انرژی پخش می\u200cشود و هرگز از دست نمی\u200cرود.\nEnter اجرا "
	 "می\u200cکند و Esc به این فرم بازمی\u200cگردد.",
	 "سرعت\u200cها",
	 "قانون ماکسول",
	 "کند",
	 "تند",
	 {"توپ\u200cها", "دما", "برخوردها تا کنون", "فشار"},
	 {"گرم، سرد", "کمتر، بیشتر", "دنبال کردن یک توپ", "همهٔ نمایش‌ها"},
	 "۸٬۴۱۲٬۹۰۷",
	 "بازی تمام شد. امتیاز شما: ۵۷",
	 "مکث",
	 "توپ‌ها در جعبه جا نمی‌شوند."},
};

static void fill_box(struct specimen *specimen, double width, double height)
{
	const struct theme *theme = specimen->view.look.theme;
	struct random random = random_seeded(1);
	for (size_t i = 0; i < LENGTH(specimen->discs); i++) {
		size_t column = i % 16, row = i / 16;
		specimen->discs[i] = (struct disc){
			(float)(width * (column + 0.5) / 16), (float)(height * (row + 0.5) / 9),
			(float)(width / 60), theme->palette[random_below(&random, PALETTE_SIZE)]};
	}
	float right = (float)width, floor = (float)height;
	struct shape *shapes = specimen->scenery;
	shapes[0] = (struct shape){SHAPE_LINE, 0, 0, right, floor, 1, theme->line, 0, NULL};
	shapes[1] = (struct shape){SHAPE_RING, 140, 120, 200, 120, 2, theme->wall, 0.5f, NULL};
	shapes[2] =
		(struct shape){SHAPE_RECT, 0, floor - 4, right, floor, 0, theme->accent, 0, NULL};
	specimen->box = (struct view_box){
		.width = width,
		.height = height,
		.scenery = {shapes, LENGTH(specimen->scenery), 0},
		.scenery_version = (uint64_t)width,
		.discs = specimen->discs,
		.disc_count = LENGTH(specimen->discs),
	};
}

static void fill_chart(struct chart *chart, const struct phrases *words, uint32_t ink)
{
	*chart =
		(struct chart){.title = words->chart, .x_max = 4, .y_max = 0.7f, .series_count = 2};
	text_copy(chart->x_low, SHORT_TEXT, words->low);
	text_copy(chart->x_high, SHORT_TEXT, words->high);
	chart->series[0] = (struct series){.style = SERIES_BARS, .ramped = true, .count = 20};
	chart->series[1] = (struct series){
		.style = SERIES_LINE, .label = words->theory, .colour = ink, .count = 60};
	for (size_t s = 0; s < chart->series_count; s++) {
		struct series *series = &chart->series[s];
		for (size_t i = 0; i < series->count; i++) {
			float x = 4 * (i + 0.5f) / series->count;
			series->points[i] = (struct point){x, x * expf(-x * x / 2)};
		}
	}
}

static void fill_panel(struct view_panel *panel, enum specimen_kind kind,
		       const struct phrases *words, const struct hint *hints)
{
	panel->title = words->title;
	panel->text = kind == SPECIMEN_FORM ? words->rules : words->caption;
	panel->row_count = kind == SPECIMEN_FORM ? 7 : kind == SPECIMEN_MENU ? 24 : 0;
	panel->chosen = panel->row_count ? 2 : -1;
	for (size_t i = 0; i < panel->row_count; i++) {
		panel->rows[i] =
			(struct row){words->labels[i % 4], "", kind == SPECIMEN_FORM, false};
		if (kind == SPECIMEN_FORM)
			snprintf(panel->rows[i].value, SHORT_TEXT, "%zu", 960 / (i + 1));
	}
	if (kind == SPECIMEN_FORM) {
		panel->problem = words->problem;
		panel->rows[3].faulty = true;
	}
	panel->key_count = kind == SPECIMEN_HELP ? 10 : 0;
	for (size_t i = 0; i < panel->key_count; i++)
		panel->keys[i] = hints[i % 4];
	panel->button_count = 2;
	panel->buttons[0] = (struct hint){{ACTION_ENTER}, {"Enter"}, "OK"};
	panel->buttons[1] = (struct hint){{ACTION_BACK}, {"Esc"}, words->hints[3]};
}

static void fill_testcard(struct view_testcard *card, const struct phrases *words)
{
	*card = (struct view_testcard){
		.shown = true,
		.sweep = 0.1f,
		.bar_names = {"white", "yellow", "cyan", "green", "пурпурный", "red", "blue",
			      "black"},
		.up = words->high,
		.lines = {"fbdev /dev/fb0, 1920x1080, xrgb8888, 2 pages, 60.0 frames a second"},
	};
	for (size_t i = 1; i < LENGTH(card->lines); i++)
		snprintf(card->lines[i], SHORT_TEXT, "f%zu: QEMU USB Keyboard", i);
}

static void fill_scene(struct specimen *specimen, const struct phrases *words)
{
	struct view *view = &specimen->view;
	view->look.theme = theme_get(0);
	view->look.ground = view->look.theme->ground;
	view->look.overlay = true;
	view->look.language = words->language;
	view->box = &specimen->box;
	view->gauges = &specimen->gauges;
	view->title = words->title;
	view->caption = words->caption;
	view->hint_count = 4;
	view->hints[0] = (struct hint){{ACTION_UP, ACTION_DOWN}, {NULL}, words->hints[0]};
	view->hints[1] = (struct hint){{ACTION_LEFT, ACTION_RIGHT}, {NULL}, words->hints[1]};
	view->hints[2] = (struct hint){{ACTION_ENTER}, {"Enter"}, words->hints[2]};
	view->hints[3] = (struct hint){{ACTION_BACK}, {"Esc"}, words->hints[3]};
	specimen->gauges.reading_count = MAX_READINGS;
	for (size_t i = 0; i < MAX_READINGS; i++) {
		specimen->gauges.readings[i].label = words->labels[i];
		text_copy(specimen->gauges.readings[i].value, SHORT_TEXT,
			  i == 2 ? words->value : "214");
	}
}

void specimen_init(struct specimen *specimen, enum specimen_kind kind,
		   enum specimen_language language)
{
	const struct phrases *words = &phrases[language];
	struct view *view = &specimen->view;
	memset(specimen, 0, sizeof(*specimen));
	view->look.right_to_left = language == SPECIMEN_PERSIAN;
	fill_scene(specimen, words);
	fill_box(specimen, kind == SPECIMEN_GAME ? 500 : 960, kind == SPECIMEN_GAME ? 400 : 540);
	for (size_t i = 0; i < LENGTH(specimen->photograph_pixels); i++)
		specimen->photograph_pixels[i] =
			0xff000000 | (uint32_t)(i % 64 * 255 / 63) * 0x010101;
	specimen->photograph = (struct picture){64, 48, specimen->photograph_pixels, 64, 48, 1};

	if (kind == SPECIMEN_EXHIBIT) {
		fill_chart(&specimen->gauges.chart, words, view->look.theme->ink);
	} else if (kind == SPECIMEN_GAME) {
		specimen->box.numbered = true;
		view->banner = words->banner;
		view->notice = words->notice;
		view->rates = "Average FPS/UPS: 60.0, 60.0";
	} else if (kind == SPECIMEN_GALLERY) {
		for (size_t i = 0; i < LENGTH(specimen->tiles); i++)
			specimen->tiles[i] =
				(struct tile){i % 3 ? words->labels[i % 4] : words->title,
					      i == 4 ? NULL : &specimen->box};
		view->gallery =
			(struct view_gallery){specimen->tiles, LENGTH(specimen->tiles), 2, 1};
	} else if (kind == SPECIMEN_TESTCARD) {
		fill_testcard(&view->testcard, words);
	} else {
		fill_panel(&view->panel, kind, words, view->hints);
	}
}
