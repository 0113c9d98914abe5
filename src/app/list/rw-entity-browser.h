/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/list/rw-kind-model.h"

/**
 * RwEntityBrowser:
 *
 * The list of a kind's entities, to filter, group, select from and reorder. It emits "activated"
 * for Enter or a double click.
 */
#define RW_TYPE_ENTITY_BROWSER (rw_entity_browser_get_type ())
G_DECLARE_FINAL_TYPE (RwEntityBrowser, rw_entity_browser, RW, ENTITY_BROWSER, GtkBox)

RwEntityBrowser *rw_entity_browser_new (RwKindModel *model);

/* Only the view that is in use has the rows, and decides their order. */
void rw_entity_browser_set_active (RwEntityBrowser *self, gboolean active);
