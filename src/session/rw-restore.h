/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-recovery.h"
#include "session/rw-session.h"

/* Brings back the edits in @recovery, as one undo step, and then what was still being typed, as
 * another. Typing that is no valid value yet goes back into its field. */
gboolean rw_restore (RwSession *session, const RwRecovery *recovery);
