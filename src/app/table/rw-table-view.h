/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/list/rw-kind-model.h"

/* A kind as an editable grid, with a bar for changing many rows, and a plot. */
#define RW_TYPE_TABLE_VIEW (rw_table_view_get_type ())
G_DECLARE_FINAL_TYPE (RwTableView, rw_table_view, RW, TABLE_VIEW, GtkBox)

RwTableView *rw_table_view_new (RwKindModel *model);
/* Only the view that is in use has the rows, and decides their order. */
void rw_table_view_set_active (RwTableView *self, gboolean active);
/* Starts typing in the selected row: in its name with @name, and else in the current column. */
void rw_table_view_edit (RwTableView *self, gboolean name);
