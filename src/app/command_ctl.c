/* carom ctl: one request to the running show, and its reply. */
#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/control_address.h"
#include "app/control_request.h"
#include "app/log.h"
#include "app/output.h"

enum {
	MAX_REPLY = 4 * MAX_SCREEN_SIDE * MAX_SCREEN_SIDE + 64
};

static bool refuse_call(const char *path, struct error *error)
{
	if (errno == ENOENT || errno == ECONNREFUSED)
		return error_set(error, "no show is running: nothing listens at %s", path);
	if (errno == EACCES || errno == EPERM)
		return error_set(error,
				 "%s: permission denied; only root and the show's own user "
				 "may control it, so try sudo",
				 path);
	if (errno == EAGAIN)
		return error_set(error, "the show does not answer at %s", path);
	if (errno == ECONNRESET || errno == EPIPE)
		return error_set(error, "the show at %s hung up without a whole answer", path);
	return error_set(error, "%s: %s", path, strerror(errno));
}

/* Sets errno on failure. */
static bool read_reply(FILE *stream, enum exit_status *status, GString *body)
{
	char head[32];
	unsigned code;
	size_t size;
	errno = ECONNRESET;
	if (!fgets(head, sizeof(head), stream) || sscanf(head, "%1u %10zu", &code, &size) != 2 ||
	    code > EXIT_BAD_INPUT || size > MAX_REPLY)
		return false;
	*status = code;
	g_string_set_size(body, size);
	return fread(body->str, 1, size, stream) == size;
}

static enum exit_status ask(const char *line, GString *body, struct error *error)
{
	g_autofree char *path = control_peer_path();
	g_autofree char *whole = g_strconcat(line, "\n", NULL);
	int fd = control_connect(path);
	FILE *stream = fd >= 0 ? fdopen(fd, "r") : NULL;
	enum exit_status status;
	if (!stream || send(fd, whole, strlen(whole), MSG_NOSIGNAL) < 0 ||
	    !read_reply(stream, &status, body)) {
		refuse_call(path, error);
		status = EXIT_FAILED;
	} else if (status != EXIT_DONE) {
		error_set(error, "%s", body->str);
	}
	if (stream)
		fclose(stream);
	return status;
}

static enum exit_status converse(char **arguments, struct error *error)
{
	if (!arguments[0]) {
		error_set(error, "ctl needs a verb, such as status: see carom ctl --help");
		return EXIT_BAD_INPUT;
	}
	bool is_screenshot = strcmp(arguments[0], verb_manuals[VERB_SCREENSHOT].name) == 0;
	if (is_screenshot && g_strv_length(arguments) != 2) {
		error_set(error, "ctl screenshot needs one FILE, or - for standard output");
		return EXIT_BAD_INPUT;
	}
	g_autofree char *line = is_screenshot ? g_strdup(arguments[0]) : g_strjoinv(" ", arguments);
	struct request request;
	if (!request_parse(&request, line, strlen(line), error))
		return EXIT_BAD_INPUT;
	g_autoptr(GString) body = g_string_new(NULL);
	enum exit_status status = ask(line, body, error);
	if (status != EXIT_DONE)
		return status;
	if (!is_screenshot)
		fputs(body->str, stdout);
	else if (!output_write_whole(arguments[1], body->str, body->len, error))
		return EXIT_FAILED;
	return EXIT_DONE;
}

static enum exit_status run(struct options *options)
{
	struct error error;
	enum exit_status status = converse(options->arguments, &error);
	if (status != EXIT_DONE)
		log_error(&error);
	return status;
}

const struct command command_ctl = {
	.name = "ctl",
	.usage = "VERB [ARGUMENT]",
	.summary = "Talk to the running show",
	.run = run,
};
