/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-progress.h"

gboolean
rw_progress_report (RwProgress *self, double fraction, GError **error)
{
  if (self == NULL)
    return TRUE;
  g_atomic_int_set (&self->permille, (int) (CLAMP (fraction, 0.0, 1.0) * 1000));
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

double
rw_progress_get_fraction (RwProgress *self)
{
  return self != NULL ? g_atomic_int_get (&self->permille) / 1000.0 : 0;
}
