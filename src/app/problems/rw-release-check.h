/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

/* Runs every check and gives the verdict, from which an export may follow. */
void rw_check_for_release (RwWorkspace *workspace);
/* Adds a string to @lines for each finding that is at least as grave as @least. */
void rw_describe_findings (RwMod *mod, RwSeverity least, GPtrArray *lines);
