/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/list/rw-kind-model.h"
#include "features/table/rw-table-filter.h"
#include <adwaita.h>

/**
 * RwTableGrid:
 *
 * The rows of an #RwKindModel in columns, of which one is current. It emits "changed" when that,
 * the selection or the rows do, and "hint" as an #RwTableCellEditor does.
 */
#define RW_TYPE_TABLE_GRID (rw_table_grid_get_type ())
G_DECLARE_FINAL_TYPE (RwTableGrid, rw_table_grid, RW, TABLE_GRID, AdwBin)

/* Call this once. */
void rw_table_grid_set_model (RwTableGrid *self, RwKindModel *model);
RwSession *rw_table_grid_get_session (RwTableGrid *self);
/* Shows the rows with these @columns of the model's table, or lets go of them for NULL. */
void rw_table_grid_set_columns (RwTableGrid *self, GPtrArray *columns);
const RwTable *rw_table_grid_get_table (RwTableGrid *self);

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
/* Starts typing in the current cell of the selected row. */
void rw_table_grid_edit (RwTableGrid *self);
