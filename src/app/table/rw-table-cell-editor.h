/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table.h"
#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwTableCellEditor:
 *
 * The entry that lies over a cell while that is typed in. It completes names as they are typed.
 *
 * It emits "hint" with the field's help, or with why what was typed is no value and TRUE, or with
 * NULL. It emits "closed" with the columns and the rows by which the user then wants to move.
 */
#define RW_TYPE_TABLE_CELL_EDITOR (rw_table_cell_editor_get_type ())
G_DECLARE_FINAL_TYPE (RwTableCellEditor, rw_table_cell_editor, RW, TABLE_CELL_EDITOR, GtkEntry)

/* Shows it, to change @column in all of @rows. It starts with @typed (nullable), or else with the
 * first row's value. */
void rw_table_cell_editor_open (RwTableCellEditor *self, RwSession *session, const RwColumn *column,
                                GPtrArray *rows, const char *typed);
/* Applies what has been typed, if it is open. If that is no value, it stays open. */
void rw_table_cell_editor_commit (RwTableCellEditor *self);
/* The same, but it closes in any case, and says if that has lost what was typed. */
void rw_table_cell_editor_close (RwTableCellEditor *self);
