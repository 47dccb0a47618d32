#include <string.h>

#include "scenes/scene.h"

/* One line a scene, in the order of the default playlist. */
#define EACH_SCENE(SCENE)                                                                          \
	SCENE(logo)                                                                                \
	SCENE(gas)                                                                                 \
	SCENE(break)                                                                               \
	SCENE(bounce)                                                                              \
	SCENE(heat)                                                                                \
	SCENE(worm)                                                                                \
	SCENE(piston)                                                                              \
	SCENE(trio)                                                                                \
	SCENE(rewind)                                                                              \
	SCENE(paddle)                                                                              \
	SCENE(brownian)                                                                            \
	SCENE(drift)                                                                               \
	SCENE(mixing)                                                                              \
	SCENE(steer)                                                                               \
	SCENE(sky)                                                                                 \
	SCENE(road)                                                                                \
	SCENE(demon)                                                                               \
	SCENE(sandbox)                                                                             \
	SCENE(testcard)

#define DECLARE(name) extern const struct scene scene_##name;
#define LIST(name) &scene_##name,

EACH_SCENE(DECLARE)

const struct scene *const scenes[] = {EACH_SCENE(LIST) NULL};

const struct setting scene_common_settings[] = {
	{.key = "title",
	 .kind = SETTING_TEXT,
	 .max = 200,
	 .help = "Replaces the scene's own title."},
	{.key = "caption",
	 .kind = SETTING_TEXT,
	 .max = 1000,
	 .help = "Replaces the scene's own captions."},
	{0},
};

const struct scene *scene_find(const char *name)
{
	for (const struct scene *const *scene = scenes; *scene; scene++) {
		if (strcmp((*scene)->name, name) == 0)
			return *scene;
	}
	return NULL;
}
