/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list or a map whose items each need an editor of their own. */

#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-row-pool.h"

/* A longer list is edited on the Files page. */
#define MAX_ITEMS 200

typedef struct
{
  RwEditor parent_instance;

  /* A line for each item, which keeps its editor while the values change. */
  GtkWidget *box;
  RwRowPool *lines;
  GtkWidget *rest;
  GtkWidget *add;
} RwListEditor;

static gboolean
is_map (RwListEditor *self)
{
  return rw_editor_get_field (RW_EDITOR (self))->type == RW_FIELD_MAP;
}

static RwEditor *
get_editor (RwListEditor *self, guint index)
{
  GtkWidget *first = gtk_widget_get_first_child (rw_row_pool_get (self->lines, index));

  return RW_EDITOR (is_map (self) ? gtk_widget_get_next_sibling (first) : first);
}

static void
focus_line (RwListEditor *self, guint index)
{
  if (index < rw_row_pool_get_length (self->lines))
    gtk_widget_grab_focus (GTK_WIDGET (get_editor (self, index)));
}

static void
remove_cb (GtkWidget *button, RwListEditor *self)
{
  guint index;

  if (!rw_row_pool_find (self->lines, button, &index))
    return;

  RwValue *value = rw_editor_dup_container (RW_EDITOR (self));

  gtk_widget_grab_focus (self->add);
  if (index < value->n_children)
    rw_value_remove (value, index);
  rw_editor_submit (RW_EDITOR (self), value);
}

/* Moves the line that holds @widget (nullable), and returns whether there is one. */
static gboolean
move_line (RwListEditor *self, GtkWidget *widget, int by)
{
  guint index;

  if (!rw_row_pool_find (self->lines, widget, &index))
    return FALSE;

  /* The lines stay where they are, so the focus has to follow the value. */
  rw_editor_commit (RW_EDITOR (self));
  if (rw_editor_move_item (RW_EDITOR (self), index, by))
    focus_line (self, index + by);
  return TRUE;
}

static void
raise_cb (GtkWidget *button, RwListEditor *self)
{
  move_line (self, button, -1);
}

static gboolean
key_pressed_cb (RwListEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  int by = rw_editor_read_move_key (key, modifiers);

  return by != 0 && move_line (self, gtk_widget_get_focus_child (self->box), by);
}

static void
add_button (RwListEditor *self, GtkWidget *line, const char *icon_name, const char *tooltip,
            GCallback clicked, gboolean sensitive)
{
  GtkWidget *button = rw_icon_button_new (icon_name, tooltip);

  gtk_widget_add_css_class (button, "stepper");
  gtk_widget_set_valign (button, GTK_ALIGN_START);
  gtk_widget_set_sensitive (button, sensitive);
  g_signal_connect (button, "clicked", clicked, self);
  gtk_box_append (GTK_BOX (line), button);
}

static GtkWidget *
create_line (gpointer data, guint index)
{
  RwListEditor *self = data;
  const RwField *item = rw_editor_get_field (RW_EDITOR (self))->item;
  GtkWidget *editor = GTK_WIDGET (rw_editor_new (rw_editor_get_session (RW_EDITOR (self)), item));
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  gboolean fills = !is_map (self) || rw_editor_is_wide (RW_EDITOR (editor));

  if (is_map (self))
    gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                                  "hexpand", !fills, "margin-end", 6, NULL));
  gtk_widget_set_hexpand (editor, fills);
  rw_set_css_class (editor, "nested", item->type == RW_FIELD_RECORD);
  gtk_box_append (GTK_BOX (line), editor);
  if (!is_map (self))
    add_button (self, line, "go-up-symbolic", _ ("Move Up"), G_CALLBACK (raise_cb), index > 0);
  add_button (self, line, "user-trash-symbolic", _ ("Remove"), G_CALLBACK (remove_cb), TRUE);

  gtk_box_append (GTK_BOX (self->box), line);
  return line;
}

static void
bind_line (RwListEditor *self, guint index, const RwValue *item)
{
  GtkWidget *line = rw_row_pool_get (self->lines, index);
  g_autofree char *key =
      item != NULL && item->key != NULL ? g_strdup (item->key) : g_strdup_printf ("%u", index);

  if (is_map (self))
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (line)), key);
  rw_editor_bind_child (RW_EDITOR (self), get_editor (self, index), key, item);
}

static void
show_rest (RwListEditor *self, guint n_hidden)
{
  g_autofree char *text = rw_describe_rest (n_hidden);

  gtk_label_set_text (GTK_LABEL (self->rest), text);
  gtk_widget_set_visible (self->rest, n_hidden > 0);
  gtk_widget_set_visible (self->add, n_hidden == 0);
}

static void
show_lines (RwListEditor *self, guint count)
{
  /* A hidden line must not keep a draft. */
  for (guint i = count; i < rw_row_pool_get_length (self->lines); i++)
    rw_editor_bind (get_editor (self, i), NULL, NULL, NULL);
  if (rw_row_pool_set_length (self->lines, count))
    gtk_widget_grab_focus (self->add);
  gtk_widget_set_visible (self->box, count > 0);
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
  guint n_items = value != NULL ? MIN (value->n_children, MAX_ITEMS) : 0;

  show_lines (self, n_items + is_being_added (self, n_items));
  for (guint i = 0; i < n_items; i++)
    bind_line (self, i, value->children[i]);
  show_rest (self, value != NULL ? value->n_children - n_items : 0);
}

static void
key_picked (gpointer editor, const char *key)
{
  const RwField *item = rw_editor_get_field (editor)->item;
  RwValue *value = rw_editor_dup_container (editor);

  /* Some games drop an entry that is 0. */
  if (rw_value_get (value, key) == NULL)
    rw_value_set_entry (value, key,
                        item->numeric && item->default_value == NULL ? rw_value_new_integer (1)
                                                                     : rw_value_new_default (item));
  rw_editor_submit (editor, value);
}

static void
add_cb (RwListEditor *self)
{
  RwEditor *editor = RW_EDITOR (self);
  const RwField *field = rw_editor_get_field (editor);
  g_autoptr (RwValue) value = rw_editor_dup_container (editor);
  guint index = value->n_children;

  if (is_map (self))
    {
      rw_picker_open (self->add, rw_editor_get_session (editor), field->key,
                      rw_editor_get_value (editor), NULL, key_picked, self);
      return;
    }

  /* A text joins the list once it has been typed. */
  if (field->item->type == RW_FIELD_TEXT)
    {
      show_lines (self, index + 1);
      bind_line (self, index, NULL);
    }
  else
    {
      rw_value_append (value, rw_value_new_default (field->item));
      rw_editor_submit (editor, g_steal_pointer (&value));
    }
  focus_line (self, index);
}

static GtkWidget *
build (RwListEditor *self, const RwField *field)
{
  g_autofree char *name = g_strdup_printf (_ ("Add to %s"), field->label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->lines = rw_row_pool_new (self, create_line);
  rw_add_key_handler (self->box, G_CALLBACK (key_pressed_cb), self);
  self->rest = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->rest, "help");
  self->add = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ ("Add…")), "halign",
                            GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (self->add, "chip-add");
  rw_set_accessible_name (self->add, name);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (add_cb), self);
  gtk_box_append (GTK_BOX (box), self->box);
  gtk_box_append (GTK_BOX (box), self->rest);
  gtk_box_append (GTK_BOX (box), self->add);
  return box;
}

RW_DEFINE_EDITOR (RwListEditor, rw_list_editor, editor_class->wide = TRUE)
