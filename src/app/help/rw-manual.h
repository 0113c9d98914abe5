/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Presents the window of the manual, at @place (nullable): a path below docs/, which may end in an
 * anchor. */
void rw_manual_open (GtkApplication *application, const char *place);
