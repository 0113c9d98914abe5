/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtksourceview/gtksource.h>

/**
 * RwSourceView:
 *
 * A source view whose scroll bars do not flicker. Its parent must be a scrolled window.
 */
#define RW_TYPE_SOURCE_VIEW (rw_source_view_get_type ())
G_DECLARE_FINAL_TYPE (RwSourceView, rw_source_view, RW, SOURCE_VIEW, GtkSourceView)

/* Brings the cursor into view, also where the text has only just been put in. */
void rw_source_view_scroll_to_cursor (RwSourceView *self);
