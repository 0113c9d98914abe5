/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

/**
 * RwSidePane:
 *
 * The selected entity as a card, on a map, or as its text. Its property "tab" is "card", "map" or
 * "text". It remembers the user's choice for each kind.
 */
#define RW_TYPE_SIDE_PANE (rw_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (RwSidePane, rw_side_pane, RW, SIDE_PANE, GtkBox)

RwSidePane *rw_side_pane_new (RwSession *session);
void rw_side_pane_set_kind (RwSidePane *self, const RwKind *kind);
gboolean rw_side_pane_shows_map (RwSidePane *self);
