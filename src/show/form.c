#include "show/form.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "settings/fields.h"

enum {
	MOST_DIGITS = 9
};

bool form_exists_for(const struct section *settings)
{
	for (size_t i = 0; i < settings->count; i++) {
		if (settings->entries[i].setting->label)
			return true;
	}
	return false;
}

void form_open(struct form *form, const struct scene *scene, const struct section *settings)
{
	*form = (struct form){.scene = scene, .draft = section_clone(settings)};
	for (size_t i = 0; i < form->draft->count; i++) {
		struct entry *entry = &form->draft->entries[i];
		if (!entry->setting->label)
			continue;
		struct field *field = &form->fields[form->count++];
		field->entry = entry;
		text_copy(field->text, sizeof(field->text), entry->values->text);
	}
}

static bool is_numeric(const struct setting *setting)
{
	return setting->kind == SETTING_INTEGER || setting->kind == SETTING_NUMBER;
}

static void take_typed(struct field *field)
{
	struct error error;
	field->faulty = !field->text[0] || !entry_set(field->entry, field->text,
						      (struct origin){.kind = ORIGIN_FORM}, &error);
}

static void type_digit(struct form *form, struct field *field, int digit)
{
	if (!form->typing || strcmp(field->text, "0") == 0)
		field->text[0] = '\0';
	if (strlen(field->text) < MOST_DIGITS)
		text_append(field->text, sizeof(field->text), (char[]){(char)('0' + digit), 0}, 1);
	form->typing = true;
	take_typed(field);
}

static void erase(struct form *form, struct field *field)
{
	size_t length = strlen(field->text);
	bool is_word = length > 0 && field->text[length - 1] > '9';
	field->text[is_word || length == 0 ? 0 : length - 1] = '\0';
	form->typing = true;
	take_typed(field);
}

static void step(struct form *form, struct field *field, int direction)
{
	struct value *value = field->entry->values;
	value_step(value, field->entry->setting, direction);
	value->origin = (struct origin){.kind = ORIGIN_FORM};
	text_copy(field->text, sizeof(field->text), value->text);
	field->faulty = form->typing = false;
}

void form_choose(struct form *form, size_t row)
{
	form->chosen = row % form->count;
	form->typing = false;
}

void form_press(struct form *form, enum action action)
{
	struct field *field = &form->fields[form->chosen];
	bool numeric = is_numeric(field->entry->setting);
	if (action == ACTION_UP || action == ACTION_DOWN)
		form_choose(form, form->chosen + (action == ACTION_UP ? form->count - 1 : 1));
	else if (action == ACTION_LEFT || action == ACTION_RIGHT)
		step(form, field, action == ACTION_LEFT ? -1 : 1);
	else if (action == ACTION_ERASE && numeric)
		erase(form, field);
	else if (action >= ACTION_DIGIT_0 && numeric)
		type_digit(form, field, (int)(action - ACTION_DIGIT_0));
}

static const struct field *first_faulty(const struct form *form)
{
	for (size_t i = 0; i < form->count; i++) {
		if (form->fields[i].faulty)
			return &form->fields[i];
	}
	return NULL;
}

static struct objection objection_to(const struct form *form)
{
	return form->scene->object ? form->scene->object(form->draft) : (struct objection){0};
}

bool form_is_valid(const struct form *form)
{
	return !first_faulty(form) && !objection_to(form).key;
}

void form_close(struct form *form)
{
	if (form->draft)
		section_destroy(form->draft);
	form->draft = NULL;
}

/* The word "GROUP.NAME", in the scene's scope; NAME itself if there is none. */
static const char *grouped_word(const struct form *form, const struct words *words,
				const char *group, const char *name)
{
	char key[SHORT_TEXT];
	snprintf(key, sizeof(key), "%s.%s", group, name);
	const char *text = words_find(words, form->scene->name, key);
	return text ? text : name;
}

/* With as many decimals as it needs, up to six. */
static char *plain_number(const struct words *words, char buffer[SHORT_TEXT], double number)
{
	int decimals = 0;
	double scaled = number;
	for (; decimals < 6 && fabs(scaled - floor(scaled + 0.5)) > 1e-7; decimals++)
		scaled *= 10;
	return words_number(words, buffer, SHORT_TEXT, number, decimals);
}

static void describe_value(const struct form *form, const struct words *words,
			   const struct field *field, char text[SHORT_TEXT])
{
	const struct setting *setting = field->entry->setting;
	double number;
	if (!field->text[0]) {
		text[0] = '\0';
	} else if (!is_numeric(setting) ||
		   !field_number(&(const char *){field->text}, "", -INFINITY, INFINITY, &number,
				 &(struct error){0})) {
		text_copy(text, SHORT_TEXT, grouped_word(form, words, "choice", field->text));
	} else if (setting->unit) {
		char figures[SHORT_TEXT];
		words_fill(text, SHORT_TEXT, "{1} {2}", plain_number(words, figures, number),
			   grouped_word(form, words, "unit", setting->unit));
	} else {
		plain_number(words, text, number);
	}
}

void form_describe(struct form *form, const struct words *words, struct view_panel *panel)
{
	const struct field *faulty = first_faulty(form);
	struct objection objection = faulty ? (struct objection){0} : objection_to(form);
	panel->row_count = form->count;
	panel->chosen = (int)form->chosen;
	for (size_t i = 0; i < form->count; i++) {
		const struct field *field = &form->fields[i];
		const char *key = field->entry->setting->key;
		struct row *row = &panel->rows[i];
		row->label = grouped_word(form, words, "label", key);
		row->adjustable = true;
		row->faulty = field->faulty || (objection.key && strcmp(objection.key, key) == 0);
		describe_value(form, words, field, row->value);
	}
	if (faulty) {
		const struct setting *setting = faulty->entry->setting;
		char low[SHORT_TEXT], high[SHORT_TEXT], range[SHORT_TEXT];
		words_fill(range, sizeof(range), words_find(words, NULL, "form.range"),
			   plain_number(words, low, setting->min),
			   plain_number(words, high, setting->max));
		panel->problem =
			words_fill(form->problem, sizeof(form->problem), "{1}: {2}",
				   grouped_word(form, words, "label", setting->key), range);
	} else if (objection.key) {
		panel->problem = words_find(words, form->scene->name, objection.word);
	}
}
