#include "scenes/stage.h"

#include <assert.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"

enum {
	TICKS_PER_MEASURE = TICKS_PER_SECOND / 10
};

void stage_refresh(struct stage *stage)
{
	if (stage->venue.gauges_shown)
		stage_measure(stage, &stage->gauges);
}

struct stage *stage_create(const struct stage_def *def, struct error *error)
{
	const struct scene *scene = scene_find(def->settings->type);
	struct stage *stage = xcalloc(1, sizeof(*stage));
	stage->scene = scene;
	stage->settings = section_clone(def->settings);
	stage->venue = def->venue;
	stage->attract = def->attract;
	stage->poster = def->poster;
	stage->state = xcalloc(1, scene->state_size);
	stage->random = random_seeded(def->seed);
	stage->caption = "caption";
	stage->serial = def->serial;
	stage->box.scenery_version = (uint64_t)def->serial << 32;
	if (!scene->setup(stage, error)) {
		stage_destroy(stage);
		return NULL;
	}
	stage_refresh(stage);
	stage->chartless = stage->gauges.view.chart.series_count == 0;
	return stage;
}

void stage_destroy(struct stage *stage)
{
	if (!stage)
		return;
	if (stage->scene->finish)
		stage->scene->finish(stage);
	if (stage->world)
		world_destroy(stage->world);
	shapes_finish(&stage->box.scenery);
	shapes_finish(&stage->box.marks);
	section_destroy(stage->settings);
	free(stage->discs);
	free(stage->state);
	free(stage);
}

void stage_press(struct stage *stage, enum action action)
{
	if (!stage->scene->press)
		return;
	stage->scene->press(stage, action);
	stage_refresh(stage);
}

void stage_tick(struct stage *stage)
{
	if (stage->over)
		return;
	if (stage->attract && stage->scene->attract)
		stage->scene->attract(stage);
	if (stage->scene->tick && !stage->over)
		stage->scene->tick(stage);
	if (stage->world && !stage->frozen && !stage->over)
		world_step(stage->world, world_usual_budget(stage->world));
	stage->ticks += !stage->over;
	if (stage->over || stage->ticks % TICKS_PER_MEASURE == 0)
		stage_refresh(stage);
}

static void place_discs(struct stage *stage)
{
	bool shifted = stage->origin.x != 0 || stage->origin.y != 0;
	if (stage->world && !stage->scene->body && !shifted) {
		world_sample(stage->world, stage->discs);
		return;
	}
	struct ball ball;
	for (size_t i = 0; i < stage->box.disc_count && stage_body(stage, i, &ball); i++) {
		stage->discs[i].x = (float)ball.position.x;
		stage->discs[i].y = (float)ball.position.y;
	}
}

const struct view_box *stage_describe(struct stage *stage)
{
	place_discs(stage);
	stage->box.marks.count = 0;
	if (stage->scene->describe)
		stage->scene->describe(stage, &stage->box.marks);
	stage->box.discs = stage->discs;
	return &stage->box;
}

const char *scene_caption(const struct section *settings, const struct words *words,
			  const char *word)
{
	const char *own = section_text(settings, "caption");
	return own[0] ? own : words_find(words, settings->type, word);
}

const char *scene_title(const struct section *settings, const struct words *words)
{
	const char *own = section_text(settings, "title");
	return own[0] ? own : words_find(words, settings->type, "title");
}

double stage_time(const struct stage *stage)
{
	return stage->world ? world_time(stage->world) : stage_seconds(stage);
}

bool stage_body(const struct stage *stage, size_t index, struct ball *ball)
{
	if (stage->scene->body)
		return stage->scene->body(stage, index, ball);
	if (!stage->world || index >= world_ball_count(stage->world))
		return false;
	*ball = world_ball(stage->world, index);
	ball->position = vec_add(ball->position, stage->origin);
	return true;
}

