/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/rw-item.h"
#include <adwaita.h>

/**
 * RwTileGrid:
 *
 * A grid of pictures to choose from, under a filter and a list of their groups. It shows #RwItem,
 * whose detail is its group. It scrolls, so give it a size.
 *
 * It emits "chosen" with the item that the user clicks or presses Enter on, and "selected" with
 * that item and with each one that the arrow keys come to. rw_item_get_entity() gives its entity.
 */
#define RW_TYPE_TILE_GRID (rw_tile_grid_get_type ())
G_DECLARE_FINAL_TYPE (RwTileGrid, rw_tile_grid, RW, TILE_GRID, AdwBin)

/* Shows the entities of @kinds as @mod sees them now, grouped by their kind's category. Each item's
 * id is its entity's name. A picture is made when it comes into sight. */
void rw_tile_grid_show_entities (RwTileGrid *self, RwMod *mod, RwKindSet kinds);
/* Shows @items (element-type RwItem) instead. */
void rw_tile_grid_show_items (RwTileGrid *self, GPtrArray *items);

/* Selects the item @id (nullable) without a signal, and brings it into sight. Returns whether there
 * is one. */
gboolean rw_tile_grid_select (RwTileGrid *self, const char *id);
/* Shows all items again. */
void rw_tile_grid_clear_filter (RwTileGrid *self);
