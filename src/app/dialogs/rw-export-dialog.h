/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

/* Asks for a target and a folder, exports, and says what was written. */
void rw_export_dialog_open (RwWorkspace *workspace);
