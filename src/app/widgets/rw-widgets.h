/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "model/rw-game.h"
#include <adwaita.h>

/* Small pieces that many views share. */

#define RW_UI_PATH "/io/github/rulewright/Rulewright/ui/"

/* A flat icon button whose tooltip is also its accessible name. */
GtkWidget *rw_icon_button_new (const char *icon_name, const char *tooltip);
/* The same in the size of a caption. It has yet to be named. */
GtkWidget *rw_small_button_new (const char *icon_name);
/* Sets the accessible name of a button, which is also its tooltip. */
void rw_name_button (GtkWidget *button, const char *name);
/* A button that says what a repair does, in as much room as there is. It hides for a NULL @label.
 */
GtkWidget *rw_fix_button_new (void);
void rw_fix_button_set_label (GtkWidget *button, const char *label);
/* A label that starts at the left and wraps, with a style class (nullable). */
GtkWidget *rw_label_new (const char *text, const char *css_class);
/* Lets the handlers of "activate-link" that are connected after this run once the click is over.
 * GTK crashes if the text of a label changes during a click on one of its links. */
void rw_label_defer_links (GtkWidget *label);
/* The same on one line, cut short where it does not fit. */
GtkWidget *rw_line_label_new (const char *text, const char *css_class);
GtkWidget *rw_boxed_list_new (void);
/* An AdwActionRow whose texts are no markup. @subtitle may be NULL. */
GtkWidget *rw_action_row_new (const char *title, const char *subtitle);
/* Adds an item in whose label an underscore stays one. It takes a floating @target. */
void rw_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target);
/* Opens @menu at a point of @widget, which must have a layout manager. */
void rw_pop_up_menu (gpointer widget, GMenuModel *menu, double x, double y);

/* (transfer full): “and 3 more”, for a list that leaves @count items out. */
char *rw_describe_rest (guint count);
/* (transfer full): the parts of @text between any of @separators, without the spaces around them
 * and without empty ones. */
GStrv rw_split_items (const char *text, const char *separators);
/* Whether @text holds @folded_part, which has been through rw_words_fold(). */
gboolean rw_text_holds (const char *text, const char *folded_part);

/* (nullable): the first widget of @type within @widget that is not hidden. */
gpointer rw_find_descendant (gpointer widget, GType type);
/* Connects a "key-pressed" @handler, which gets @owner first, for keys that no child has used. */
void rw_add_key_handler (gpointer widget, GCallback handler, gpointer owner);
/* Whether @widget, or something within it, has the window's focus. */
gboolean rw_holds_focus (gpointer widget);
/* Use this where @widget may hold the focus. GTK takes it away only once the widget is insensitive,
 * when it no longer gets the event: the cursor of an entry would go on blinking. */
void rw_set_sensitive (gpointer widget, gboolean sensitive);
/* Gives the focus to @widget, or else to the first control within it. */
gboolean rw_focus_into (gpointer widget);
/* A #GtkWidgetClass.focus for a pane with a grab_focus of its own, through which Tab would
 * otherwise enter it and so pass over its first controls. */
gboolean rw_focus_in_order (GtkWidget *widget, GtkDirectionType direction);
/* Shows @text, or hides @label for NULL. It does nothing if that shows already, where GTK would lay
 * the text out again. */
void rw_label_show (gpointer label, const char *text);
void rw_set_accessible_name (gpointer widget, const char *name);
void rw_set_css_class (gpointer widget, const char *css_class, gboolean present);
/* For a widget that has no other tooltip. Unlike GTK's, it costs no trip to the display server. */
void rw_set_tooltip (gpointer widget, const char *text);
/* Hides a child of a box now, and destroys it once the current event is over, so that the caller
 * may be a handler of a widget within it. */
void rw_box_remove_later (GtkWidget *child);
/* The same for all children. */
void rw_box_clear (GtkBox *box);
/* A colour of the style sheet, such as "accent_color". */
GdkRGBA rw_widget_get_named_colour (gpointer widget, const char *name);
/* Lays @widget out again at the size that it has, if it shows. */
void rw_allocate_again (GtkWidget *widget);
/* Ends any scrolling of @adjustment that is under way. */
void rw_end_scrolling (GtkAdjustment *adjustment);

const char *rw_severity_get_icon_name (RwSeverity severity);
/* Shows a severity's icon, in its colour. */
void rw_severity_show (GtkImage *image, RwSeverity severity);
/* Shows our picture for @game. */
void rw_picture_show_cover (GtkPicture *picture, const RwGame *game);
/* (transfer full) */
GdkTexture *rw_texture_new (const RwImage *image);

/* (transfer full) (nullable): the picture of @entity (nullable), as seen from @mod. */
RwImage *rw_entity_dup_picture (RwEntity *entity, RwMod *mod);
/* Shows @paintable, or hides @image for NULL. It does nothing if that shows already. */
void rw_image_show (GtkImage *image, GdkPaintable *paintable);

/* For a list of matches below an entry, once it is filled: selects the first row, and keeps the
 * focus out of all of them. */
void rw_list_box_follow_entry (GtkListBox *list);
/* Moves the selection for Up and Down, while the focus stays in an entry. Returns whether it did.
 */
gboolean rw_list_box_follow_key (GtkListBox *list, guint key);
/* Scrolls to @widget once it has been laid out. */
void rw_scroll_into_view (GtkWidget *widget);
/* Gives the #GtkStringList of @drop_down these @labels, unless it has them already. */
void rw_drop_down_set_labels (GtkDropDown *drop_down, const char *const *labels);
