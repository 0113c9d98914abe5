/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/list/rw-kind-model.h"
#include <adwaita.h>

/**
 * RwFilterEntry:
 *
 * Where the query of an #RwKindModel is typed. It emits "activate" for Enter, and "stopped" for
 * Escape.
 */
#define RW_TYPE_FILTER_ENTRY (rw_filter_entry_get_type ())
G_DECLARE_FINAL_TYPE (RwFilterEntry, rw_filter_entry, RW, FILTER_ENTRY, GtkBox)

/* Call this once. */
void rw_filter_entry_set_model (RwFilterEntry *self, RwKindModel *model);
/* Passes on what has been typed now, rather than after a pause. */
void rw_filter_entry_flush (RwFilterEntry *self);
