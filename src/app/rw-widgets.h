/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "image/rw-image.h"
#include "model/rw-game.h"
#include <adwaita.h>

/* Small pieces that many views share. */

#define RW_UI_PATH "/io/github/rulewright/Rulewright/ui/"

/* A flat icon button whose tooltip is also its accessible name. */
GtkWidget *rw_icon_button_new (const char *icon_name, const char *tooltip);
/* A label that starts at the left and wraps, with a style class (nullable). */
GtkWidget *rw_label_new (const char *text, const char *css_class);
/* The same on one line, cut short where it does not fit. */
GtkWidget *rw_line_label_new (const char *text, const char *css_class);
GtkWidget *rw_boxed_list_new (void);
/* A GtkBox whose children wrap like words. */
GtkWidget *rw_wrap_box_new (void);
void rw_set_accessible_name (gpointer widget, const char *name);
void rw_set_css_class (gpointer widget, const char *css_class, gboolean present);
void rw_box_clear (GtkBox *box);
/* Shows a severity's icon, in its colour. */
void rw_severity_show (GtkImage *image, RwSeverity severity);
/* (transfer full) */
GdkTexture *rw_texture_new (const RwImage *image);

/* Shows the picture of @entity (nullable), or hides @image if there is none. */
void rw_picture_show (GtkImage *image, RwMod *mod, RwEntity *entity);

void rw_list_box_clear (GtkListBox *list);
/* Moves the selection for Up and Down, while the focus stays in an entry. Returns whether it did.
 */
gboolean rw_list_box_follow_key (GtkListBox *list, guint key);
/* Scrolls to @widget once it has been laid out. */
void rw_scroll_into_view (GtkWidget *widget);
void rw_list_view_reveal (GtkListView *view, guint position);
/* Makes @store hold @items, replacing only the stretch that differs. */
void rw_list_store_mirror (GListStore *store, GPtrArray *items);
