/* Clients that are silent, slow or rude. Each shares this thread, so a stall would be a deadlock.
 */
#include "support/check.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/control/control_address.h"
#include "app/control/control_request.h"
#include "support/hosted_show.h"

static void say(const struct hosted_show *host, int fd, const char *text)
{
	assert_int_equal(send(fd, text, strlen(text), MSG_NOSIGNAL), strlen(text));
	hosted_show_settle(host);
}

static int call(const struct hosted_show *host, const char *text)
{
	int fd = control_connect(host->socket);
	assert_true(fd >= 0);
	say(host, fd, text);
	return fd;
}

/* Reads the reply, checks its size against its head, and closes the socket. */
static void expect_reply(const struct hosted_show *host, int fd, int status, const char *phrase)
{
	g_autoptr(GString) reply = g_string_new(NULL);
	char part[65536];
	for (ssize_t count; (count = recv(fd, part, sizeof(part), MSG_DONTWAIT)) > 0;) {
		g_string_append_len(reply, part, count);
		hosted_show_settle(host);
	}
	close(fd);
	char *body;
	assert_int_equal(reply->str[0], '0' + status);
	size_t size = strtoul(reply->str + 2, &body, 10);
	body = strchr(body, '\n');
	assert_int_equal(body + 1 + size - reply->str, reply->len);
	assert_non_null(strstr(body, phrase));
}

static int count_files(void)
{
	g_autoptr(GDir) folder = g_dir_open("/proc/self/fd", 0, NULL);
	int count = 0;
	while (g_dir_read_name(folder))
		count++;
	return count;
}

static void a_request_may_come_a_byte_at_a_time(void **state)
{
	int fd = call(*state, "");
	for (const char *at = "status\n"; *at; at++) {
		expect_reply(*state, call(*state, "resume\n"), EXIT_DONE, "");
		say(*state, fd, (char[]){*at, '\0'});
	}
	expect_reply(*state, fd, EXIT_DONE, "\"scene\": \"gas\"");
}

static void silent_clients_neither_shut_others_out_nor_pile_up(void **state)
{
	int before = count_files(), silent[100];
	for (size_t i = 0; i < LENGTH(silent); i++)
		silent[i] = call(*state, "sta");
	assert_in_range(count_files() - before - LENGTH(silent), 1, 32);
	expect_reply(*state, call(*state, "status\n"), EXIT_DONE, "gas");
	for (size_t i = 0; i < LENGTH(silent); i++)
		close(silent[i]);
	hosted_show_settle(*state);
	assert_int_equal(count_files(), before);
}

static void a_client_may_leave_a_screenshot_unread(void **state)
{
	if (getenv("CAROM_EMULATOR"))
		skip();
	int slow = call(*state, "screenshot\n"), gone = call(*state, "screenshot\n");
	close(gone);
	expect_reply(*state, call(*state, "status\n"), EXIT_DONE, "gas");
	expect_reply(*state, slow, EXIT_DONE, "");
}

static void half_a_command_is_not_obeyed(void **state)
{
	close(call(*state, "pause"));
	expect_reply(*state, call(*state, "status\n"), EXIT_DONE, "attract");
}

static void nonsense_is_refused(void **state)
{
	g_autofree char *endless = g_strnfill(MAX_REQUEST + 10, 'x');
	expect_reply(*state, call(*state, endless), EXIT_BAD_INPUT, "longer than the limit");
	endless[MAX_REQUEST - 1] = '\n';
	expect_reply(*state, call(*state, endless), EXIT_BAD_INPUT, "no verb");
	expect_reply(*state, call(*state, "\n"), EXIT_BAD_INPUT, "no verb");
	expect_reply(*state, call(*state, "scene \xff\n"), EXIT_BAD_INPUT, "UTF-8");
}

static void the_socket_is_private_and_has_one_owner(void **state)
{
	struct hosted_show *host = *state;
	struct stat status;
	assert_int_equal(stat(host->socket, &status), 0);
	assert_int_equal(status.st_mode & 0777, 0600);
	struct error error;
	assert_null(control_create(&host->def, &error));
	assert_non_null(strstr(error.message, "in use"));
	expect_reply(host, call(host, "status\n"), EXIT_DONE, "gas");
	control_destroy(g_steal_pointer(&host->control));
	assert_int_equal(stat(host->socket, &status), -1);
}

static void a_dead_shows_socket_is_replaced_but_no_other_file(void **state)
{
	struct hosted_show *host = *state;
	struct error error;
	control_destroy(g_steal_pointer(&host->control));
	assert_true(g_file_set_contents(host->socket, "precious", -1, NULL));
	assert_null(control_create(&host->def, &error));
	assert_int_equal(unlink(host->socket), 0);

	assert_int_equal(close(control_listen(host->socket)), 0);
	host->control = control_create(&host->def, &error);
	expect_reply(host, call(host, "status\n"), EXIT_DONE, "gas");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, hosted_show_start, hosted_show_stop)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(a_request_may_come_a_byte_at_a_time),
		TEST(silent_clients_neither_shut_others_out_nor_pile_up),
		TEST(a_client_may_leave_a_screenshot_unread),
		TEST(half_a_command_is_not_obeyed),
		TEST(nonsense_is_refused),
		TEST(the_socket_is_private_and_has_one_owner),
		TEST(a_dead_shows_socket_is_replaced_but_no_other_file),
	};
	alarm(600);
	return cmocka_run_group_tests(tests, NULL, NULL);
}
