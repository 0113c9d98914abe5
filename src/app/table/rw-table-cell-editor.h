/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table.h"
#include "session/rw-session.h"
#include <adwaita.h>

/* The popover in which a cell is typed. */
#define RW_TYPE_TABLE_CELL_EDITOR (rw_table_cell_editor_get_type ())
G_DECLARE_FINAL_TYPE (RwTableCellEditor, rw_table_cell_editor, RW, TABLE_CELL_EDITOR, GtkPopover)

/* Opens beside @cell, to change @column in all of @rows. It starts with @typed (nullable), or else
 * with the first row's value. */
void rw_table_cell_editor_open (RwTableCellEditor *self, RwSession *session, GtkWidget *cell,
                                const RwColumn *column, GPtrArray *rows, const char *typed);
/* Applies what has been typed, if it is open. */
void rw_table_cell_editor_commit (RwTableCellEditor *self);
