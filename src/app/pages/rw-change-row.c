/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/rw-change-row.h"

#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include "features/comparison/rw-diff-format.h"
#include "io/rw-terminal.h"
#include "model/rw-game.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define PICTURE_SIZE 24
#define MAX_ITEMS 12
/* A longer value is cut short, since the form has all of it. */
#define MAX_CHARACTERS 160

RwEntity *
rw_change_find_entity (const RwChange *change, RwMod *mod)
{
  return change->name != NULL && change->type != RW_CHANGE_REMOVED
             ? rw_mod_find (mod, change->kind, change->name, NULL)
             : NULL;
}

/* Takes @markup. */
static void
append_line (GtkBox *box, char *markup, const char *css_class)
{
  GtkWidget *label = rw_label_new (NULL, css_class);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_box_append (box, label);
  g_free (markup);
}

static void
append_items (GtkBox *box, const RwFieldChange *field, gboolean added)
{
  const GPtrArray *items = added ? field->added : field->removed;

  for (guint i = 0; i < MIN (items->len, MAX_ITEMS); i++)
    {
      g_autofree char *item = rw_dup_shortened (items->pdata[i], MAX_CHARACTERS);

      append_line (box,
                   g_markup_printf_escaped ("%s: %s %s", field->label, added ? "+" : "−", item),
                   added ? "success" : "error");
    }
  if (items->len > MAX_ITEMS)
    {
      g_autofree char *rest = rw_words_describe_rest (items->len - MAX_ITEMS);

      gtk_box_append (box, rw_label_new (rest, "dim-label"));
    }
}

static void
append_field (GtkBox *box, const RwFieldChange *field)
{
  if (field->added->len + field->removed->len > 0)
    {
      append_items (box, field, TRUE);
      append_items (box, field, FALSE);
      return;
    }

  g_autofree char *before = rw_dup_shortened (rw_diff_show_value (field->old_text), MAX_CHARACTERS);
  g_autofree char *after = rw_dup_shortened (rw_diff_show_value (field->new_text), MAX_CHARACTERS);

  append_line (box, g_markup_printf_escaped ("%s: %s → <b>%s</b>", field->label, before, after),
               field->is_spelling ? "dim-label" : NULL);
}

static void
append_title (GtkBox *box, const RwChange *change, gboolean is_link)
{
  const char *const verbs[] = { [RW_CHANGE_ADDED] = _ ("Added"),
                                [RW_CHANGE_REMOVED] = _ ("Removed"),
                                [RW_CHANGE_RENAMED] = _ ("Renamed") };
  static const char *const styles[] = { "success", "error", "dim-label" };
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 9, "height-request", PICTURE_SIZE, NULL);
  g_autofree char *renamed = change->old_name != NULL
                                 ? g_strdup_printf ("%s → %s", change->old_name, change->title)
                                 : NULL;
  GtkWidget *title = rw_line_label_new (renamed != NULL         ? renamed
                                        : change->title != NULL ? change->title
                                                                : _ ("New order"),
                                        "heading");

  rw_set_css_class (title, "accent", is_link);
  gtk_box_append (line, title);
  gtk_widget_set_hexpand (title, FALSE);
  if (change->type < G_N_ELEMENTS (verbs))
    {
      GtkWidget *verb = gtk_label_new (verbs[change->type]);

      gtk_widget_add_css_class (verb, styles[change->type]);
      gtk_box_append (line, verb);
    }
  gtk_box_append (box, GTK_WIDGET (line));
}

GtkWidget *
rw_change_row_new (const RwChange *change, RwMod *mod)
{
  RwEntity *entity = rw_change_find_entity (change, mod);
  GtkBox *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 9, "margin-top", 4, "margin-bottom", 4, NULL);
  GtkBox *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  GtkImage *picture =
      g_object_new (GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, "valign", GTK_ALIGN_START,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  /* A row without a picture keeps its room, so that the names line up. */
  gtk_image_set_from_paintable (picture, rw_entity_get_icon (entity, mod));
  gtk_widget_set_visible (GTK_WIDGET (picture), rw_mod_get_game (mod)->art.dup_picture != NULL);

  append_title (lines, change, entity != NULL);
  if (change->summary != NULL)
    gtk_box_append (lines, rw_label_new (change->summary, "dim-label"));
  for (guint i = 0; i < change->fields->len; i++)
    append_field (lines, change->fields->pdata[i]);

  gtk_box_append (row, GTK_WIDGET (picture));
  gtk_box_append (row, GTK_WIDGET (lines));
  if (entity != NULL)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (row), "pointer");
  return GTK_WIDGET (row);
}

GtkWidget *
rw_change_heading_new (const char *title)
{
  GtkWidget *label = rw_line_label_new (title, "title-4");

  gtk_widget_set_margin_top (label, 12);
  return label;
}
