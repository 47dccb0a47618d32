/* carom ctl: one request to the running show, and its reply. */
#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "app/commands/commands.h"
#include "app/control/control_address.h"
#include "app/control/control_request.h"
#include "app/log.h"
#include "app/record/encode.h"
#include "app/record/output.h"

enum {
	PIXEL_BYTES = 4,
	MAX_REPLY = PIXEL_BYTES * MAX_SCREEN_SIDE * MAX_SCREEN_SIDE
};

struct answer {
	enum exit_status status;
	char *body; /* with a zero byte after it */
	size_t size, width;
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
static bool read_answer(FILE *stream, struct answer *answer)
{
	char head[32];
	unsigned status;
	errno = ECONNRESET;
	if (!fgets(head, sizeof(head), stream) ||
	    sscanf(head, "%1u %9zu %4zu", &status, &answer->size, &answer->width) != 3 ||
	    status > EXIT_BAD_INPUT || answer->size > MAX_REPLY)
		return false;
	answer->status = status;
	answer->body = g_malloc0(answer->size + 1);
	return fread(answer->body, 1, answer->size, stream) == answer->size;
}

static bool ask(const char *line, struct answer *answer, struct error *error)
{
	g_autofree char *path = control_peer_path();
	g_autofree char *whole = g_strconcat(line, "\n", NULL);
	int fd = control_connect(path);
	FILE *stream = fd >= 0 ? fdopen(fd, "r") : NULL;
	bool answered = (stream && send(fd, whole, strlen(whole), MSG_NOSIGNAL) >= 0 &&
			 read_answer(stream, answer)) ||
			refuse_call(path, error);
	if (stream)
		fclose(stream);
	return answered;
}

static bool save_picture(const struct answer *answer, const char *path, struct error *error)
{
	struct page page = {(uint8_t *)answer->body, PIXEL_BYTES * answer->width,
			    .width = (int)answer->width};
	if (page.stride == 0 || answer->size < page.stride)
		return error_set(error, "the show sent no picture");
	page.height = (int)(answer->size / page.stride);
	pixel_format_from_name("xrgb8888", &page.format);
	g_autoptr(GBytes) png = encode_png(&page);
	return output_write_whole(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}

static enum exit_status converse(char **arguments, struct answer *answer, struct error *error)
{
	if (!arguments[0]) {
		error_set(error, "ctl needs a verb, such as status: see carom ctl --help");
		return EXIT_BAD_INPUT;
	}
	bool is_screenshot = strcmp(arguments[0], "screenshot") == 0;
	if (is_screenshot && g_strv_length(arguments) != 2) {
		error_set(error, "ctl screenshot needs one FILE, or - for standard output");
		return EXIT_BAD_INPUT;
	}
	g_autofree char *line = is_screenshot ? g_strdup(arguments[0]) : g_strjoinv(" ", arguments);
	struct request request;
	if (!request_parse(&request, line, strlen(line), error))
		return EXIT_BAD_INPUT;
	if (!ask(line, answer, error))
		return EXIT_FAILED;
	if (answer->status != EXIT_DONE)
		error_set(error, "%s", answer->body);
	else if (!is_screenshot)
		fputs(answer->body, stdout);
	else if (!save_picture(answer, arguments[1], error))
		return EXIT_FAILED;
	return answer->status;
}

static enum exit_status run(struct options *options)
{
	struct error error;
	struct answer answer = {0};
	enum exit_status status = converse(options->arguments, &answer, &error);
	g_free(answer.body);
	if (status != EXIT_DONE)
		log_error(&error);
	return status;
}

const struct command command_ctl = {
	.name = "ctl",
	.usage = "VERB [ARGUMENT]",
	.summary = "Talk to the running show",
	.details = "Verbs:\n"
		   "  status                  Print the report, as JSON\n"
		   "  scene NAME              Open a scene\n"
		   "  next                    Open the playlist's next scene\n"
		   "  pause, resume           Stop the scene, and let it go on\n"
		   "  key NAME [down|up]      Tap, press or release a key\n"
		   "  set SECTION.KEY=VALUE   Change a setting until the next reload\n"
		   "  reload                  Read the configuration again\n"
		   "  screenshot FILE         Save the picture as a PNG\n",
	.run = run,
};
