/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/**
 * RwTabStop:
 *
 * Makes the list or grid within it one stop for the Tab key, where GTK 4.8 would visit every row.
 * The focus enters at the selected row, or else where it last was. The arrows move within, and Tab
 * still reaches the buttons of the current row.
 */
#define RW_TYPE_TAB_STOP (rw_tab_stop_get_type ())
G_DECLARE_FINAL_TYPE (RwTabStop, rw_tab_stop, RW, TAB_STOP, AdwBin)

GtkWidget *rw_tab_stop_new (GtkWidget *child);
