#include "app/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "scenes/stage.h"

/* A whole number is written as one; JSON has no infinity or NaN. */
static json_t *number(double value)
{
	if (!isfinite(value))
		return json_null();
	if (value == floor(value) && fabs(value) < 0x1p53)
		return json_integer((json_int_t)value);
	return json_real(value);
}

static void set_number(json_t *object, const char *key, double value)
{
	json_object_set_new(object, key, number(value));
}

/* Device names are whatever bytes their makers chose. */
static json_t *foreign_text(const char *text)
{
	g_autofree char *valid = g_utf8_make_valid(text, -1);
	return json_string(valid);
}

static void add_loop(json_t *report, const struct statistics *statistics)
{
	struct rates rates = statistics_overall_rates(statistics);
	set_number(report, "seconds", statistics->seconds);
	set_number(report, "frames", (double)statistics->frames);
	set_number(report, "updates", (double)statistics->updates);
	set_number(report, "skipped", (double)statistics->skipped);
	set_number(report, "fps", rates.fps);
	set_number(report, "ups", rates.ups);
	json_object_set_new(report, "cpu_ms",
			    json_pack("{sf sf}", "physics", statistics->physics_ms, "draw",
				      statistics->draw_ms));
	json_object_set_new(
		report, "frame_ms",
		json_pack("{sf sf sf sf}", "median", statistics_frame_ms(statistics, 0.5), "p99",
			  statistics_frame_ms(statistics, 0.99), "max", statistics->worst_frame_ms,
			  "first", statistics->first_frame_ms));
}

static void add_scene(json_t *report, const struct stage *stage)
{
	struct ledger ledger = stage->world ? world_ledger(stage->world) : (struct ledger){0};
	double wall_impulse = 0;
	for (int side = 0; side < SIDE_COUNT; side++)
		wall_impulse += ledger.side_impulse[side];
	for (size_t i = 0; i < stage->side_walls; i++)
		wall_impulse += world_wall(stage->world, i).impulse;
	set_number(report, "balls", (double)stage_body_count(stage));
	set_number(report, "simulated_seconds", stage_time(stage));
	set_number(report, "collisions", (double)ledger.collisions);
	set_number(report, "wall_hits", (double)ledger.wall_hits);
	set_number(report, "wall_impulse", wall_impulse);
	set_number(report, "energy_start", ledger.energy_start);
	set_number(report, "energy", stage->world ? world_energy(stage->world) : 0);
	set_number(report, "work", ledger.work);
	set_number(report, "heat", ledger.heat);
	set_number(report, "worst_overlap", stage->world ? world_worst_overlap(stage->world) : 0);
	json_object_set_new(report, "state_hash", json_sprintf("%016" PRIx64, stage_hash(stage)));

	struct gauges gauges;
	stage_measure(stage, &gauges);
	json_t *readings = json_object();
	for (size_t i = 0; i < gauges.figure_count; i++)
		set_number(readings, gauges.figures[i].name, gauges.figures[i].value);
	json_object_set_new(report, "readings", readings);
}

static void add_devices(json_t *report, const struct surroundings *surroundings)
{
	const struct display_info *display = surroundings->display;
	json_object_set_new(report, "display",
			    display ? json_pack("{ss so si si ss si}", "backend", display->backend,
						"device", foreign_text(display->device), "width",
						display->width, "height", display->height, "format",
						pixel_format_name(&display->format), "pages",
						display->pages)
				    : json_null());
	json_t *inputs = json_array();
	for (const char *const *name = surroundings->inputs; name && *name; name++)
		json_array_append_new(inputs, foreign_text(*name));
	json_object_set_new(report, "inputs", inputs);
}

json_t *report_create(const struct show *show, const struct statistics *statistics,
		      const struct surroundings *surroundings)
{
	const struct stage *stage = show_stage(show);
	const char *state =
		surroundings->state ? surroundings->state : show_state_name(show_state(show));
	json_t *report = json_pack("{ss ss}", "scene", stage->settings->name, "state", state);
	add_loop(report, statistics);
	add_scene(report, stage);
	add_devices(report, surroundings);
	return report;
}

void report_print(const struct show *show, const struct statistics *statistics)
{
	struct rates rates = statistics_overall_rates(statistics);
	printf("Frames: %" PRIu64 ", skipped: %" PRIu64 "\n", statistics->frames,
	       statistics->skipped);
	printf("Average FPS: %.2f\nAverage UPS: %.2f\n", rates.fps, rates.ups);
	printf("Time spent: %.1f s\n", statistics->seconds);
	printf("Work per frame: median %.2f ms, 99th percentile %.2f ms\n",
	       statistics_frame_ms(statistics, 0.5), statistics_frame_ms(statistics, 0.99));
	struct gauges gauges;
	stage_measure(show_stage(show), &gauges);
	for (size_t i = 0; i < gauges.figure_count; i++) {
		if (strcmp(gauges.figures[i].name, "boxes") == 0)
			printf("Boxes used: %.0f\n", gauges.figures[i].value);
	}
}
