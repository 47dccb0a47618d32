#include "app/control/control.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "app/control/control_address.h"
#include "app/control/control_verbs.h"
#include "base/alloc.h"

enum {
	MAX_CLIENTS = 32
};

struct client {
	struct control *owner;
	sd_event_source *io;
	char line[MAX_REQUEST + 1];
	size_t length;
	char head[32];
	GBytes *body; /* NULL until the request is whole */
	size_t sent;
};

struct control {
	struct control_def def;
	unsigned fixed_assignments;
	char *path;
	sd_event_source *listener;
	GPtrArray *clients; /* oldest first */
};

static void free_client(void *item)
{
	struct client *client = item;
	sd_event_source_disable_unref(client->io);
	g_bytes_unref(client->body);
	free(client);
}

static void answer(struct client *client)
{
	struct control *control = client->owner;
	struct request request;
	struct error error;
	struct reply reply =
		request_parse(&request, client->line, client->length, &error)
			? verbs_obey(&control->def, control->fixed_assignments, &request)
			: reply_refusing(EXIT_BAD_INPUT, &error);
	client->body = reply.body;
	g_snprintf(client->head, sizeof(client->head), "%d %zu %d\n", reply.status,
		   g_bytes_get_size(reply.body), reply.width);
	sd_event_source_set_io_events(client->io, EPOLLOUT);
}

/* This and the next return false when there is no more to do for the client. */
static bool receive(struct client *client, int fd)
{
	char *fresh = client->line + client->length;
	ssize_t count = recv(fd, fresh, MAX_REQUEST - client->length, 0);
	if (count <= 0)
		return count < 0 && errno == EAGAIN;
	char *end = memchr(fresh, '\n', (size_t)count);
	client->length = (size_t)((end ? end : fresh + count) - client->line);
	client->line[client->length] = '\0';
	if (end || client->length == MAX_REQUEST)
		answer(client);
	return true;
}

static bool transmit(struct client *client, int fd)
{
	size_t head_size = strlen(client->head), body_size;
	const char *body = g_bytes_get_data(client->body, &body_size);
	bool in_head = client->sent < head_size;
	ssize_t count =
		send(fd, in_head ? client->head + client->sent : body + (client->sent - head_size),
		     head_size + (in_head ? 0 : body_size) - client->sent, MSG_NOSIGNAL);
	if (count < 0)
		return errno == EAGAIN;
	client->sent += (size_t)count;
	return client->sent < head_size + body_size;
}

static int on_client(sd_event_source *source G_GNUC_UNUSED, int fd, uint32_t events G_GNUC_UNUSED,
		     void *context)
{
	struct client *client = context;
	if (!(client->body ? transmit(client, fd) : receive(client, fd)))
		g_ptr_array_remove(client->owner->clients, client);
	return 0;
}

/* The file's mode says the same, unless someone has loosened it. */
static bool is_trusted(int fd)
{
	struct ucred peer;
	socklen_t size = sizeof(peer);
	return getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
	       (peer.uid == 0 || peer.uid == geteuid());
}

static int on_call(sd_event_source *source G_GNUC_UNUSED, int listener,
		   uint32_t events G_GNUC_UNUSED, void *context)
{
	struct control *control = context;
	int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
	if (fd < 0)
		return 0;
	struct client *client = xcalloc(1, sizeof(*client));
	client->owner = control;
	if (!is_trusted(fd) ||
	    sd_event_add_io(control->def.loop, &client->io, fd, EPOLLIN, on_client, client) < 0) {
		close(fd);
		free(client);
		return 0;
	}
	sd_event_source_set_io_fd_own(client->io, true);
	/* The oldest makes room, so that silent clients cannot shut out the next. */
	if (control->clients->len == MAX_CLIENTS)
		g_ptr_array_remove_index(control->clients, 0);
	g_ptr_array_add(control->clients, client);
	return 0;
}

struct control *control_create(const struct control_def *def, struct error *error)
{
	g_autofree char *path = control_own_path();
	if (!path) {
		error_set(error,
			  "carom ctl will not work: neither XDG_RUNTIME_DIR nor CAROM_SOCKET "
			  "is set");
		return NULL;
	}
	int fd = control_listen(path);
	if (fd < 0) {
		error_set(error, "carom ctl will not work: %s: %s", path,
			  errno == EADDRINUSE ? "it is in use, perhaps by another show"
					      : strerror(errno));
		return NULL;
	}
	struct control *control = xcalloc(1, sizeof(*control));
	char **assignments = def->sources->assignments;
	*control = (struct control){*def, assignments ? g_strv_length(assignments) : 0,
				    g_steal_pointer(&path),
				    .clients = g_ptr_array_new_with_free_func(free_client)};
	int result = sd_event_add_io(def->loop, &control->listener, fd, EPOLLIN, on_call, control);
	if (result < 0) {
		error_set(error, "carom ctl will not work: %s", strerror(-result));
		close(fd);
		control_destroy(control);
		return NULL;
	}
	sd_event_source_set_io_fd_own(control->listener, true);
	return control;
}

void control_destroy(struct control *control)
{
	if (!control)
		return;
	unlink(control->path);
	sd_event_source_disable_unref(control->listener);
	g_ptr_array_unref(control->clients);
	g_free(control->path);
	free(control);
}
