/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table.h"

/**
 * RwTableFilter:
 *
 * Words and conditions, all of which a row must meet: `horse cost > 100 requiredTech:"The Wheel"`.
 */
typedef struct _RwTableFilter RwTableFilter;

/* @table must outlive the filter. */
RwTableFilter *rw_table_filter_new (const RwTable *table, const char *query, GError **error);
void rw_table_filter_free (RwTableFilter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwTableFilter, rw_table_filter_free)

gboolean rw_table_filter_matches (const RwTableFilter *self, RwEntity *entity);
/* (transfer container) (element-type RwEntity): the rows that match, in the order of the file. */
GPtrArray *rw_table_filter_list (const RwTableFilter *self);
