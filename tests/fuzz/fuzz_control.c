/* The reader of the control socket's requests. */
#include <assert.h>
#include <linux/input-event-codes.h>
#include <string.h>

#include "app/control/control_request.h"
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
	const char *line = text->str;
	struct request request;
	struct error error;
	if (!request_parse(&request, line, size, &error)) {
		fuzz_check_refusal(&error, "");
		return 0;
	}
	assert(request.verb < VERB_COUNT);
	assert(request.argument + strlen(request.argument) == line + size);
	assert(request.verb != VERB_KEY ||
	       (request.code < KEY_CNT && (request.press || request.release)));
	return 0;
}
