/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Runs #RwGameExport.pack in a thread, with progress, and takes the result as one undo step. */
void rw_pack_run (RwSession *session);
