/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/table/rw-table.h"
#include "model/rw-edit.h"

/**
 * RwCellChange:
 * @value: (nullable): NULL leaves the field out
 * @row: where a spreadsheet had it, from 1; or 0
 */
typedef struct
{
  RwEntity *entity;
  RwColumn column;
  RwValue *value;
  guint row;
} RwCellChange;

/**
 * RwTableChanges:
 * @cells: (element-type RwCellChange): only those that differ from what the mod has
 * @problems: (element-type utf8): one sentence for each bad cell, with its row and column
 * @notes: (element-type utf8): one sentence for each column that was passed over
 * @skipped: (nullable): a sentence on the rows that a bulk edit could not work on
 *
 * What an import, a paste or a bulk edit would do. It is applied whole or not at all.
 */
typedef struct
{
  GArray *cells;
  GPtrArray *problems;
  GPtrArray *notes;
  char *skipped;
} RwTableChanges;

RwTableChanges *rw_table_changes_new (void);
void rw_table_changes_free (RwTableChanges *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwTableChanges, rw_table_changes_free)

/* Takes @value (nullable). */
void rw_table_changes_set (RwTableChanges *self, RwEntity *entity, const RwColumn *column,
                           guint row, RwValue *value);
/* The same from what a cell holds in a spreadsheet. An empty cell leaves an optional field out. */
void rw_table_changes_set_text (RwTableChanges *self, RwEntity *entity, const RwColumn *column,
                                guint row, const char *text);
/* Notes a problem. One of @entity and @row says where. */
void rw_table_changes_add_problem (RwTableChanges *self, RwEntity *entity, const char *column,
                                   guint row, const char *message);

/* Tries the changes and takes them back, to name each cell that the mod's files cannot hold.
 * Returns whether there is no problem. */
gboolean rw_table_changes_verify (RwTableChanges *self, RwMod *mod);
/* Overrides the inherited rows among them. Fails if there are problems, with a line for each. */
gboolean rw_table_changes_apply (const RwTableChanges *self, RwEdit *edit, GError **error);
/* (transfer full): as in “Knight, Cost: 120 → 144”. Ask before applying. */
char *rw_cell_change_describe (const RwCellChange *self);
