/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/rw-map-support.h"
#include "model/rw-map-links.h"

/* The #RwMapLinks of a game whose maps hold an entity's name or ID. The game supplies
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
gboolean rw_cells_replace (RwEdit *edit, RwEntity *entity, RwEntity *replacement, GError **error);
/* For #RwGameEditing.follow_rename. */
gboolean rw_cells_follow_rename (RwEdit *edit, RwEntity *entity, const char *old_name,
                                 gboolean companions, GError **error);
