/* A page in ordinary memory becomes a PNG or a frame of video. */
#pragma once

#include <glib.h>
#include <stdio.h>

#include "base/page.h"

GBytes *encode_png(const struct page *page);

/* YUV4MPEG2, 4:2:0 in the limited range of BT.601, at `frames` frames in `seconds` seconds. */
void encode_video_header(FILE *file, int width, int height, int frames, int seconds);
void encode_video_frame(FILE *file, const struct page *page);
