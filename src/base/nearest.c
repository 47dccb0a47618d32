#include "base/nearest.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

enum {
	MAX_NAME = sizeof(((struct nearest *)0)->name)
};

static bool same(char a, char b)
{
	return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letters added, dropped or changed, and neighbours swapped. */
static int count_slips(const char *a, int a_length, const char *b, int b_length)
{
	int slips[MAX_NAME][MAX_NAME];
	for (int i = 0; i <= a_length; i++) {
		for (int j = 0; j <= b_length; j++) {
			if (i == 0 || j == 0) {
				slips[i][j] = i + j;
				continue;
			}
			int least = min_int(slips[i - 1][j], slips[i][j - 1]) + 1;
			least = min_int(least, slips[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
			if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
				least = min_int(least, slips[i - 2][j - 2] + 1);
			slips[i][j] = least;
		}
	}
	return slips[a_length][b_length];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
	const char *typed = nearest->typed;
	int typed_length = (int)strnlen(typed, MAX_NAME), length = (int)strnlen(name, MAX_NAME);
	if (typed_length == MAX_NAME || length == MAX_NAME)
		return;

	/* In half slips, so that one name inside the other ranks between one slip and two. */
	int distance = 2 * count_slips(typed, typed_length, name, length);
	if (min_int(typed_length, length) >= 3 &&
	    (strcasestr(name, typed) || strcasestr(typed, name)))
		distance = min_int(distance, 3);
	else if (distance > max_int(typed_length, length) * 4 / 5)
		return;

	if (!nearest->name[0] || distance < nearest->distance) {
		text_copy(nearest->name, sizeof(nearest->name), name);
		nearest->distance = distance;
	}
}

bool nearest_suggest(const struct nearest *nearest, const char *otherwise, struct error *error)
{
	if (nearest->name[0])
		return error_set(error, "%s; did you mean \"%s\"?", error->message, nearest->name);
	return error_set(error, "%s; %s", error->message, otherwise);
}
