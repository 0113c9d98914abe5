/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/**
 * RwWatcher:
 *
 * Follows a mod's folder. A file that another program changes is reloaded as an undo step; if it
 * also has unsaved edits, the user is asked.
 */
#define RW_TYPE_WATCHER (rw_watcher_get_type ())
G_DECLARE_FINAL_TYPE (RwWatcher, rw_watcher, RW, WATCHER, GObject)

/* (transfer full): @session owns it. */
RwWatcher *rw_watcher_new (RwSession *session);
