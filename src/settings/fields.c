#include "settings/fields.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "settings/number.h"

struct field {
	const char *text;
	size_t length;
};

static bool is_space(char c)
{
	return c == ' ' || c == '\t';
}

static struct field field_peek(const char *cursor)
{
	while (is_space(*cursor))
		cursor++;
	size_t length = 0;
	while (cursor[length] && !is_space(cursor[length]))
		length++;
	return (struct field){cursor, length};
}

static bool field_refuse(struct field field, const char *name, const char *allowed,
			 const char *advice, struct error *error)
{
	if (field.length == 0)
		return error_set(error, "%s is missing: it must be %s", name, allowed);
	char shown[48] = "";
	text_append(shown, sizeof(shown), field.text, field.length);
	return error_set(error, "%s is \"%s\", but must be %s%s", name, shown, allowed, advice);
}

static bool field_in_range(const char **cursor, const char *name, bool whole, double min,
			   double max, double *number, struct error *error)
{
	struct field field = field_peek(*cursor);
	if (number_parse(field.text, field.length, whole, number) && *number >= min &&
	    *number <= max) {
		*cursor = field.text + field.length;
		return true;
	}
	char allowed[128];
	number_describe(allowed, sizeof(allowed), whole, min, max);
	return field_refuse(field, name, allowed, number_advice(field.text, field.length, whole),
			    error);
}

bool field_number(const char **cursor, const char *name, double min, double max, double *number,
		  struct error *error)
{
	return field_in_range(cursor, name, false, min, max, number, error);
}

bool field_integer(const char **cursor, const char *name, double min, double max, double *number,
		   struct error *error)
{
	return field_in_range(cursor, name, true, min, max, number, error);
}

bool field_colour(const char **cursor, uint32_t *colour, struct error *error)
{
	struct field field = field_peek(*cursor);
	if (!colour_parse(field.text, field.length, colour))
		return field_refuse(
			field, "the colour", "#RRGGBB",
			field.text[0] == '#' ? "; a comment needs a space after its #" : "", error);
	*cursor = field.text + field.length;
	return true;
}

bool field_word(const char **cursor, const char *word)
{
	struct field field = field_peek(*cursor);
	if (field.length != strlen(word) || strncasecmp(field.text, word, field.length) != 0)
		return false;
	*cursor = field.text + field.length;
	return true;
}

bool fields_ended(const char *cursor)
{
	return field_peek(cursor).length == 0;
}

bool fields_finish(const char *cursor, struct error *error)
{
	if (fields_ended(cursor))
		return true;
	char shown[48];
	text_copy(shown, sizeof(shown), field_peek(cursor).text);
	return error_set(error, "\"%s\" is left over at the end", shown);
}

bool list_next(const char **cursor, char *item, size_t size)
{
	const char *start = *cursor + strspn(*cursor, ", \t");
	size_t length = strcspn(start, ",");
	*cursor = start + length;
	while (length > 0 && is_space(start[length - 1]))
		length--;
	item[0] = '\0';
	text_append(item, size, start, length);
	return length > 0;
}

bool list_check(const char *text, struct error *error)
{
	char item[2 * LIST_ITEM_SIZE];
	while (list_next(&text, item, sizeof(item))) {
		if (strlen(item) >= LIST_ITEM_SIZE)
			return error_set(error, "a name may have at most %d bytes",
					 LIST_ITEM_SIZE - 1);
	}
	return true;
}
