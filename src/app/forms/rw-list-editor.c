/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list or a map whose items each need an editor of their own. */

#include "app/forms/rw-editor-type.h"
#include "app/forms/rw-picker.h"

/* A longer list is edited on the Files page. */
#define MAX_ITEMS 200

typedef struct
{
  RwEditor parent_instance;

  /* A line for each item, which keeps its editor while the values change. */
  GtkWidget *lines;
  GtkWidget *rest;
  GtkWidget *add;
} RwListEditor;

static gboolean
is_map (RwListEditor *self)
{
  return rw_editor_get_field (RW_EDITOR (self))->type == RW_FIELD_MAP;
}

static guint
get_index (GtkWidget *button)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (gtk_widget_get_parent (button)), "index"));
}

static RwEditor *
get_editor (GtkWidget *line)
{
  return g_object_get_data (G_OBJECT (line), "editor");
}

static void
commit (RwEditor *editor)
{
  GtkWidget *line = gtk_widget_get_focus_child (((RwListEditor *) editor)->lines);

  if (line != NULL)
    rw_editor_commit (get_editor (line));
}

static void
remove_cb (GtkWidget *button, RwListEditor *self)
{
  RwValue *value = rw_editor_dup_container (RW_EDITOR (self));
  guint index = get_index (button);

  gtk_widget_grab_focus (self->add);
  if (index < value->n_children)
    rw_value_remove (value, index);
  rw_editor_submit (RW_EDITOR (self), value);
}

static void
move_line (RwListEditor *self, GtkWidget *line, int by)
{
  guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (line), "index"));

  commit (RW_EDITOR (self));
  if (!rw_editor_move_item (RW_EDITOR (self), index, by))
    return;

  /* The lines stay where they are, so the focus has to follow the value. */
  GtkWidget *other =
      by < 0 ? gtk_widget_get_prev_sibling (line) : gtk_widget_get_next_sibling (line);
  if (other != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (get_editor (other)));
}

static void
raise_cb (GtkWidget *button, RwListEditor *self)
{
  move_line (self, gtk_widget_get_parent (button), -1);
}

static gboolean
key_pressed_cb (RwListEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  g_autoptr (GtkWidget) line = NULL;
  int by = rw_editor_read_move_key (key, modifiers);

  if (by == 0 || !g_set_object (&line, gtk_widget_get_focus_child (self->lines)))
    return GDK_EVENT_PROPAGATE;
  move_line (self, line, by);
  return GDK_EVENT_STOP;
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
append_line (RwListEditor *self, guint index)
{
  const RwField *item = rw_editor_get_field (RW_EDITOR (self))->item;
  GtkWidget *editor = GTK_WIDGET (rw_editor_new (rw_editor_get_workspace (RW_EDITOR (self)), item));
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

  g_object_set_data (G_OBJECT (line), "index", GUINT_TO_POINTER (index));
  g_object_set_data (G_OBJECT (line), "editor", editor);
  gtk_box_append (GTK_BOX (self->lines), line);
  gtk_widget_set_visible (self->lines, TRUE);
  return line;
}

static void
bind_line (RwListEditor *self, GtkWidget *line, guint index, const RwValue *item)
{
  g_autofree char *key =
      item != NULL && item->key != NULL ? g_strdup (item->key) : g_strdup_printf ("%u", index);

  if (is_map (self))
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (line)), key);
  rw_editor_bind_child (RW_EDITOR (self), get_editor (line), key, item);
}

static void
show_rest (RwListEditor *self, guint n_hidden)
{
  g_autofree char *text = rw_describe_rest (n_hidden);

  gtk_label_set_text (GTK_LABEL (self->rest), text);
  gtk_widget_set_visible (self->rest, n_hidden > 0);
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwListEditor *self = (RwListEditor *) editor;
  guint n_items = value != NULL ? MIN (value->n_children, MAX_ITEMS) : 0;
  GtkWidget *line = gtk_widget_get_first_child (self->lines);

  for (guint i = 0; i < n_items; i++)
    {
      if (line == NULL)
        line = append_line (self, i);
      bind_line (self, line, i, value->children[i]);
      line = gtk_widget_get_next_sibling (line);
    }

  /* An item that the user is still typing is not in the value yet. */
  if (line != NULL && line == gtk_widget_get_focus_child (self->lines)
      && rw_editor_get_value (get_editor (line)) == NULL
      && rw_editor_get_entity (get_editor (line)) == rw_editor_get_entity (editor))
    line = gtk_widget_get_next_sibling (line);
  for (GtkWidget *next; line != NULL; line = next)
    {
      next = gtk_widget_get_next_sibling (line);
      if (line == gtk_widget_get_focus_child (self->lines))
        gtk_widget_grab_focus (self->add);
      gtk_box_remove (GTK_BOX (self->lines), line);
    }
  gtk_widget_set_visible (self->lines, gtk_widget_get_first_child (self->lines) != NULL);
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
      rw_picker_open (self->add, rw_editor_get_workspace (editor), field->key,
                      rw_editor_get_value (editor), NULL, key_picked, self);
      return;
    }

  /* A text joins the list once it has been typed. */
  if (field->item->type == RW_FIELD_TEXT)
    {
      update (editor, rw_editor_get_value (editor));
      bind_line (self, append_line (self, index), index, NULL);
    }
  else
    {
      rw_value_append (value, rw_value_new_default (field->item));
      rw_editor_submit (editor, g_steal_pointer (&value));
    }
  if (gtk_widget_get_last_child (self->lines) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (get_editor (gtk_widget_get_last_child (self->lines))));
}

static GtkWidget *
build (RwListEditor *self, const RwField *field)
{
  g_autofree char *name = g_strdup_printf (_ ("Add to %s"), field->label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  rw_add_key_handler (self->lines, G_CALLBACK (key_pressed_cb), self);
  self->rest = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->rest, "help");
  self->add = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ ("Add…")), "halign",
                            GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (self->add, "chip-add");
  rw_set_accessible_name (self->add, name);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (add_cb), self);
  gtk_box_append (GTK_BOX (box), self->lines);
  gtk_box_append (GTK_BOX (box), self->rest);
  gtk_box_append (GTK_BOX (box), self->add);
  return box;
}

RW_DEFINE_EDITOR (RwListEditor, rw_list_editor,
                  (editor_class->commit = commit, editor_class->wide = TRUE))
