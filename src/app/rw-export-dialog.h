/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/rw-workspace.h"

/* Runs every check and gives the verdict, from which an export may follow. */
void rw_check_for_release (RwWorkspace *workspace);
/* Asks for a target and a folder, exports, and says what was written. */
void rw_export_dialog_open (RwWorkspace *workspace);
