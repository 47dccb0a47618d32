#include "scenes/exhibit.h"

#include <assert.h>

static uint64_t first_tick(const struct beat *beat)
{
	return (uint64_t)(beat->at * TICKS_PER_SECOND + 0.5);
}

void exhibit_tell(struct stage *stage, const struct beat *story)
{
	if (!stage->attract) {
		stage->caption = "invitation";
		return;
	}
	const struct beat *beat = story;
	while (beat->caption && first_tick(beat + 1) <= stage->ticks)
		beat++;
	if (!beat->caption) {
		stage->wants_restart = true;
		return;
	}
	/* Setup and the first tick both come at time 0. */
	bool begins = stage->ticks > 0 ? stage->ticks == first_tick(beat)
				       : stage->caption != beat->caption;
	stage->caption = beat->caption;
	if (begins && beat->cue)
		beat->cue(stage);
}

struct vec exhibit_box(const struct stage *stage)
{
	return stage->venue.height > stage->venue.width ? vec(1200, 1200) : vec(1600, 900);
}

struct vec exhibit_make_world(struct stage *stage)
{
	struct vec size = exhibit_box(stage);
	stage_make_world(stage, (struct world_def){.width = size.x, .height = size.y});
	return size;
}

double exhibit_radius(double area, size_t count, double cover)
{
	return sqrt(cover * area / (M_PI * (double)count));
}

size_t exhibit_fill_gas(struct stage *stage, const struct fill_def *fill, double temperature,
			uint32_t colour)
{
	size_t first = world_ball_count(stage->world);
	bool filled = stage_fill(stage, fill, colour);
	assert(filled);
	(void)filled;

	/* The same draws are made twice, so that the second can be scaled to the exact energy. */
	struct random rehearsal = stage->random;
	double squares = 0;
	for (size_t i = 0; i < fill->count; i++) {
		struct vec draw = random_gauss(&rehearsal);
		squares += vec_dot(draw, draw);
	}
	double scale = sqrt(2 * temperature * (double)fill->count / (fill->mass * squares));
	for (size_t i = 0; i < fill->count; i++)
		world_set_velocity(stage->world, first + i,
				   vec_scale(random_gauss(&stage->random), scale));
	return first;
}

double exhibit_temperature(const struct world *world)
{
	return world_kinetic_energy(world) / greater(1, (double)world_ball_count(world));
}

void exhibit_show_if(struct gauges *gauges, bool shown, const char *name, double value,
		     int decimals)
{
	if (shown)
		gauges_show(gauges, name, value, decimals);
	else
		gauges_record(gauges, name, value);
}

void lever_work(struct lever *lever, const struct stage *stage, int direction, double seconds)
{
	*lever = (struct lever){direction, stage->ticks + (uint64_t)(seconds * TICKS_PER_SECOND)};
}

int lever_direction(const struct lever *lever, const struct stage *stage)
{
	return stage->ticks < lever->until ? lever->direction : 0;
}

double exhibit_blend(double blend, bool rising)
{
	return clamp(blend + (rising ? 1.0 : -1.0) / TICKS_PER_SECOND, 0, 1);
}

int exhibit_held(const struct stage *stage, enum action more, enum action less)
{
	return stage->held[more] - stage->held[less];
}

int exhibit_pressed(enum action action, enum action more, enum action less)
{
	return (action == more) - (action == less);
}
