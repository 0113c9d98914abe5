/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-field-row.h"
#include "app/inspector/rw-editor-private.h"
#include "app/problems/rw-finding-list.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>

struct _RwFieldRow
{
  GtkListBoxRow parent_instance;

  RwEditor *editor;
  GtkWidget *reset;
  GtkWidget *base;
  GtkWidget *error;
  RwFindingList *problems;
};

G_DEFINE_FINAL_TYPE (RwFieldRow, rw_field_row, GTK_TYPE_LIST_BOX_ROW)

static void
rw_field_row_class_init (RwFieldRowClass *klass)
{
}

static void
rw_field_row_init (RwFieldRow *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "field-row");
}

static void
reset_cb (RwFieldRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  rw_editor_submit (self->editor, NULL);
}

static GtkWidget *
append_hidden (GtkWidget *box, GtkWidget *child)
{
  gtk_widget_set_visible (child, FALSE);
  gtk_box_append (GTK_BOX (box), child);
  return child;
}

RwFieldRow *
rw_field_row_new (RwSession *session, const RwField *field, gboolean compact)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6), *line = rw_caption_box_new ();
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  RwFieldRow *self = g_object_new (RW_TYPE_FIELD_ROW, "child", box, "activatable", FALSE,
                                   "focusable", FALSE, NULL);
  GtkWidget *label = rw_label_new (field->label, NULL);

  self->editor = compact ? rw_editor_new_compact (session, field) : rw_editor_new (session, field);
  gtk_box_append (GTK_BOX (words), label);
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (GTK_BOX (box), line);

  if (compact)
    gtk_widget_set_tooltip_text (label, field->help);
  else if (field->help != NULL)
    {
      GtkWidget *help = rw_label_new (field->help, "help");

      /* A form is no wider for its help. */
      gtk_label_set_max_width_chars (GTK_LABEL (help), 12);
      gtk_box_append (GTK_BOX (words), help);
    }

  if (field->optional && !compact)
    {
      g_autofree char *tooltip = g_strdup_printf (_ ("Leave “%s” Out"), field->label);

      self->reset = append_hidden (line, rw_icon_button_new ("edit-clear-symbolic", tooltip));
      gtk_widget_add_css_class (self->reset, "reset");
      g_signal_connect_swapped (self->reset, "clicked", G_CALLBACK (reset_cb), self);
    }

  gtk_widget_set_hexpand (GTK_WIDGET (self->editor), FALSE);
  rw_set_accessible_name (self, field->label);
  gtk_widget_set_valign (GTK_WIDGET (self->editor), GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (rw_editor_is_wide (self->editor) ? box : line),
                  GTK_WIDGET (self->editor));

  self->base = append_hidden (box, rw_label_new (NULL, "overridden"));
  self->error = append_hidden (box, rw_label_new (NULL, "error"));
  self->problems = rw_finding_list_new (session);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->problems));
  return self;
}

RwEditor *
rw_field_row_get_editor (RwFieldRow *self)
{
  return self->editor;
}

void
rw_field_row_set_error (RwFieldRow *self, const char *message)
{
  gtk_label_set_text (GTK_LABEL (self->error), message != NULL ? message : "");
  gtk_widget_set_visible (self->error, message != NULL);
}

static void
show_problems (RwFieldRow *self, GPtrArray *findings)
{
  const char *id = rw_editor_get_field (self->editor)->id;
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  int worst = -1;

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      g_autofree char *field = rw_finding_dup_field (finding);

      if (g_strcmp0 (field, id) != 0)
        continue;
      g_ptr_array_add (own, finding);
      worst = MAX (worst, (int) rw_finding_get_severity (finding));
    }

  if (rw_finding_list_set_findings (self->problems, own))
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  rw_set_css_class (self, "has-error", worst == RW_SEVERITY_ERROR);
  rw_set_css_class (self, "has-warning", worst == RW_SEVERITY_WARNING);
}

static void
show_base (RwFieldRow *self, const RwValue *value, RwEntity *base)
{
  const RwValue *old =
      base != NULL ? rw_entity_get_value (base, rw_editor_get_field (self->editor)->id) : NULL;
  gboolean differs = base != NULL && !rw_value_equal (value, old);

  if (differs)
    {
      g_autofree char *was = old != NULL ? rw_value_describe (old) : g_strdup (_ ("not set"));
      g_autofree char *text =
          g_strdup_printf (_ ("In %s: %s"), rw_mod_get_name (rw_entity_get_mod (base)), was);

      gtk_label_set_text (GTK_LABEL (self->base), text);
    }
  gtk_widget_set_visible (self->base, differs);
}

void
rw_field_row_bind (RwFieldRow *self, RwEntity *entity, const RwValue *record, RwEntity *base,
                   GPtrArray *findings)
{
  const RwField *field = rw_editor_get_field (self->editor);
  const RwValue *value = rw_value_get (record, field->id);
  gboolean writable =
      entity == NULL
      || rw_entity_get_mod (entity) == rw_session_get_mod (rw_editor_get_session (self->editor));
  /* Chips lead elsewhere and have their own way to remove, so they stay alive and need no reset. */
  gboolean is_chips = G_OBJECT_TYPE (self->editor) == rw_chips_editor_get_type ();

  rw_editor_bind (self->editor, entity, field->id, value);
  rw_set_sensitive (self->editor, writable || is_chips);
  if (self->reset != NULL)
    gtk_widget_set_visible (self->reset,
                            writable && value != NULL && field->type != RW_FIELD_REFERENCE
                                && !(entity != NULL && field == rw_entity_get_kind (entity)->key));
  show_base (self, value, base);
  show_problems (self, findings);
}
