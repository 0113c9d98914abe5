/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

/**
 * RwWatcher:
 *
 * Follows a mod's folder. A file that another program changes is reloaded as an undo step; if it
 * also has unsaved edits, the user is asked.
 */
#define RW_TYPE_WATCHER (rw_watcher_get_type ())
G_DECLARE_FINAL_TYPE (RwWatcher, rw_watcher, RW, WATCHER, GObject)

RwWatcher *rw_watcher_new (RwWorkspace *workspace);
