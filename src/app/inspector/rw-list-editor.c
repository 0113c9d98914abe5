/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list whose items each need an editor of their own. */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-reorder.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* A longer list is edited as text. */
#define MAX_ITEMS 200

typedef struct
{
  RwEditor parent_instance;

  /* A line for each item, which keeps its editor while the values change. */
  GtkWidget *box;
  RwRowPool *lines;
  GtkWidget *rest;
} RwListEditor;

static RwEditor *
get_editor (RwListEditor *self, guint index)
{
  return RW_EDITOR (gtk_widget_get_first_child (rw_row_pool_get (self->lines, index)));
}

static void
focus_line (RwListEditor *self, guint index)
{
  if (index < rw_row_pool_get_length (self->lines))
    rw_focus_into (rw_row_pool_get (self->lines, index));
}

static GtkWidget *
find_line (gpointer data, GtkWidget *widget, guint *index)
{
  RwListEditor *self = data;

  return rw_row_pool_find (self->lines, widget, index) ? rw_row_pool_get (self->lines, *index)
                                                       : NULL;
}

static void
remove_cb (RwListEditor *self, GtkWidget *widget)
{
  guint index;

  if (find_line (self, widget, &index) != NULL)
    rw_editor_splice_texts (RW_EDITOR (self), index, NULL);
}

static void
add_part_cb (RwListEditor *self, GtkWidget *button)
{
  guint index;

  if (find_line (self, button, &index) != NULL)
    RW_EDITOR_GET_CLASS (get_editor (self, index))->add (get_editor (self, index), button);
}

static void
move_line (gpointer self, guint from, guint to)
{
  gboolean had_focus = rw_holds_focus (self);

  /* The lines stay where they are, so the focus has to follow the value. */
  rw_editor_commit (self);
  if (rw_editor_move_item (self, from, to) && had_focus)
    focus_line (self, to);
}

static gboolean
key_pressed_cb (RwListEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *line = gtk_widget_get_focus_child (self->box);
  int by = rw_editor_read_move_key (key, modifiers);
  guint index;

  if (find_line (self, line, &index) == NULL)
    return GDK_EVENT_PROPAGATE;

  if (by != 0)
    move_line (self, index, index + by);
  else if (key == GDK_KEY_Delete && (modifiers & GDK_ALT_MASK))
    remove_cb (self, line);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static GtkWidget *
add_button (RwListEditor *self, GtkWidget *line, const char *icon_name, const char *name,
            GCallback clicked)
{
  GtkWidget *button = rw_small_button_new (icon_name);

  rw_name_button (button, name);
  gtk_widget_add_css_class (button, "on-hover");
  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_box_append (GTK_BOX (line), button);
  return button;
}

static GtkWidget *
create_line (gpointer data, guint index)
{
  RwListEditor *self = data;
  const RwField *item = rw_editor_get_field (RW_EDITOR (self))->item;
  RwEditor *editor = rw_editor_new (rw_editor_get_session (RW_EDITOR (self)), item);
  GtkWidget *line = rw_line_box_new ();

  gtk_widget_set_hexpand (GTK_WIDGET (editor), TRUE);
  gtk_widget_add_css_class (line, "list-line");
  rw_set_css_class (editor, "nested", item->type == RW_FIELD_RECORD);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (editor));
  if (RW_EDITOR_GET_CLASS (editor)->add != NULL)
    add_button (self, line, "list-add-symbolic", _ ("Add a Field to This Item"),
                G_CALLBACK (add_part_cb));
  /* It has a key, and so need not be a stop for Tab. */
  gtk_widget_set_focusable (
      add_button (self, line, "window-close-symbolic", _ ("Remove"), G_CALLBACK (remove_cb)),
      FALSE);
  gtk_widget_insert_before (line, self->box, self->rest);
  return line;
}

static void
bind_line (RwListEditor *self, guint index, const RwValue *item)
{
  g_autofree char *key = g_strdup_printf ("%u", index);

  rw_editor_bind_child (RW_EDITOR (self), get_editor (self, index), key, item);
}

static void
show_lines (RwListEditor *self, guint count)
{
  /* A hidden line must not keep a draft. */
  for (guint i = count; i < rw_row_pool_get_length (self->lines); i++)
    rw_editor_bind (get_editor (self, i), NULL, NULL, NULL);
  if (rw_row_pool_set_length (self->lines, count))
    rw_focus_into (gtk_widget_get_parent (GTK_WIDGET (self)));
}

/* Whether the line at @index is a new item, which joins the value once it has been typed. */
static gboolean
is_being_added (RwListEditor *self, guint index)
{
  return index < rw_row_pool_get_length (self->lines)
         && rw_holds_focus (rw_row_pool_get (self->lines, index))
         && rw_editor_get_value (get_editor (self, index)) == NULL
         && rw_editor_get_entity (get_editor (self, index))
                == rw_editor_get_entity (RW_EDITOR (self));
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwListEditor *self = (RwListEditor *) editor;
  guint count = value != NULL ? value->n_children : 0, n_shown = MIN (count, MAX_ITEMS);
  g_autofree char *rest = count > n_shown ? rw_words_describe_rest (count - n_shown) : NULL;

  show_lines (self, n_shown + is_being_added (self, n_shown));
  for (guint i = 0; i < n_shown; i++)
    bind_line (self, i, value->children[i]);
  rw_label_show (self->rest, rest);
}

static void
add (RwEditor *editor, GtkWidget *button)
{
  RwListEditor *self = (RwListEditor *) editor;
  const RwField *item = rw_editor_get_field (editor)->item;

  rw_editor_commit (editor);

  g_autoptr (RwValue) value = rw_editor_dup_container (editor);
  guint index = value->n_children;

  /* A text joins the list once it has been typed. */
  if (item->type == RW_FIELD_TEXT && index < MAX_ITEMS)
    {
      show_lines (self, index + 1);
      bind_line (self, index, NULL);
    }
  else
    {
      rw_value_append (value, rw_value_new_default (item));
      rw_editor_submit (editor, g_steal_pointer (&value));
    }
  focus_line (self, index);
}

static GtkWidget *
build (RwListEditor *self, const RwField *field)
{
  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  self->lines = rw_row_pool_new (self, create_line);
  self->rest = rw_line_label_new (NULL, "help");
  gtk_box_append (GTK_BOX (self->box), self->rest);
  rw_add_key_handler (self->box, G_CALLBACK (key_pressed_cb), self);
  rw_allow_reordering (self->box, find_line, move_line, self);
  return self->box;
}

RW_DEFINE_EDITOR (RwListEditor, rw_list_editor,
                  (editor_class->add = add, editor_class->wide = TRUE))
