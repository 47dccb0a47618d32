#include "settings/hours.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "settings/fields.h"

enum {
	DAYS = 7,
	EVERY_DAY = (1 << DAYS) - 1,
	MINUTES_PER_DAY = 24 * 60
};

static const char *const day_names[DAYS] = {"monday", "tuesday",  "wednesday", "thursday",
					    "friday", "saturday", "sunday"};

static bool expect(const char *what, const char *cursor, struct error *error)
{
	char shown[24];
	text_copy(shown, sizeof(shown), cursor);
	if (!*cursor)
		return error_set(error, "%s is missing at the end", what);
	return error_set(error, "expected %s at \"%s\"", what, shown);
}

/* Takes the mark, and the spaces round it. */
static bool take(const char **cursor, const char *mark)
{
	*cursor += strspn(*cursor, " \t");
	if (strncmp(*cursor, mark, strlen(mark)) != 0)
		return false;
	*cursor += strlen(mark);
	*cursor += strspn(*cursor, " \t");
	return true;
}

/* Word processors and web pages turn the hyphen of a range into an en dash. */
static bool take_dash(const char **cursor)
{
	return take(cursor, "-") || take(cursor, "–");
}

static bool take_day(const char **cursor, int *day, struct error *error)
{
	size_t length = 0;
	while (isalpha((unsigned char)(*cursor)[length]))
		length++;
	for (*day = 0; length >= 3 && *day < DAYS; (*day)++) {
		if (strncasecmp(*cursor, day_names[*day], length) == 0) {
			*cursor += length;
			return true;
		}
	}
	return expect("a day (mon, tue, wed, thu, fri, sat or sun)", *cursor, error);
}

/* Such as "mon-wed, fri"; a bit for each day. */
static bool take_days(const char **cursor, unsigned *days, struct error *error)
{
	*days = 0;
	do {
		int first, last;
		if (!take_day(cursor, &first, error))
			return false;
		last = first;
		if (take_dash(cursor) && !take_day(cursor, &last, error))
			return false;
		for (int day = first; day != last; day = (day + 1) % DAYS)
			*days |= 1U << day;
		*days |= 1U << last;
	} while (take(cursor, ","));
	return true;
}

static int two_digits(const char *text, size_t length)
{
	return length == 1 ? text[0] - '0' : (text[0] - '0') * 10 + text[1] - '0';
}

static bool take_time(const char **cursor, int *minute, struct error *error)
{
	const char *text = *cursor;
	size_t length = strspn(text, "0123456789");
	if (length >= 1 && length <= 2 && (text[length] == ':' || text[length] == '.') &&
	    strspn(text + length + 1, "0123456789") == 2) {
		int past = two_digits(text + length + 1, 2);
		*minute = two_digits(text, length) * 60 + past;
		if (past < 60 && *minute <= MINUTES_PER_DAY) {
			*cursor += length + 3;
			return true;
		}
	}
	return expect("a time from 00:00 to 24:00", text, error);
}

static bool take_span(const char **cursor, int *opens, int *closes, struct error *error)
{
	const char *start = *cursor;
	if (!take_time(cursor, opens, error))
		return false;
	if (!take_dash(cursor))
		return expect("a hyphen and a closing time", *cursor, error);
	const char *end = *cursor;
	if (!take_time(cursor, closes, error))
		return false;
	if (*opens == *closes || *opens == *closes + MINUTES_PER_DAY)
		return error_set(error, "it opens and closes at once; all day is 00:00-24:00");
	if (*closes > *opens)
		return true;
	/* Read as a night shift, 9:00-5:00 would leave the screen dark all morning unasked. */
	if (*opens < 13 * 60 && !isdigit((unsigned char)end[1]))
		return error_set(error,
				 "\"%.*s\" is ambiguous: use the 24-hour clock, with two digits "
				 "for an hour after midnight",
				 (int)(*cursor - start), start);
	*closes += MINUTES_PER_DAY;
	return true;
}

static void open_span(struct hours *hours, unsigned days, int opens, int closes)
{
	for (int day = 0; day < DAYS; day++) {
		for (int minute = opens; days & 1U << day && minute < closes; minute++) {
			int at = (day * MINUTES_PER_DAY + minute) % MINUTES_PER_WEEK;
			hours->open[at / 8] |= 1U << at % 8;
		}
	}
}

bool hours_parse(struct hours *hours, const char *text, struct error *error)
{
	const char *cursor = text;
	bool always =
		fields_ended(cursor) || (field_word(&cursor, "always") && fields_ended(cursor));
	memset(hours->open, always ? 0xff : 0, sizeof(hours->open));
	if (always)
		return true;

	/* A span without days of its own shares those before it, as after a lunch break. */
	unsigned days = EVERY_DAY;
	cursor = text + strspn(text, " \t");
	do {
		int opens = 0, closes = 0;
		if (!isdigit((unsigned char)*cursor) && !take_days(&cursor, &days, error))
			return false;
		if (!take_span(&cursor, &opens, &closes, error))
			return false;
		open_span(hours, days, opens, closes);
	} while (take(&cursor, ",") && *cursor);
	return !*cursor || expect("a comma", cursor, error);
}

bool hours_check(const char *text, struct error *error)
{
	struct hours hours;
	return hours_parse(&hours, text, error) ||
	       error_set(error, "%s; hours look like mon-fri 09:00-17:30, sat 10:00-16:00",
			 error->message);
}

bool hours_open(const struct hours *hours, int minute)
{
	return hours->open[minute / 8] >> minute % 8 & 1;
}
