/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtksourceview/gtksource.h>

/**
 * RwFindBar:
 *
 * An entry that finds text in a source view, with buttons for the next and the previous match.
 */
#define RW_TYPE_FIND_BAR (rw_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (RwFindBar, rw_find_bar, RW, FIND_BAR, GtkBox)

/* @view must outlive it. */
RwFindBar *rw_find_bar_new (GtkTextView *view);
