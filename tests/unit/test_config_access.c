/* What `carom check` tells of the files that the service could not read. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "app/config/service_access.h"
#include "support/check.h"
#include "support/loading.h"

static void assert_unreadable(const char *path, const char *cure)
{
	struct error error;
	assert_false(service_can_read(path, &error));
	assert_contains(error.message, cure);
}

static void each_obstacle_is_named_with_its_cure(void **state)
{
	(void)state;
	/* The usual places for scratch files are hidden from the service. */
	char folder[] = "/dev/shm/carom-XXXXXX";
	if (!mkdtemp(folder))
		skip();
	g_autofree char *file = g_build_filename(folder, "logo", NULL);
	g_autofree char *link = g_build_filename(folder, "link", NULL);
	char hidden[] = "/tmp/carom-XXXXXX";
	assert_int_equal(close(mkstemp(hidden)), 0);
	assert_true(g_file_set_contents_full(file, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
	assert_int_equal(symlink(hidden, link), 0);

	assert_unreadable(file, "chmod o+x");
	assert_int_equal(g_chmod(folder, 0755), 0);
	assert_unreadable(file, "chmod o+r");
	assert_int_equal(g_chmod(file, 0644), 0);
	assert_true(service_can_read(file, &(struct error){0}));
	assert_unreadable(hidden, "move the file to /etc/carom");
	assert_unreadable(link, "/tmp is hidden");

	const char *const made[] = {file, link, folder, hidden};
	for (size_t i = 0; i < G_N_ELEMENTS(made); i++)
		assert_int_equal(g_remove(made[i]), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_obstacle_is_named_with_its_cure),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
