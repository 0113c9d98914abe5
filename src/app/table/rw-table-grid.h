/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table-filter.h"
#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwTableGrid:
 *
 * A table's rows, sorted and filtered a little at a time so that the window stays responsive. Rows
 * are selected, and one column is current. It emits "changed" when either does, or the rows do.
 */
#define RW_TYPE_TABLE_GRID (rw_table_grid_get_type ())
G_DECLARE_FINAL_TYPE (RwTableGrid, rw_table_grid, RW, TABLE_GRID, AdwBin)

void rw_table_grid_set_session (RwTableGrid *self, RwSession *session);
RwSession *rw_table_grid_get_session (RwTableGrid *self);
/* Shows @columns of @table, which must outlive the grid, with no filter. */
void rw_table_grid_set_table (RwTableGrid *self, const RwTable *table, GPtrArray *columns);
const RwTable *rw_table_grid_get_table (RwTableGrid *self);
/* Takes @filter (nullable). */
void rw_table_grid_set_filter (RwTableGrid *self, RwTableFilter *filter);
/* Finishes sorting and filtering now. */
void rw_table_grid_finish_sorting (RwTableGrid *self);

/* (transfer container) (element-type RwColumn): those shown, from the left. */
GPtrArray *rw_table_grid_list_columns (RwTableGrid *self);
void rw_table_grid_show_column (RwTableGrid *self, const RwColumn *column, gboolean shown);
const RwColumn *rw_table_grid_get_current (RwTableGrid *self);
/* Shows @column if need be. */
void rw_table_grid_set_current (RwTableGrid *self, const RwColumn *column);
/* Sorts by the current column, the other way round each time. */
void rw_table_grid_sort (RwTableGrid *self);

GListModel *rw_table_grid_get_rows (RwTableGrid *self);
guint rw_table_grid_count_selected (RwTableGrid *self);
/* (transfer full) (element-type RwEntity): at most @limit of the selected rows or, if there are
 * none, of all that are shown. */
GPtrArray *rw_table_grid_list_targets (RwTableGrid *self, guint limit);
/* Appends the rows below the last selected one to @rows. */
void rw_table_grid_add_following (RwTableGrid *self, GPtrArray *rows);
void rw_table_grid_commit (RwTableGrid *self);
