/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Scrolls to @widget once it has been laid out. */
void rw_scroll_into_view (GtkWidget *widget);
/* Ends any scrolling of @adjustment that is under way. */
void rw_end_scrolling (GtkAdjustment *adjustment);
