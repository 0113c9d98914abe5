/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A reference, or a list of references or short texts, as chips. */

#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-row-pool.h"
#include "model/rw-value-text.h"

/* A longer list is edited on the Files page. */
#define MAX_CHIPS 400

typedef struct
{
  RwEditor parent_instance;

  GtkWidget *box;
  RwRowPool *chips;
  GtkWidget *rest;
  GtkWidget *add;
  const RwField *item;
  gboolean is_list;
  /* The item that the open picker replaces; the list's length appends. */
  guint replacing;
} RwChipsEditor;

static RwMod *
get_mod (RwChipsEditor *self)
{
  return rw_session_get_mod (rw_editor_get_session (RW_EDITOR (self)));
}

static guint
count_items (RwChipsEditor *self)
{
  const RwValue *value = rw_editor_get_effective (RW_EDITOR (self));

  if (value == NULL)
    return 0;
  /* A reference that is required, and yet to be chosen, is an empty text. */
  return value->type == RW_VALUE_LIST ? value->n_children : *value->text != '\0';
}

static const RwValue *
get_item (RwChipsEditor *self, guint index)
{
  const RwValue *value = rw_editor_get_effective (RW_EDITOR (self));

  return value->type == RW_VALUE_LIST ? value->children[index] : value;
}

static RwEntity *
get_target (RwChipsEditor *self, const RwValue *item)
{
  return self->item->type == RW_FIELD_REFERENCE
                 && rw_field_find_choice (self->item, item->text) == NULL
             ? rw_mod_lookup (get_mod (self), self->item->targets, item->text)
             : NULL;
}

/* Puts @item, which it takes, at @index, or removes what is there for NULL. */
static void
put (RwChipsEditor *self, guint index, RwValue *item)
{
  RwValue *value = item;

  if (self->is_list)
    {
      value = rw_editor_dup_container (RW_EDITOR (self));
      index = MIN (index, value->n_children);
      if (index < value->n_children)
        rw_value_remove (value, index);
      if (item != NULL)
        rw_value_insert (value, index, item);
    }
  rw_editor_submit (RW_EDITOR (self), value);
}

static void
picked (gpointer data, const char *text)
{
  RwChipsEditor *self = data;
  g_autoptr (GError) error = NULL;
  RwValue *item = rw_value_parse (self->item, text, &error);

  if (item != NULL)
    put (self, self->replacing, item);
  else
    rw_session_show_toast (rw_editor_get_session (data), "%s", error->message);
}

static void
open_picker (RwChipsEditor *self, guint index)
{
  RwEditor *editor = RW_EDITOR (self);
  gboolean rewords = self->is_list && index < count_items (self);

  self->replacing = index;
  rw_picker_open (
      self->add, rw_editor_get_session (editor), self->item,
      self->is_list && rw_editor_get_entity (editor) != NULL ? rw_editor_get_value (editor) : NULL,
      rewords ? get_item (self, index)->text : NULL, picked, self);
}

static void
add_cb (RwChipsEditor *self)
{
  open_picker (self, count_items (self));
}

static void
chip_cb (RwChipsEditor *self, GtkWidget *button)
{
  guint index;

  if (!rw_row_pool_find (self->chips, button, &index))
    return;

  RwEntity *target = get_target (self, get_item (self, index));
  if (target != NULL)
    rw_session_show_entity (rw_editor_get_session (RW_EDITOR (self)), target, NULL);
  else if (gtk_widget_get_visible (self->add))
    open_picker (self, index);
}

static void
remove_cb (RwChipsEditor *self, GtkWidget *button)
{
  guint index;

  if (!rw_row_pool_find (self->chips, button, &index))
    return;

  gtk_widget_grab_focus (self->add);
  put (self, index, NULL);
}

static gboolean
key_pressed_cb (RwChipsEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  int by = rw_editor_read_move_key (key, modifiers);
  guint index;

  if (!self->is_list || !gtk_widget_get_visible (self->add)
      || !rw_row_pool_find (self->chips, gtk_widget_get_focus_child (self->box), &index))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Delete)
    put (self, index, NULL);
  else if (by == 0)
    return GDK_EVENT_PROPAGATE;
  else if (rw_editor_move_item (RW_EDITOR (self), index, by)
           && index + by < rw_row_pool_get_length (self->chips))
    rw_focus_into (rw_row_pool_get (self->chips, index + by));
  return GDK_EVENT_STOP;
}