size_t stage_body_count(const struct stage *stage)
{
	if (stage->world && !stage->scene->body)
		return world_ball_count(stage->world);
	size_t count = 0;
	for (struct ball ball; stage_body(stage, count, &ball);)
		count++;
	return count;
}

uint64_t stage_hash(const struct stage *stage)
{
	if (stage->world && !stage->scene->body)
		return world_hash(stage->world);
	uint64_t hash = HASH_START;
	struct ball ball;
	for (size_t i = 0; stage_body(stage, i, &ball); i++)
		hash = hash_bytes(hash, &ball, sizeof(ball));
	return hash;
}

void stage_measure(const struct stage *stage, struct gauges *gauges)
{
	gauges_init(gauges, stage->venue.words, stage->scene->name);
	if (stage->scene->measure)
		stage->scene->measure(stage, gauges);
}

const char *stage_word(const struct stage *stage, const char *key)
{
	const char *text = words_find(stage->venue.words, stage->scene->name, key);
	assert(text);
	return text;
}

double stage_number(const struct stage *stage, const char *key)
{
	return section_number(stage->settings, key);
}

int stage_integer(const struct stage *stage, const char *key)
{
	return section_integer(stage->settings, key);
}

double stage_seconds(const struct stage *stage)
{
	return (double)stage->ticks / TICKS_PER_SECOND;
}

bool stage_is_dressed(const struct stage *stage)
{
	return stage->venue.gauges_shown || stage->poster;
}

void stage_end_game(struct stage *stage, double score)
{
	char number[SHORT_TEXT];
	words_fill(stage->banner, sizeof(stage->banner), stage_word(stage, "game_over"),
		   words_number(stage->venue.words, number, sizeof(number), score, 0), NULL);
	stage->over = true;
}

bool stage_every(const struct stage *stage, double seconds)
{
	return stage->ticks % (uint64_t)greater(1, seconds * TICKS_PER_SECOND + 0.5) == 0;
}

size_t stage_ball_count(struct stage *stage, size_t at_1080p, size_t fewest)
{
	const struct value *count = section_value(stage->settings, "count");
	if (!count->automatic && !stage->poster)
		return (size_t)count->number;
	stage->counts_automatically = true;
	/* Past 1080p the balls grow sharper, not more numerous: the machine is no faster. */
	double area = lesser(1, (double)stage->venue.width * stage->venue.height / (1920 * 1080));
	return (size_t)greater((double)fewest, (double)at_1080p * area * stage->venue.allowance);
}

void stage_make_world(struct stage *stage, struct world_def def)
{
	assert(!stage->world);
	def.seed = random_bits(&stage->random);
	stage->world = world_create(&def);
	stage->box.width = def.width;
	stage->box.height = def.height;
}

struct disc *stage_add_disc(struct stage *stage, double radius, uint32_t colour)
{
	stage->discs = xgrow(stage->discs, &stage->disc_capacity, stage->box.disc_count + 1,
			     sizeof(struct disc));
	struct disc *disc = &stage->discs[stage->box.disc_count++];
	*disc = (struct disc){.radius = (float)radius, .colour = colour};
	return disc;
}

bool stage_add_ball(struct stage *stage, const struct ball *ball, uint32_t colour,
		    struct obstacle *obstacle)
{
	if (!world_add_ball(stage->world, ball, obstacle))
		return false;
	stage_add_disc(stage, ball->radius, colour);
	return true;
}

bool stage_fill(struct stage *stage, const struct fill_def *fill, uint32_t colour)
{
	if (!world_fill(stage->world, fill, &stage->random))
		return false;
	for (size_t i = 0; i < fill->count; i++)
		stage_add_disc(stage, fill->radius, colour);
	return true;
}

void stage_remove_ball(struct stage *stage, size_t index)
{
	world_remove_ball(stage->world, index);
	stage->discs[index] = stage->discs[--stage->box.disc_count];
}

struct shapes *stage_new_scenery(struct stage *stage)
{
	stage->box.scenery.count = 0;
	stage->box.scenery_version++;
	return &stage->box.scenery;
}
