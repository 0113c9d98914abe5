/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/rw-item.h"
#include "util/rw-object-list.h"

/* (transfer full): binds @list to a new, empty model of #RwItem, and returns that. Each row follows
 * its item's properties, and shows a picture @picture_size pixels wide. */
RwObjectList *rw_list_box_bind_items (GtkListBox *list, int picture_size);
/* (transfer none) (nullable): the item of such a @row (nullable). */
RwItem *rw_list_box_row_get_item (GtkListBoxRow *row);
