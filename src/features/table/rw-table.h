/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

typedef enum
{
  RW_COLUMN_NAME,
  RW_COLUMN_FIELD,
  RW_COLUMN_DEPTH,
  RW_COLUMN_BAND,
} RwColumnSource;

/**
 * RwColumn:
 * @field: (nullable): what its cells hold; NULL where they are worked out and cannot be changed
 * @numeric: whether its cells are amounts, which can be plotted and multiplied
 * @english: @label before translation
 * @mod: its table's
 */
typedef struct
{
  const char *id;
  const char *label;
  RwColumnSource source;
  const RwField *field;
  gboolean numeric;
  const char *english;
  RwMod *mod;
} RwColumn;

/**
 * RwTable:
 * @columns: the name, the other fields, and then the place in the tech tree if the kind has one
 * @inherited: whether its rows include those that the mod inherits; the caller may set it
 *
 * A kind seen as columns. It does not keep @mod alive.
 */
typedef struct
{
  RwMod *mod;
  const RwKind *kind;
  RwColumn *columns;
  guint n_columns;
  gboolean inherited;
} RwTable;

RwTable *rw_table_new (RwMod *mod, const RwKind *kind);
void rw_table_free (RwTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwTable, rw_table_free)

/* (transfer container) (element-type RwEntity): the mod's own in the order of the file, and then
 * any that it inherits. */
GPtrArray *rw_table_list_rows (const RwTable *self);
/* (nullable): the column with this id or label, whatever its letter case and spacing. */
const RwColumn *rw_table_find_column (const RwTable *self, const char *name, GError **error);

/* (nullable): the value that the game uses for the cell. It lasts until the mod changes. */
const RwValue *rw_column_get_value (const RwColumn *self, RwEntity *entity);
/* Whether the file leaves the cell out, or leaves it to the game to work out. */
gboolean rw_column_is_absent (const RwColumn *self, RwEntity *entity);
/* (transfer full): the cell as it is typed; "" if it is left out. */
char *rw_column_dup_text (const RwColumn *self, RwEntity *entity);
/* (transfer full): the cell as people read it. */
char *rw_column_describe (const RwColumn *self, RwEntity *entity);
gboolean rw_column_get_number (const RwColumn *self, RwEntity *entity, double *number);
/* The same, but not for a number that only stands for something else, such as “the usual cost”. */
gboolean rw_column_get_amount (const RwColumn *self, RwEntity *entity, double *amount);
int rw_column_compare (const RwColumn *self, RwEntity *a, RwEntity *b);
