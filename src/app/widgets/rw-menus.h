/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Adds an item in whose label an underscore stays one. It takes a floating @target. */
void rw_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target);
/* Opens @menu at a point of @widget, which must have a layout manager. */
void rw_pop_up_menu (gpointer widget, GMenuModel *menu, double x, double y);
