#include "app/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"

enum {
	CHUNK = 64 << 10
};

static bool refuse_size(size_t limit, struct error *error)
{
	g_autofree char *size = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
	return error_set(error, "it is larger than the limit of %s", size);
}

static bool read_all(int fd, size_t limit, GByteArray *array, struct error *error)
{
	struct stat status;
	if (fstat(fd, &status) < 0)
		return error_set(error, "%s", g_strerror(errno));
	if (S_ISDIR(status.st_mode))
		return error_set(error, "it is a folder, not a file");
	if (status.st_size > (off_t)limit)
		return refuse_size(limit, error);

	/* A pipe has no size to ask for, so the limit is kept while reading too. */
	while (array->len <= limit) {
		guint used = array->len;
		g_byte_array_set_size(array, used + CHUNK);
		ssize_t count = TEMP_FAILURE_RETRY(read(fd, array->data + used, CHUNK));
		if (count < 0)
			return error_set(error, "%s", g_strerror(errno));
		g_byte_array_set_size(array, used + count);
		if (count == 0)
			return true;
	}
	return refuse_size(limit, error);
}

GBytes *read_file(const char *path, size_t limit, struct error *error)
{
	g_autoptr(GByteArray) array = g_byte_array_new();
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	bool good = fd < 0 ? error_set(error, "%s", g_strerror(errno))
			   : read_all(fd, limit, array, error);
	if (fd >= 0)
		close(fd);
	if (good)
		return g_byte_array_free_to_bytes(g_steal_pointer(&array));
	error_prefix(error, "cannot read %s: ", path);
	return NULL;
}

static bool starts_with(const char *text, size_t size, const char *start)
{
	return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

static const char *encoding_fault(const char *text, size_t size, const char *bad)
{
	if (starts_with(text, size, "\xff\xfe") || starts_with(text, size, "\xfe\xff") ||
	    (size >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3]))
		return "the file is UTF-16, which Notepad calls Unicode; save it as UTF-8";
	if (g_ascii_iscntrl(*bad))
		return "there is a control character here: the file is damaged, or is not plain "
		       "text";
	return "this line is not UTF-8; save the file as UTF-8, not as ANSI or Latin-1";
}

/* The first byte that has no place in a text, or the end. */
static const char *find_bad_byte(const char *text, size_t size)
{
	const char *end;
	g_utf8_validate_len(text, size, &end);
	while (text < end && (!g_ascii_iscntrl(*text) || g_ascii_isspace(*text)))
		text++;
	return text;
}

/* Drops a byte-order mark and ends every line with a line feed alone. */
static void clean_lines(char *text, size_t size)
{
	static const char mark[] = "\xef\xbb\xbf";
	size_t from = starts_with(text, size, mark) ? strlen(mark) : 0, to = 0;
	if (from == 0 && !memchr(text, '\r', size))
		return;
	while (from < size) {
		char c = text[from++];
		if (c == '\r' && text[from] == '\n')
			continue;
		text[to++] = c == '\r' ? '\n' : c;
	}
	text[to] = '\0';
}

char *text_from_bytes(GBytes *bytes, const char *path, struct error *error)
{
	gsize size;
	char *text = g_bytes_unref_to_data(bytes, &size);
	text = g_realloc(text, size + 1);
	text[size] = '\0';

	const char *bad = find_bad_byte(text, size);
	if (bad == text + size) {
		clean_lines(text, size);
		return text;
	}
	int line = 1;
	for (const char *at = text; at < bad; at++)
		line += *at == '\n' || (*at == '\r' && at[1] != '\n');
	error_set(error, "%s:%d: %s", path, line, encoding_fault(text, size, bad));
	g_free(text);
	return NULL;
}

char *read_text_file(const char *path, size_t limit, struct error *error)
{
	GBytes *bytes = read_file(path, limit, error);
	return bytes ? text_from_bytes(bytes, path, error) : NULL;
}

bool same_file(const char *first, const char *second)
{
	struct stat a, b;
	return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
	       a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
