/* The box that `bounce` and `trio` share: outlined and crossed, anywhere on a ground. */
#pragma once

#include "scenes/stage.h"

enum {
	GROUND_WIDTH = 640,
	GROUND_HEIGHT = 480
};

/* clang-format off */
#define OUTLINED_BOX_SETTINGS                                                                      \
	{"x1", SETTING_INTEGER, .fallback = "10", .max = GROUND_WIDTH, .step = 10,                 \
	 .label = "Left", .help = "The box's left side, on a ground 640 wide."},                   \
	{"y1", SETTING_INTEGER, .fallback = "10", .max = GROUND_HEIGHT, .step = 10,                \
	 .label = "Top", .help = "The box's top, on a ground 480 high."},                          \
	{"x2", SETTING_INTEGER, .fallback = "630", .max = GROUND_WIDTH, .step = 10,                \
	 .label = "Right", .help = "The box's right side."},                                       \
	{"y2", SETTING_INTEGER, .fallback = "470", .max = GROUND_HEIGHT, .step = 10,               \
	 .label = "Bottom", .help = "The box's floor."}
/* clang-format on */

struct vec outlined_box_size(const struct section *values);
/* Objects with the word "too_narrow" or "too_low" unless the box is at least this large. */
struct objection outlined_box_object(const struct section *values, double side);
/* Gives the stage its ground and draws the box there. The world must have been made. */
void outlined_box_lay(struct stage *stage);

/* A ball anywhere in the box, going either way at 2 to 10 across and 4 to `fastest` up or down. */
struct ball outlined_box_throw(struct stage *stage, double radius, double fastest,
			       double steps_per_second);