/* A chip is a button with a picture and a label, and a cross that removes it. */
static GtkWidget *
create_chip (gpointer data, guint index)
{
  RwChipsEditor *self = data;
  GtkWidget *chip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = rw_line_label_new (NULL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);
  GtkWidget *cross = rw_icon_button_new ("window-close-symbolic", "");

  gtk_label_set_max_width_chars (GTK_LABEL (label), self->is_list ? 40 : 16);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_IMAGE, "pixel-size", 22, NULL));
  gtk_box_append (GTK_BOX (content), label);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (chip_cb), self);

  /* In a list the Delete key does the same, so the cross need not be a stop for Tab. */
  gtk_widget_set_focusable (cross, !self->is_list);
  g_signal_connect_swapped (cross, "clicked", G_CALLBACK (remove_cb), self);

  gtk_widget_add_css_class (chip, "chip");
  gtk_box_append (GTK_BOX (chip), button);
  gtk_box_append (GTK_BOX (chip), cross);
  gtk_widget_insert_before (chip, self->box, self->rest);
  return chip;
}

static void
bind_chip (RwChipsEditor *self, guint index, gboolean removable)
{
  const RwValue *item = get_item (self, index);
  const RwChoice *choice = rw_field_find_choice (self->item, item->text);
  RwEntity *target = get_target (self, item);
  gboolean dangles = item->type == RW_VALUE_INVALID
                     || (target == NULL && choice == NULL && self->item->targets != 0);
  g_autofree char *title = target != NULL ? rw_entity_dup_title (target)
                                          : g_strdup (choice != NULL ? choice->label : item->text);
  g_autofree char *tooltip =
      target != NULL
          ? g_strdup_printf (_ ("Go to %s “%s”"), rw_entity_get_kind (target)->singular, title)
          : g_strdup (_ ("Change"));
  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), title);
  GtkWidget *chip = rw_row_pool_get (self->chips, index);
  GtkWidget *button = gtk_widget_get_first_child (chip);
  GtkWidget *cross = gtk_widget_get_last_child (chip);
  GtkWidget *picture = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  GtkLabel *label = GTK_LABEL (gtk_widget_get_next_sibling (picture));

  rw_picture_show (GTK_IMAGE (picture), get_mod (self), target);
  gtk_label_set_text (label, title);
  gtk_label_set_width_chars (label, MIN (g_utf8_strlen (title, -1), 6));
  rw_set_tooltip (button, tooltip);
  rw_set_accessible_name (button, title);
  rw_set_tooltip (cross, remove);
  rw_set_accessible_name (cross, remove);
  gtk_widget_set_visible (cross, removable);
  rw_set_css_class (chip, "dangling", dangles);
  rw_set_css_class (chip, "link", target != NULL);
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwChipsEditor *self = (RwChipsEditor *) editor;
  RwEntity *entity = rw_editor_get_entity (editor);
  gboolean writable = entity == NULL || rw_entity_get_mod (entity) == get_mod (self);
  gboolean removable =
      writable && (self->is_list || (value != NULL && rw_editor_get_field (editor)->optional));
  guint n_items = count_items (self);
  guint n_shown = MIN (n_items, MAX_CHIPS);
  g_autofree char *rest = n_items > n_shown ? rw_describe_rest (n_items - n_shown) : NULL;
  gboolean hid_focus = rw_row_pool_set_length (self->chips, n_shown);

  for (guint i = 0; i < n_shown; i++)
    bind_chip (self, i, removable);
  g_object_set (self->rest, "label", rest, "visible", rest != NULL, NULL);

  if (!self->is_list && n_items > 0)
    gtk_button_set_icon_name (GTK_BUTTON (self->add), "pan-down-symbolic");
  else
    gtk_button_set_label (GTK_BUTTON (self->add), self->is_list ? _ ("Add…") : _ ("Choose…"));
  gtk_widget_set_visible (self->add, writable);

  g_autofree char *name = g_strdup_printf (self->is_list ? _ ("Add to %s") : _ ("Choose %s"),
                                           rw_editor_get_field (editor)->label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->add), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  rw_set_accessible_name (self->add, name);
  if (hid_focus)
    gtk_widget_grab_focus (self->add);
}

static GtkWidget *
build (RwChipsEditor *self, const RwField *field)
{
  self->is_list = field->type == RW_FIELD_LIST;
  self->item = self->is_list ? field->item : field;
  self->box = self->is_list ? rw_wrap_box_new () : gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  self->chips = rw_row_pool_new (self, create_chip);
  self->rest = rw_line_label_new (NULL, "help");
  self->add = gtk_button_new ();
  gtk_widget_add_css_class (self->add, "chip-add");
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (add_cb), self);
  gtk_box_append (GTK_BOX (self->box), self->rest);
  gtk_box_append (GTK_BOX (self->box), self->add);
  rw_add_key_handler (self->box, G_CALLBACK (key_pressed_cb), self);
  return self->box;
}

RW_DEFINE_EDITOR (RwChipsEditor, rw_chips_editor, editor_class->wide = FALSE)
