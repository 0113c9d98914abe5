/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/rw-workspace.h"

typedef void (*RwExampleFunc) (gpointer parent, const RwGame *game, const char *id);

/* Lets the user choose among all games' examples. */
void rw_new_dialog_open (GtkWindow *parent, RwExampleFunc chosen);
