/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"
#include "model/rw-external-use.h"

/* The #RwUseSource of a game whose maps hold an entity's name or ID. The game supplies
 * #RwMapSupport.replace_cells, which works on one map. */

/**
 * RwCellSwap:
 * @from: the name of @entity in the map
 * @to: (nullable): the name to put there, or NULL to take it off
 * @n_changed: the game counts the cells that it changed here
 * @n_kept: and here those that cannot do without it, and so still hold it
 */
struct _RwCellSwap
{
  RwEntity *entity;
  const char *from;
  const char *to;
  gsize n_changed;
  gsize n_kept;
};

/* Gives the cells of the layer @id that hold @from the value @to, and counts them. */
gsize rw_map_replace_value (RwMap *map, const char *id, gint32 from, gint32 to);

void rw_cells_list_uses (RwMod *mod, RwEntity *entity, GArray *uses);
gboolean rw_cells_change (RwEdit *edit, const RwNameChange *change, GError **error);

/* The same for an entity that maps do not name, but that the rules choose for their cells. Removing
 * it changes no map. */
void rw_cells_list_shown (RwMod *mod, RwEntity *entity, GArray *uses);
gboolean rw_cells_note_shown (RwEdit *edit, const RwNameChange *change, GError **error);

/* For any source of uses in maps. */

/* Adds to @uses that @n_cells of the map at @path hold the entity. */
void rw_cells_add_use (GArray *uses, const char *path, gsize n_cells);
/* Notes that @n_cells of the map at @path went from @from to @to, or lost @from for NULL. */
void rw_edit_note_cells (RwEdit *self, const char *path, gsize n_cells, const char *from,
                         const char *to);
/* Notes that @n_cells of the map at @path hold @name, which is gone. */
void rw_edit_note_lost_cells (RwEdit *self, const char *path, gsize n_cells, const char *name);
