/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwModView:
 *
 * All that the window shows of one mod: the sidebar, the header bar, a kind or a page, and the
 * problems. It carries out the session's requests to go somewhere, and remembers the way back.
 */
#define RW_TYPE_MOD_VIEW (rw_mod_view_get_type ())
G_DECLARE_FINAL_TYPE (RwModView, rw_mod_view, RW, MOD_VIEW, AdwBin)

RwModView *rw_mod_view_new (RwSession *session);
/* The actions for the prefix "mod". */
GActionGroup *rw_mod_view_get_actions (RwModView *self);
