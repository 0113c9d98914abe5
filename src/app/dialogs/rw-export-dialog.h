/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Asks for a target and a folder, exports, and says what was written. */
void rw_export_dialog_open (RwSession *session);
