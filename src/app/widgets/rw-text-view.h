/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/**
 * RwTextView:
 *
 * A text view for a scrolled window. A text view may lay out its text as it draws it, and then
 * updates its adjustments. The scroll bars are drawn next, and GTK would leave them out of the
 * frame for want of a layout.
 */
#define RW_TYPE_TEXT_VIEW (rw_text_view_get_type ())
G_DECLARE_FINAL_TYPE (RwTextView, rw_text_view, RW, TEXT_VIEW, GtkTextView)

/* Another subclass of GtkTextView calls this after drawing, to get the same behaviour. */
void rw_lay_out_scroll_bars (GtkWidget *view);
/* Ends a scrolling animation. A view needs this as it is unmapped, when GTK 4.8 would otherwise end
 * the animation twice. */
void rw_stop_scrolling (GtkWidget *view);
