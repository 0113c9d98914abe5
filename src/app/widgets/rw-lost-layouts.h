/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 loses a request for a layout that is made during one, as its own lists and menus make
 * them, if a widget further out is being laid out for another reason. The part between the two
 * then stays blank. And a box that gets wrapping children before its first layout may go on
 * thinking that its height does not depend on its width, so that they overlap what follows.
 *
 * This lays out such parts of @content again before each frame is drawn. */
void rw_recover_lost_layouts (GtkWidget *content);
