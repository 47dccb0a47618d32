#include "app/config/config_defaults.h"

#include "app/assets.h"
#include "app/config/bindings.h"
#include "app/config/config_file.h"
#include "app/config/device_settings.h"
#include "app/config/language.h"
#include "scenes/scene.h"
#include "show/show.h"

bool config_defaults(struct config *config, struct error *error)
{
	config_add(config, section_create("show", NULL, show_settings, NULL));
	config_add(config, section_create("display", NULL, display_settings, NULL));
	config_add(config, section_create("theme", NULL, theme_settings, NULL));
	config_add(config, section_create("keys", NULL, key_settings, NULL));
	config_add(config, section_create("input", NULL, input_settings, NULL));
	for (const struct scene *const *scene = scenes; *scene; scene++)
		config_add(config, section_create((*scene)->name, (*scene)->name,
						  (*scene)->settings, scene_common_settings));
	for (struct asset asset = {0}; asset_next(&asset);) {
		if (g_str_has_prefix(asset.name, "examples/") &&
		    !config_read(config, asset.data, (struct origin){ORIGIN_DEFAULT, asset.name, 0},
				 error))
			return false;
	}
	config->words = language_english(config);
	config->word_settings = language_table(config->words);
	config_add(config, section_create("words", NULL, config->word_settings, NULL));
	return true;
}
