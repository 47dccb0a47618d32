#include "settings/words.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/util.h"

enum {
	BUCKETS = 1024,
	KEY_SIZE = 128
};

struct item {
	char *key, *text;
	size_t next; /* in the same bucket; places count from 1, so that 0 is none */
};

struct words {
	struct item *items;
	size_t count, capacity;
	size_t buckets[BUCKETS];
};

static const struct word number_words[] = {
	{"number.digits", "0123456789"},
	{"number.group", ","},
	{"number.decimal", "."},
	{"number.minus", "−"},
};

struct words *words_create(void)
{
	struct words *words = xcalloc(1, sizeof(*words));
	for (size_t i = 0; i < LENGTH(number_words); i++)
		words_set(words, NULL, number_words[i].key, number_words[i].text);
	return words;
}

void words_destroy(struct words *words)
{
	if (!words)
		return;
	for (size_t i = 0; i < words->count; i++) {
		free(words->items[i].key);
		free(words->items[i].text);
	}
	free(words->items);
	free(words);
}

static void join_key(char whole[KEY_SIZE], const char *scope, const char *key)
{
	text_copy(whole, KEY_SIZE, scope ? scope : "");
	if (scope)
		text_append(whole, KEY_SIZE, ".", 1);
	text_append(whole, KEY_SIZE, key, KEY_SIZE);
}

static size_t bucket_of(const char *key)
{
	return hash_text(HASH_START, key) % BUCKETS;
}

static struct item *find_item(const struct words *words, const char *key)
{
	for (size_t at = words->buckets[bucket_of(key)]; at; at = words->items[at - 1].next) {
		if (strcmp(words->items[at - 1].key, key) == 0)
			return &words->items[at - 1];
	}
	return NULL;
}

void words_set(struct words *words, const char *scope, const char *key, const char *text)
{
	char whole[KEY_SIZE];
	join_key(whole, scope, key);
	char *copy = xstrdup(text);
	struct item *item = find_item(words, whole);
	if (item) {
		free(item->text);
		item->text = copy;
		return;
	}
	size_t *bucket = &words->buckets[bucket_of(whole)];
	words->items = xgrow(words->items, &words->capacity, words->count + 1, sizeof(*item));
	words->items[words->count++] = (struct item){xstrdup(whole), copy, *bucket};
	*bucket = words->count;
}

const char *words_find(const struct words *words, const char *scope, const char *key)
{
	char whole[KEY_SIZE];
	join_key(whole, scope, key);
	const struct item *item = find_item(words, whole);
	if (!item && scope)
		item = find_item(words, key);
	return item ? item->text : NULL;
}

size_t words_count(const struct words *words)
{
	return words->count;
}

struct word words_at(const struct words *words, size_t index)
{
	return (struct word){words->items[index].key, words->items[index].text};
}

char *words_fill(char *buffer, size_t size, const char *pattern, const char *first,
		 const char *second)
{
	buffer[0] = '\0';
	while (*pattern) {
		bool is_first = strncmp(pattern, "{1}", 3) == 0;
		if (is_first || strncmp(pattern, "{2}", 3) == 0) {
			const char *filling = is_first ? first : second;
			text_append(buffer, size, filling ? filling : "", size);
			pattern += 3;
		} else {
			size_t length = 1 + strcspn(pattern + 1, "{");
			text_append(buffer, size, pattern, length);
			pattern += length;
		}
	}
	return buffer;
}

static size_t character_length(const char *text)
{
	size_t length = *text != '\0';
	while ((text[length] & 0xc0) == 0x80)
		length++;
	return length;
}

static void append_digit(char *buffer, size_t size, const char *figures, int digit)
{
	while (digit-- > 0)
		figures += character_length(figures);
	text_append(buffer, size, figures, character_length(figures));
}

char *words_number(const struct words *words, char *buffer, size_t size, double number,
		   int decimals)
{
	buffer[0] = '\0';
	if (!isfinite(number)) {
		text_copy(buffer, size, isnan(number) ? "–" : number < 0 ? "−∞" : "∞");
		return buffer;
	}
	char plain[400];
	snprintf(plain, sizeof(plain), "%.*f", clamp_int(decimals, 0, 17), fabs(number));
	if (number < 0 && strpbrk(plain, "123456789"))
		text_append(buffer, size, words_find(words, NULL, "number.minus"), size);

	const char *figures = words_find(words, NULL, "number.digits");
	size_t whole = strcspn(plain, ".");
	for (size_t i = 0; plain[i]; i++) {
		if (i > 0 && i < whole && (whole - i) % 3 == 0)
			text_append(buffer, size, words_find(words, NULL, "number.group"), size);
		if (i == whole)
			text_append(buffer, size, words_find(words, NULL, "number.decimal"), size);
		else
			append_digit(buffer, size, figures, plain[i] - '0');
	}
	return buffer;
}
