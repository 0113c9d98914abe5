/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/rw-lazy-label.h"
#include "features/table/rw-table.h"
#include "session/rw-session.h"

/* One cell of the grid, with its problems and its unsaved change marked. */
#define RW_TYPE_TABLE_CELL (rw_table_cell_get_type ())
G_DECLARE_FINAL_TYPE (RwTableCell, rw_table_cell, RW, TABLE_CELL, RwLazyLabel)

/* It becomes the child of @item. */
RwTableCell *rw_table_cell_new (RwSession *session, GtkListItem *item, const RwColumn *column);
const RwColumn *rw_table_cell_get_column (RwTableCell *self);
GtkListItem *rw_table_cell_get_item (RwTableCell *self);
/* Shows the item's entity as it is now. The name's cell stands for all problems of its row. */
void rw_table_cell_update (RwTableCell *self, gboolean is_current);
