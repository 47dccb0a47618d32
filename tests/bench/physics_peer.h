/* What a stepping engine gives physics_peer.c, which times it on equal balls of radius 1. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct peer_ball {
	double x, y, vx, vy;
};

struct peer_table {
	double width, height;
	struct peer_ball *balls;
	size_t count;
};

void peer_start(const struct peer_table *table);
/* Advances by one frame, and writes every position to the table. */
void peer_step(struct peer_table *table, double seconds);
void peer_read_velocities(struct peer_table *table);

#ifdef __cplusplus
}
#endif
