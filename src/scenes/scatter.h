/*
 * Strews tens of thousands of equal balls evenly over an empty box, row by row. That takes few
 * tries, and leaves neighbours near each other in memory for the solver and the renderer.
 */
#pragma once

#include "scenes/stage.h"

/* They are at rest, have a mass of 1, and cover at most a half. Returns their radius. */
double scatter_balls(struct stage *stage, size_t count, double cover, uint32_t colour);
