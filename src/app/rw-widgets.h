/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "image/rw-image.h"
#include "model/rw-finding.h"
#include <adwaita.h>

/* Small pieces that many views share. */

/* A flat icon button whose tooltip is also its accessible name. */
GtkWidget *rw_icon_button_new (const char *icon_name, const char *tooltip);
/* A label that starts at the left and wraps, with a style class (nullable). */
GtkWidget *rw_label_new (const char *text, const char *css_class);
void rw_set_accessible_name (gpointer widget, const char *name);
void rw_set_css_class (gpointer widget, const char *css_class, gboolean present);
void rw_box_clear (GtkBox *box);
/* Shows a severity's icon, in its colour. */
void rw_severity_show (GtkImage *image, RwSeverity severity);
/* (transfer full) */
GdkTexture *rw_texture_new (const RwImage *image);
