#include "input.h"

#include <assert.h>
#include <string.h>

#include "app/files.h"

char *fuzz_text(const uint8_t *data, size_t size)
{
	struct error error;
	char *text = text_from_bytes(g_bytes_new(data, size), "input", &error);
	if (!text)
		fuzz_check_refusal(&error, "input:");
	return text;
}

void fuzz_check_refusal(const struct error *error, const char *start)
{
	assert(strlen(error->message) > strlen(start));
	assert(g_str_has_prefix(error->message, start));
	assert(g_utf8_validate(error->message, -1, NULL));
	assert(!strchr(error->message, '\n'));
}
