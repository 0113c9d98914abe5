/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/crossfire/maps/lander/rw-crossfire-kernels.h"
#include "util/rw-progress.h"

/* Lander's smoothing, in place. Its progress runs from @done to 1. */
gboolean rw_crossfire_smooth (gint32 *altitudes, int rows, int columns,
                              const RwCrossfireKernels *kernels, RwProgress *progress, double done,
                              GError **error);

/* Sets @error for altitudes that 32 bits cannot hold or smooth, and returns FALSE. */
gboolean rw_crossfire_fail_overflow (GError **error);

/* (transfer full): room for a number to each cell, and for a vector that reaches past the last. */
gint32 *rw_crossfire_allocate_cells (int rows, int columns, GError **error);
