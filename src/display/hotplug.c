#include "display/hotplug.h"

#include <errno.h>
#include <linux/netlink.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
	KERNEL_GROUP = 1,
	LONGEST_MESSAGE = 8192
};

int hotplug_open(void)
{
	int fd = socket(AF_NETLINK, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC,
			NETLINK_KOBJECT_UEVENT);
	struct sockaddr_nl address = {.nl_family = AF_NETLINK, .nl_groups = KERNEL_GROUP};
	if (fd < 0 || bind(fd, (struct sockaddr *)&address, sizeof(address)) == 0)
		return fd;
	close(fd);
	return -1;
}

bool hotplug_read(int fd)
{
	static const char framebuffer[] = "\0SUBSYSTEM=graphics", card[] = "\0SUBSYSTEM=drm";
	char message[LONGEST_MESSAGE];
	bool concerned = false;
	for (;;) {
		ssize_t size = recv(fd, message, sizeof(message), 0);
		if (size < 0 && errno != ENOBUFS)
			return concerned;
		/* News that was dropped may have been anything. */
		concerned = concerned || size < 0 ||
			    memmem(message, (size_t)size, framebuffer, sizeof(framebuffer)) ||
			    memmem(message, (size_t)size, card, sizeof(card));
	}
}
