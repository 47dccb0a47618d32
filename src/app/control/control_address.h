/* Where the control socket is. $CAROM_SOCKET overrides it, for both ends. */
#pragma once

#include "base/error.h"

#define SERVICE_SOCKET "/run/carom/control"

/* Where a show that this user starts listens. NULL if nowhere; free it with g_free(). */
char *control_own_path(void);
/* Where `carom ctl` calls: this user's own show if there is one, and else the service. */
char *control_peer_path(void);

/* Both return a socket, or -1 with errno set. The listener does not block. */
int control_connect(const char *path);
int control_listen(const char *path);
