/* Opening hours that are accepted are open at some time, and mean the same in capitals. */
#include <assert.h>
#include <string.h>

#include "input.h"
#include "settings/hours.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autofree char *text = fuzz_text(data, size);
	if (!text)
		return 0;
	g_strdelimit(text, "\n", ' ');
	struct hours hours, in_capitals;
	struct error error;
	if (!hours_parse(&hours, text, &error)) {
		fuzz_check_refusal(&error, "");
		return 0;
	}
	assert(memcmp(&hours, &(struct hours){0}, sizeof(hours)) != 0);
	g_autofree char *capitals = g_ascii_strup(text, -1);
	assert(hours_parse(&in_capitals, capitals, &error));
	assert(memcmp(&hours, &in_capitals, sizeof(hours)) == 0);
	return 0;
}
