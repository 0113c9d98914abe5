/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lists the keys of the window and of every game's views. */
void rw_shortcuts_dialog_open (GtkWindow *parent);
