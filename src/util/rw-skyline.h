/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwSkyline:
 *
 * Fills an area with rectangles, each at the topmost place that is free. Give it the tallest first.
 */
typedef struct _RwSkyline RwSkyline;

RwSkyline *rw_skyline_new (int width, int height);
void rw_skyline_free (RwSkyline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwSkyline, rw_skyline_free)

/* Sets @x and @y, or returns FALSE if there is no room. */
gboolean rw_skyline_place (RwSkyline *self, int width, int height, int *x, int *y);
