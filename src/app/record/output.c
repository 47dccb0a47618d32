#include "app/record/output.h"

#include <errno.h>
#include <string.h>

static bool fail(const struct output *output, struct error *error)
{
	return error_set(error, "cannot write %s: %s",
			 strcmp(output->path, "-") ? output->path : "to standard output",
			 strerror(errno));
}

bool output_open(struct output *output, const char *path, struct error *error)
{
	*output = (struct output){strcmp(path, "-") ? fopen(path, "we") : stdout, path};
	return output->file || fail(output, error);
}

bool output_check(const struct output *output, struct error *error)
{
	return !ferror(output->file) || fail(output, error);
}

bool output_close(struct output *output, struct error *error)
{
	if (!output->file)
		return true;
	bool good = output_check(output, error);
	if ((output->file == stdout ? fflush(stdout) : fclose(output->file)) != 0 && good)
		good = fail(output, error);
	output->file = NULL;
	return good;
}

bool output_write_whole(const char *path, const void *bytes, size_t size, struct error *error)
{
	struct output output;
	if (!output_open(&output, path, error))
		return false;
	fwrite(bytes, 1, size, output.file);
	return output_close(&output, error);
}
