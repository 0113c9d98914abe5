/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/**
 * RwObjectList:
 *
 * A list model that is given its whole contents at once, and signals only the range that differs.
 * A view of it keeps its rows, its focus and its scroll position for the items that stay.
 */
#define RW_TYPE_OBJECT_LIST (rw_object_list_get_type ())
G_DECLARE_FINAL_TYPE (RwObjectList, rw_object_list, RW, OBJECT_LIST, GObject)

RwObjectList *rw_object_list_new (GType item_type);
/* Takes a reference to each of @items, and emits "items-changed" at most once. */
void rw_object_list_set (RwObjectList *self, GPtrArray *items);
