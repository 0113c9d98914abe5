/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"
#include "model/rw-recovery.h"

/* Brings back the edits in @recovery, as one undo step, and then what was still being typed, as
 * another. Typing that is no value yet goes back into its field in @window. */
gboolean rw_restore (RwWorkspace *workspace, GtkWindow *window, const RwRecovery *recovery);
