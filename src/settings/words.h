/* Every word on screen, by key, in one language. */
#pragma once

#include <stddef.h>

struct words;

/* A word in English, where it is defined. A NULL key ends a table. */
struct word {
	const char *key, *text;
};

/* It starts with the words "number.*", in English. */
struct words *words_create(void);
void words_destroy(struct words *words);
/* Adds "scope.key", or plain "key" if scope is NULL, or replaces its text. Both are copied. */
void words_set(struct words *words, const char *scope, const char *key, const char *text);
/* The text of "scope.key", else that of "key", else NULL. scope may be NULL. */
const char *words_find(const struct words *words, const char *scope, const char *key);
/* In the order in which they were first set, under their whole keys. */
size_t words_count(const struct words *words);
struct word words_at(const struct words *words, size_t index);

/* Copies `pattern`, with {1} and {2} replaced. Either may be NULL. Returns the buffer. */
char *words_fill(char *buffer, size_t size, const char *pattern, const char *first,
		 const char *second);
/* With the language's figures and separators: see the words "number.*". Returns the buffer. */
char *words_number(const struct words *words, char *buffer, size_t size, double number,
		   int decimals);
