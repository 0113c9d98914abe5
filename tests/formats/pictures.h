/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/* (transfer full): runs and noise in @n_colours distinct colours, or in true colour for 0. */
RwImage *make_picture (int width, int height, guint n_colours);
void assert_same_colours (const RwImage *actual, const RwImage *expected);
void assert_same_indexes (const RwImage *actual, const RwImage *expected);
