/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/**
 * RwProgress:
 *
 * How far slow work has come, and whether it should stop. One thread reports and another polls.
 * Work that nobody watches gets NULL.
 */
typedef struct
{
  GCancellable *cancellable;
  int permille;
} RwProgress;

/* Records @fraction, from 0 to 1. Fails with G_IO_ERROR_CANCELLED once the work should stop. */
gboolean rw_progress_report (RwProgress *self, double fraction, GError **error);
double rw_progress_get_fraction (RwProgress *self);
