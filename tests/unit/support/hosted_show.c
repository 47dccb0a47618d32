#include "hosted_show.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

#include "check.h"

static struct setup *load(const struct hosted_show *host, struct error *error)
{
	return setup_load(&(struct setup_def){.sources = &host->options.sources}, error);
}

static void wake(void *context)
{
	const struct hosted_show *host = context;
	player_update(host->def.player, player_tick(host->def.player) + 1);
}

static void handle(void *context, const struct event *event)
{
	const struct hosted_show *host = context;
	player_handle(host->def.player, event);
}

static bool reload(void *context, struct error *error)
{
	const struct hosted_show *host = context;
	struct setup *setup = load(host, error);
	return setup && player_reload(host->def.player, setup, error);
}

static json_t *status(void *context)
{
	const struct hosted_show *host = context;
	return player_report(host->def.player, &(struct surroundings){0});
}

void hosted_show_configure(const struct hosted_show *host, const char *text)
{
	assert_true(g_file_set_contents(host->options.sources.config, text, -1, NULL));
}

int hosted_show_start(void **state)
{
	struct hosted_show *host = *state = g_new0(struct hosted_show, 1);
	host->folder = g_dir_make_tmp("carom-XXXXXX", NULL);
	host->socket = g_build_filename(host->folder, "control", NULL);
	setenv("CAROM_SOCKET", host->socket, true);
	host->options = (struct options){
		.sources = {.config = g_build_filename(host->folder, "carom.ini", NULL),
			    .assignments = g_strsplit("show.idle=500", " ", -1)},
		.kiosk = true,
		.seed = 1,
	};
	hosted_show_configure(host, "[show]\nplaylist = gas, bounce\npin = 7311\n");
	struct error error;
	host->def = (struct control_def){
		.player = player_create(&(struct player_def){&host->options, load(host, &error),
							     .width = 640, .height = 480},
					&error),
		.sources = &host->options.sources,
		.wake = wake,
		.handle = handle,
		.reload = reload,
		.status = status,
		.context = host,
	};
	assert_true(sd_event_new(&host->def.loop) >= 0);
	host->control = control_create(&host->def, &error);
	assert_non_null(host->control);
	return 0;
}

int hosted_show_stop(void **state)
{
	struct hosted_show *host = *state;
	control_destroy(host->control);
	sd_event_unref(host->def.loop);
	player_destroy(host->def.player);
	options_finish(&host->options);
	g_autoptr(GDir) folder = g_dir_open(host->folder, 0, NULL);
	for (const char *name; (name = g_dir_read_name(folder));) {
		g_autofree char *path = g_build_filename(host->folder, name, NULL);
		g_remove(path);
	}
	int result = g_rmdir(host->folder);
	g_free(host->folder);
	g_free(host->socket);
	g_free(host);
	return result;
}

void hosted_show_wait(const struct hosted_show *host, unsigned seconds)
{
	struct player *player = host->def.player;
	player_update(player, player_tick(player) + (uint64_t)seconds * TICKS_PER_SECOND);
}

void hosted_show_settle(const struct hosted_show *host)
{
	while (sd_event_run(host->def.loop, 0) > 0)
		continue;
}

static const char *read_back(const struct hosted_show *host, const char *name, char **text)
{
	g_autofree char *path = g_build_filename(host->folder, name, NULL);
	g_free(*text);
	assert_true(g_file_get_contents(path, text, NULL, NULL));
	return *text;
}

struct outcome hosted_show_ctl(const struct hosted_show *host, const char *arguments)
{
	static char *out, *err;
	if (getenv("CAROM_EMULATOR"))
		skip();
	g_autofree char *program = g_canonicalize_filename(getenv("CAROM") ?: "build/carom", NULL);
	g_autofree char *script = g_strdup_printf("exec >out 2>err; \"$0\" ctl %s", arguments);
	const char *words[] = {"/bin/sh", "-c", script, program, NULL};
	GPid child;
	assert_true(g_spawn_async(host->folder, (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
				  NULL, NULL, &child, NULL));
	int ending;
	while (waitpid(child, &ending, WNOHANG) == 0)
		sd_event_run(host->def.loop, 2000);
	assert_true(WIFEXITED(ending));
	return (struct outcome){WEXITSTATUS(ending), read_back(host, "out", &out),
				read_back(host, "err", &err)};
}
