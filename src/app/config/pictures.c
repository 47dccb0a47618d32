#include "app/config/pictures.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/assets.h"
#include "app/config/picture_file.h"
#include "app/files.h"
#include "app/log.h"
#include "base/alloc.h"
#include "base/nearest.h"
#include "render/renderer.h"

enum {
	LETTERING_HEIGHT = 256
};

enum source {
	SOURCE_BUILTIN,
	SOURCE_FILE,
	SOURCE_BACKGROUND,
	SOURCE_LETTERING
};

/* Only a background's size may follow the screen: a scene's run can depend on the others. */
static const struct picture_fit first_fits[] = {
	[SOURCE_BUILTIN] = {512, 512, false},
	[SOURCE_FILE] = {1024, 1024, false},
	[SOURCE_BACKGROUND] = {1920, 1080, true},
};

struct held {
	enum source source;
	char *name;
	struct decoded decoded;
	struct held *next;
};

struct pictures {
	struct held *first;
};

struct pictures *pictures_create(void)
{
	return xcalloc(1, sizeof(struct pictures));
}

void pictures_destroy(struct pictures *pictures)
{
	while (pictures && pictures->first) {
		struct held *held = pictures->first;
		pictures->first = held->next;
		free(held->decoded.picture.pixels);
		free(held->name);
		free(held);
	}
	free(pictures);
}

static uint64_t new_identity(void)
{
	static uint64_t count;
	return ++count;
}

/* Windows hides a file's extension and ignores its case, so a name is often nearly right. */
static void suggest_file(const char *path, enum source source, struct error *error)
{
	g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
	g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
	struct nearest nearest = {.typed = name};
	for (const char *other; listing && (other = g_dir_read_name(listing));) {
		if (g_utf8_validate(other, -1, NULL) && strcmp(other, name) != 0)
			nearest_offer(&nearest, other);
	}
	if (strchr(name, '\\'))
		error_set(error, "%s; put / between folders, not \\", error->message);
	else if (source == SOURCE_BACKGROUND && !strchr(name, '.'))
		nearest_suggest(&nearest, "a colour is written #RRGGBB", error);
	else
		nearest_suggest(&nearest, "a path starts from the configuration's folder", error);
}

static GBytes *read_picture(enum source source, const char *name, struct error *error)
{
	if (source == SOURCE_BUILTIN) {
		struct asset asset;
		if (!asset_find(name, &asset))
			assert(!"a built-in picture is among the assets");
		return g_bytes_new_static(asset.data, asset.size);
	}
	bool exists = g_file_test(name, G_FILE_TEST_EXISTS);
	/* Opening a pipe or a terminal could wait for ever. */
	if (exists && !g_file_test(name, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)) {
		error_set(error, "cannot read %s: it is not an ordinary file", name);
		return NULL;
	}
	GBytes *bytes = read_file(name, MAX_PICTURE_BYTES, error);
	if (!bytes && !exists)
		suggest_file(name, source, error);
	return bytes;
}

static bool decode(struct decoded *decoded, enum source source, const char *name,
		   struct picture_fit fit, struct error *error)
{
	g_autoptr(GBytes) bytes = read_picture(source, name, error);
	return bytes && (picture_decode(decoded, bytes, fit, error) ||
			 error_prefix(error, "cannot show %s: ", name));
}

static const struct picture *obtain(struct pictures *pictures, enum source source, const char *name,
				    struct error *error)
{
	for (struct held *held = pictures->first; held; held = held->next) {
		if (held->source == source && strcmp(held->name, name) == 0)
			return &held->decoded.picture;
	}
	struct decoded decoded = {0};
	if (source == SOURCE_LETTERING)
		decoded.picture = render_text_picture(name, LETTERING_HEIGHT);
	else if (!decode(&decoded, source, name, first_fits[source], error))
		return NULL;
	decoded.picture.identity = new_identity();

	struct held *held = xcalloc(1, sizeof(*held));
	*held = (struct held){source, xstrdup(name), decoded, pictures->first};
	pictures->first = held;
	return &held->decoded.picture;
}

bool value_names_file(const struct value *value, const struct setting *setting)
{
	return value->text[0] && (setting->kind == SETTING_PICTURE ||
				  (setting->kind == SETTING_BACKGROUND && value->number < 0));
}

static bool attach(struct pictures *pictures, const struct section *section, struct entry *entry,
		   bool forgive, struct error *error)
{
	const struct setting *setting = entry->setting;
	struct value *value = entry->values;
	value->picture = NULL;
	if (setting->flags & SETTING_LETTERING && value->text[0])
		value->picture = obtain(pictures, SOURCE_LETTERING, value->text, error);
	if (value_names_file(value, setting)) {
		enum source source =
			setting->kind == SETTING_PICTURE ? SOURCE_FILE : SOURCE_BACKGROUND;
		value->picture = obtain(pictures, source, value->text, error);
		if (!value->picture) {
			error_prefix(error, "%s.%s: ", section->name, setting->key);
			origin_blame(&value->origin, error);
			if (!forgive)
				return false;
			log_error(error);
		}
	}
	if (!value->picture && setting->builtin) {
		value->picture = obtain(pictures, SOURCE_BUILTIN, setting->builtin, error);
		/* Only a system without gdk-pixbuf's SVG loader comes here. */
		if (!value->picture)
			return error_set(error, "%s; is librsvg2-common installed?",
					 error->message);
	}
	return true;
}

bool pictures_attach(struct pictures *pictures, struct config *config, bool forgive,
		     struct error *error)
{
	for (size_t i = 0; i < config->count; i++) {
		struct section *section = config->sections[i];
		for (size_t j = 0; j < section->count; j++) {
			struct entry *entry = &section->entries[j];
			if (!(entry->setting->flags & SETTING_REPEATS) &&
			    !attach(pictures, section, entry, forgive, error))
				return false;
		}
	}
	return true;
}

void pictures_fit_screen(struct pictures *pictures, int width, int height)
{
	for (struct held *held = pictures->first; held; held = held->next) {
		struct picture *picture = &held->decoded.picture;
		if (held->source != SOURCE_BACKGROUND || held->decoded.is_finest ||
		    (picture->width >= width && picture->height >= height))
			continue;
		struct decoded finer;
		struct error error;
		if (!decode(&finer, held->source, held->name,
			    (struct picture_fit){width, height, true}, &error)) {
			log_error(&error);
			continue;
		}
		free(picture->pixels);
		held->decoded = finer;
		picture->identity = new_identity();
	}
}
