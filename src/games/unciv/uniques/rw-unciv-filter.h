/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Filters combine as "{A} {B}", which needs both, and "non-[A]". */

gboolean rw_unciv_filter_is_compound (const char *filter);
/* (transfer full) (nullable): the filters that @filter joins, or the one that is @negated by it.
 * NULL if it is a simple one. */
GStrv rw_unciv_filter_split (const char *filter, gboolean *negated);
/* (transfer full) (element-type RwUncivParameter): the simple filters within @filter. */
GArray *rw_unciv_filter_list_leaves (const char *filter);
