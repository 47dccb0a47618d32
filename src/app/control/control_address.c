#include "app/control/control_address.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

/* A show that has hung is killed by its watchdog well before this. */
static const struct timeval PATIENCE = {.tv_sec = 60};

static const char *variable(const char *name)
{
	const char *value = g_getenv(name);
	return value && value[0] ? value : NULL;
}

char *control_own_path(void)
{
	if (variable("CAROM_SOCKET"))
		return g_strdup(variable("CAROM_SOCKET"));
	if (geteuid() == 0 || access("/run/carom", W_OK) == 0)
		return g_strdup(SERVICE_SOCKET);
	const char *folder = variable("XDG_RUNTIME_DIR");
	return folder ? g_build_filename(folder, "carom", "control", NULL) : NULL;
}

char *control_peer_path(void)
{
	g_autofree char *own = control_own_path();
	int fd = own ? control_connect(own) : -1;
	if (fd >= 0)
		close(fd);
	return g_strdup(fd >= 0 || variable("CAROM_SOCKET") ? own : SERVICE_SOCKET);
}

static int open_socket(const char *path, struct sockaddr_un *address, int flags)
{
	*address = (struct sockaddr_un){.sun_family = AF_UNIX};
	if (g_strlcpy(address->sun_path, path, sizeof(address->sun_path)) <
	    sizeof(address->sun_path))
		return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
	errno = ENAMETOOLONG;
	return -1;
}

static int keep_if(bool good, int fd)
{
	int failure = errno;
	if (!good && fd >= 0)
		close(fd);
	errno = failure;
	return good ? fd : -1;
}

static int call(const char *path, int flags)
{
	struct sockaddr_un address;
	int fd = open_socket(path, &address, flags);
	return keep_if(
		fd >= 0 && !setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &PATIENCE, sizeof(PATIENCE)) &&
			!setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &PATIENCE, sizeof(PATIENCE)) &&
			!connect(fd, (struct sockaddr *)&address, sizeof(address)),
		fd);
}

int control_connect(const char *path)
{
	return call(path, 0);
}

/* A show that was killed leaves its socket behind. Anything else of that name stays. */
static void remove_if_stale(const char *path)
{
	struct stat status;
	int fd = call(path, SOCK_NONBLOCK);
	if (fd >= 0)
		close(fd);
	else if (errno == ECONNREFUSED && lstat(path, &status) == 0 && S_ISSOCK(status.st_mode))
		unlink(path);
}

int control_listen(const char *path)
{
	g_autofree char *folder = g_path_get_dirname(path);
	if (mkdir(folder, 0700) < 0 && errno != EEXIST)
		return -1;
	remove_if_stale(path);
	struct sockaddr_un address;
	int fd = open_socket(path, &address, SOCK_NONBLOCK);
	/* Linux gives the file the socket's own mode, so it is never open to others. */
	return keep_if(fd >= 0 && !fchmod(fd, 0600) &&
			       !bind(fd, (struct sockaddr *)&address, sizeof(address)) &&
			       !listen(fd, SOMAXCONN),
		       fd);
}
