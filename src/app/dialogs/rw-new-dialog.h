/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lets the user choose among all games' examples, and activates "win.open-example" in @parent. */
void rw_new_dialog_open (GtkWindow *parent);
