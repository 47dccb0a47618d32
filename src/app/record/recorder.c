#include "app/record/recorder.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "app/record/encode.h"

static bool is_standard_output(const char *path)
{
	return path && strcmp(path, "-") == 0;
}

bool recorder_init(struct recorder *recorder, const struct options *options, struct error *error)
{
	*recorder = (struct recorder){.options = options};
	const char *path = options->output, *dot = path ? strrchr(path, '.') : NULL;
	if (is_standard_output(path) + is_standard_output(options->trace) +
		    is_standard_output(options->report) >
	    1)
		return error_set(error, "only one of --output, --trace and --report can be -");
	if (!path)
		recorder->kind = RECORD_NOTHING;
	else if (is_standard_output(path))
		recorder->kind = RECORD_VIDEO;
	else if (g_str_has_suffix(path, "/"))
		recorder->kind = RECORD_FOLDER;
	else if (dot && strcasecmp(dot, ".png") == 0)
		recorder->kind = RECORD_LAST;
	else
		return error_set(
			error,
			"--output: \"%s\" is not NAME.png, a folder ending in /, or - for video",
			path);
	if (recorder->kind == RECORD_VIDEO && isatty(STDOUT_FILENO))
		return error_set(error,
				 "--output -: this is video, so pipe it to ffmpeg or a file");
	return true;
}

/* Leaves a file that is there as it is, until there is something to replace it with. */
static bool check_writable(const char *path, struct error *error)
{
	if (!path || is_standard_output(path))
		return true;
	g_autofree char *folder = g_path_get_dirname(path);
	if (access(path, W_OK) == 0 || (errno == ENOENT && access(folder, W_OK) == 0))
		return true;
	return error_set(error, "cannot write %s: %s", path, strerror(errno));
}

bool recorder_start(struct recorder *recorder, struct error *error)
{
	const struct options *options = recorder->options;
	if (recorder->kind == RECORD_FOLDER && g_mkdir_with_parents(options->output, 0777) != 0)
		return error_set(error, "cannot make %s: %s", options->output, strerror(errno));
	if (!check_writable(options->output, error) || !check_writable(options->report, error))
		return false;
	if (options->trace) {
		if (!output_open(&recorder->trace, options->trace, error))
			return false;
		fputs("frame,time,id,x,y,vx,vy,radius,mass\n", recorder->trace.file);
	}
	if (recorder->kind == RECORD_VIDEO) {
		if (!output_open(&recorder->video, options->output, error))
			return false;
		encode_video_header(recorder->video.file, options->width, options->height,
				    options->fps, options->every);
	}
	return true;
}

static void write_trace(FILE *file, uint64_t frame, const struct stage *stage)
{
	char start[64];
	snprintf(start, sizeof(start), "%" PRIu64 ",%.17g", frame, stage_time(stage));
	struct ball ball;
	/* Adding zero turns -0 into 0. */
	for (size_t i = 0; stage_body(stage, i, &ball); i++)
		fprintf(file, "%s,%zu,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g\n", start, i + 1,
			ball.position.x, ball.position.y, ball.velocity.x + 0.0,
			ball.velocity.y + 0.0, ball.radius, ball.mass);
}

static bool write_picture(const char *path, const struct page *page, struct error *error)
{
	g_autoptr(GBytes) png = encode_png(page);
	return output_write_whole(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}

bool recorder_take(struct recorder *recorder, uint64_t frame, bool is_last, const struct page *page,
		   const struct stage *stage, struct error *error)
{
	const struct options *options = recorder->options;
	if (!is_last && frame % (uint64_t)options->every != 0)
		return true;
	if (recorder->trace.file) {
		write_trace(recorder->trace.file, frame, stage);
		if (!output_check(&recorder->trace, error))
			return false;
	}
	if (recorder->kind == RECORD_VIDEO) {
		encode_video_frame(recorder->video.file, page);
		return output_check(&recorder->video, error);
	}
	if (recorder->kind == RECORD_FOLDER) {
		g_autofree char *path =
			g_strdup_printf("%s%06" PRIu64 ".png", options->output, frame);
		return write_picture(path, page, error);
	}
	return recorder->kind != RECORD_LAST || !is_last ||
	       write_picture(options->output, page, error);
}

bool recorder_finish(struct recorder *recorder, struct error *error)
{
	bool good = output_close(&recorder->trace, error);
	return output_close(&recorder->video, error) && good;
}
