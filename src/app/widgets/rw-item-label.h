/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <gtk/gtk.h>

/* (transfer full): for a list view of #RwItem, each with the icon of its entity as @mod sees it. */
GtkListItemFactory *rw_item_label_factory_new (RwMod *mod);
