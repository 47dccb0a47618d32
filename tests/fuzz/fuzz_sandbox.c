/* The lines of a [sandbox] are refused by line, or give a table on which nothing overlaps. */
#include <assert.h>

#include "app/config/config_file.h"
#include "input.h"
#include "scenes/sandbox_lines.h"
#include "scenes/stage.h"
#include "view/theme.h"

/* Laying out more would only make each try slow. */
enum {
	MOST_FILLED = 300
};

static bool is_small(const struct section *sandbox)
{
	const struct entry *fills = section_find(sandbox, "fill");
	size_t total = 0;
	for (size_t i = 0; i < fills->count; i++) {
		struct fill_def fill;
		struct error error;
		assert(sandbox_read_fill(fills->values[i].text, &fill, &(struct paint){0}, &error));
		total += fill.count;
	}
	return total <= MOST_FILLED;
}

static void lay_out(const struct config *config, const struct section *sandbox)
{
	struct venue venue = {config->words, theme_get(0), .width = 320, .height = 240,
			      .allowance = 1};
	struct error error;
	struct stage *stage = stage_create(&(struct stage_def){sandbox, venue, .seed = 1}, &error);
	if (stage)
		assert(world_worst_overlap(stage->world) <= 1e-6);
	else
		fuzz_check_refusal(&error, "/input:");
	stage_destroy(stage);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autofree char *lines = fuzz_text(data, size);
	if (!lines)
		return 0;
	struct config config = {.words = words_create()};
	struct section *sandbox = section_create(
		"sandbox", "sandbox", scene_find("sandbox")->settings, scene_common_settings);
	config_add(&config, sandbox);
	g_autofree char *text = g_strconcat("[sandbox]\n", lines, NULL);
	struct error error;
	if (!config_read(&config, text, (struct origin){ORIGIN_FILE, "/input", 0}, &error))
		fuzz_check_refusal(&error, "/input:");
	else if (is_small(sandbox))
		lay_out(&config, sandbox);
	config_finish(&config);
	return 0;
}
