/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"

typedef struct
{
  RwEditor parent_instance;

  GtkDropDown *drop_down;
  /* The choices' labels and, while the value is none of them, that value. */
  GtkStringList *labels;
} RwChoiceEditor;

static void
update (RwEditor *editor, const RwValue *value)
{
  RwChoiceEditor *self = (RwChoiceEditor *) editor;
  const RwField *field = rw_editor_get_field (editor);
  const RwValue *effective = rw_editor_get_effective (editor);
  const RwChoice *choice = effective != NULL ? rw_field_find_choice (field, effective->text) : NULL;
  const char *other[] = { effective != NULL             ? effective->text
                          : rw_editor_is_mixed (editor) ? _ ("Mixed")
                                                        : _ ("Not set"),
                          NULL };

  if (choice == NULL
      && g_strcmp0 (gtk_string_list_get_string (self->labels, field->n_choices), other[0]) != 0)
    gtk_string_list_splice (
        self->labels, field->n_choices,
        g_list_model_get_n_items (G_LIST_MODEL (self->labels)) - field->n_choices, other);
  gtk_drop_down_set_selected (self->drop_down, choice != NULL ? (guint) (choice - field->choices)
                                                              : field->n_choices);
}

static void
selected_cb (RwChoiceEditor *self)
{
  const RwField *field = rw_editor_get_field (RW_EDITOR (self));
  guint index = gtk_drop_down_get_selected (self->drop_down);

  if (index < field->n_choices)
    rw_editor_submit_text (RW_EDITOR (self), field->choices[index].value);
}

/* The button's label may be cut short, and the list's may not. */
static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item, gpointer shorten)
{
  GtkWidget *label = shorten != NULL ? rw_line_label_new (NULL, NULL)
                                     : g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  GtkExpression *text = gtk_property_expression_new (
      GTK_TYPE_STRING_OBJECT, gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
      "string");

  if (shorten != NULL)
    g_object_set (label, "width-chars", 6, "max-width-chars", 32, NULL);
  gtk_expression_bind (text, label, "label", item);
  gtk_list_item_set_child (item, label);
}

static GtkWidget *
build (RwChoiceEditor *self, const RwField *field)
{
  g_autoptr (GtkListItemFactory) button_factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) list_factory = gtk_signal_list_item_factory_new ();

  self->labels = gtk_string_list_new (NULL);
  for (guint i = 0; i < field->n_choices; i++)
    gtk_string_list_append (self->labels, field->choices[i].label);

  g_signal_connect (button_factory, "setup", G_CALLBACK (setup_cb), self);
  g_signal_connect (list_factory, "setup", G_CALLBACK (setup_cb), NULL);
  self->drop_down = g_object_new (GTK_TYPE_DROP_DOWN, "list-factory", list_factory, "factory",
                                  button_factory, "model", self->labels, NULL);
  g_object_unref (self->labels);

  rw_set_accessible_name (self->drop_down, field->label);
  g_signal_connect_swapped (self->drop_down, "notify::selected", G_CALLBACK (selected_cb), self);
  return GTK_WIDGET (self->drop_down);
}

RW_DEFINE_EDITOR (RwChoiceEditor, rw_choice_editor, editor_class->wide = FALSE)
