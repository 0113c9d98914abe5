/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Filters combine as "{A} {B}", which needs both, and "non-[A]". */

/* Returns FALSE to stop the walk. @leaf points into the filter, and does not end in a NUL. */
typedef gboolean (*RwUncivLeafFunc) (const char *leaf, gsize length, gpointer data);

gboolean rw_unciv_filter_is_compound (const char *filter);
/* Calls @func for each simple part of @filter. Returns FALSE if it was stopped. */
gboolean rw_unciv_filter_foreach_leaf (const char *filter, gsize length, RwUncivLeafFunc func,
                                       gpointer data);
