/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A GtkBox whose children wrap like words. */
GtkWidget *rw_wrap_box_new (void);
/* A GtkBox for a caption that wraps, and then its controls. Unlike a plain box, it gives the
 * controls the width that they ask for, even where the caption then needs another line. */
GtkWidget *rw_caption_box_new (void);
