/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Appends a widget to @box for each block of the Markdown @text. The name of a heading's widget is
 * its anchor. Links call the "activate-link" handler @follow, with @owner first. Pictures are
 * resources, named from @folder. */
void rw_markdown_fill (GtkBox *box, const char *text, const char *folder, GCallback follow,
                       gpointer owner);
