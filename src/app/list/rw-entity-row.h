/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <gtk/gtk.h>

/**
 * RwEntityRow:
 *
 * An entity in a list: its icon, title, worst problem and summary. The first of a group also has
 * the group's heading, since the lists of GTK 4.8 have no sections.
 */
#define RW_TYPE_ENTITY_ROW (rw_entity_row_get_type ())
G_DECLARE_FINAL_TYPE (RwEntityRow, rw_entity_row, RW, ENTITY_ROW, GtkBox)

/* It becomes the child of @item. */
RwEntityRow *rw_entity_row_new (RwMod *mod, GtkListItem *item);
GtkListItem *rw_entity_row_get_item (RwEntityRow *self);
/* Shows the item's entity as it is now, below @heading (nullable). */
void rw_entity_row_update (RwEntityRow *self, const char *heading);
