/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/* Opens one search box for entities, values, pages and commands. */
void rw_palette_open (GtkApplicationWindow *parent, RwSession *session);
