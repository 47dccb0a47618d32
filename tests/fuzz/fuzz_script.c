/* A key script is refused by line, or gives events in order of time that the key map can take. */
#include <assert.h>

#include "input.h"
#include "input/keymap.h"
#include "input/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autofree char *text = fuzz_text(data, size);
	if (!text)
		return 0;
	struct error error;
	struct script *script = script_parse("input", text, &error);
	if (!script) {
		fuzz_check_refusal(&error, "input:");
		return 0;
	}
	struct keymap keymap;
	keymap_init(&keymap);
	for (uint64_t before = 0, tick; (tick = script_next_tick(script)) != UINT64_MAX;) {
		assert(tick >= before);
		before = tick;
		struct event event = script_take(script);
		assert(event.at.x >= 0 && event.at.x <= 1 && event.at.y >= 0 && event.at.y <= 1);
		keymap_apply(&keymap, &event);
		assert(event.action < ACTION_COUNT);
	}
	script_destroy(script);
	return 0;
}
