/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

/* Opens one search box for entities, values, pages and commands. */
void rw_palette_open (GtkApplicationWindow *parent, RwWorkspace *workspace);
