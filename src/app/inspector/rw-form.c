/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-editor-private.h"
#include "app/inspector/rw-field-row.h"
#include "app/widgets/rw-widgets.h"

struct _RwForm
{
  GtkBox parent_instance;

  RwSession *session;
  GPtrArray *rows;
  /* One of these is set: the entity that it edits, or the record that it holds. */
  RwEntity *entity;
  RwValue *record;
};

G_DEFINE_FINAL_TYPE (RwForm, rw_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
refresh (RwForm *self)
{
  RwEntity *entity = self->entity;

  if (entity != NULL ? rw_entity_get_mod (entity) == NULL : self->record == NULL)
    return;

  g_autoptr (GPtrArray) findings = entity != NULL ? rw_entity_list_findings (entity) : NULL;
  RwEntity *base =
      entity != NULL ? rw_mod_get_overridden (rw_session_get_mod (self->session), entity) : NULL;

  for (GtkWidget *group = gtk_widget_get_first_child (GTK_WIDGET (self)); group != NULL;
       group = gtk_widget_get_next_sibling (group))
    {
      GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_last_child (group));
      gboolean any = FALSE;
      GtkListBoxRow *row;

      for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
        {
          gboolean applies =
              entity == NULL
              || rw_entity_has_field (
                  entity, rw_editor_get_field (rw_field_row_get_editor (RW_FIELD_ROW (row))));

          if (applies)
            rw_field_row_bind (RW_FIELD_ROW (row), entity, rw_form_get_record (self), base,
                               findings);
          gtk_widget_set_visible (GTK_WIDGET (row), applies);
          any = any || applies;
        }
      gtk_widget_set_visible (group, any);
    }
}

static void
rw_form_finalize (GObject *object)
{
  RwForm *self = RW_FORM (object);

  g_ptr_array_unref (self->rows);
  g_clear_object (&self->entity);
  g_clear_object (&self->session);
  rw_value_free (self->record);

  G_OBJECT_CLASS (rw_form_parent_class)->finalize (object);
}

static void
rw_form_class_init (RwFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_form_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_form_init (RwForm *self)
{
  self->rows = g_ptr_array_new ();
}

static GtkWidget *
add_group (RwForm *self, const char *title)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6), *list = rw_boxed_list_new ();

  if (title != NULL)
    gtk_box_append (GTK_BOX (group), rw_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (group), list);
  gtk_box_append (GTK_BOX (self), group);
  return list;
}

static RwForm *
form_new (RwSession *session, const RwField *record, gboolean compact)
{
  RwForm *self = g_object_new (RW_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                               compact ? 12 : 18, NULL);
  GtkWidget *list = NULL;

  self->session = g_object_ref (session);
  rw_set_css_class (self, "compact-form", compact);

  for (guint i = 0; i < record->n_fields; i++)
    {
      const RwField *field = record->fields[i];

      if (i == 0 || g_strcmp0 (field->group, record->fields[i - 1]->group) != 0)
        list = add_group (self, field->group);
      g_ptr_array_add (self->rows, rw_field_row_new (session, field, compact));
      gtk_list_box_append (GTK_LIST_BOX (list), g_ptr_array_index (self->rows, i));
    }
  g_signal_connect_object (session, "commit", G_CALLBACK (rw_form_commit), self, G_CONNECT_SWAPPED);
  return self;
}

RwForm *
rw_form_new (RwSession *session, const RwField *record, gboolean compact)
{
  RwForm *self = form_new (session, record, compact);

  self->record = rw_value_new_default (record);
  refresh (self);
  return self;
}

RwForm *
rw_form_new_for_kind (RwSession *session, const RwKind *kind)
{
  return form_new (session, kind->record, FALSE);
}

void
rw_form_set_entity (RwForm *self, RwEntity *entity)
{
  if (entity != self->entity && self->entity != NULL && rw_entity_get_mod (self->entity) != NULL)
    rw_form_commit (self);
  g_set_object (&self->entity, entity);
  refresh (self);
}

void
rw_form_set_record (RwForm *self, const RwValue *record)
{
  g_autoptr (RwValue) old = self->record;

  self->record = rw_value_copy (record);
  refresh (self);
}

const RwValue *
rw_form_get_record (RwForm *self)
{
  return self->entity != NULL ? rw_entity_get_record (self->entity) : self->record;
}

void
rw_form_commit (RwForm *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    rw_editor_commit (rw_field_row_get_editor (g_ptr_array_index (self->rows, i)));
}

gboolean
rw_form_edits_mod (RwForm *self)
{
  const RwSchema *schema = rw_mod_get_schema (rw_session_get_mod (self->session));

  return self->record == NULL || self->record->field == schema->settings;
}

gboolean
rw_form_submit (RwForm *self, RwEntity *entity, const char *path, const RwValue *value)
{
  if (entity != NULL)
    return rw_entity_get_mod (entity) != NULL
           && rw_session_set_value (self->session, entity, path, value);
  if (self->record == NULL || !rw_value_set_path (self->record, path, rw_value_copy (value)))
    return FALSE;

  refresh (self);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

GtkWidget *
rw_form_find_row (RwForm *self, const char *path)
{
  g_autofree char *id = g_strndup (path, strcspn (path, "."));

  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (
            rw_editor_get_field (rw_field_row_get_editor (g_ptr_array_index (self->rows, i)))->id,
            id))
      return g_ptr_array_index (self->rows, i);
  return NULL;
}

/* (nullable): the editor within @widget, such as that of a list's item, that has just this @path.
 */
static GtkWidget *
find_editor (GtkWidget *widget, const char *path)
{
  GtkWidget *found = NULL;

  if (RW_IS_EDITOR (widget) && g_strcmp0 (rw_editor_get_path (RW_EDITOR (widget)), path) == 0)
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_editor (child, path);
  return found;
}

void
rw_form_focus_field (RwForm *self, const char *path)
{
  GtkWidget *row = rw_form_find_row (self, path);

  if (row == NULL)
    return;

  GtkWidget *exact = find_editor (row, path);

  if (exact == NULL || !gtk_widget_grab_focus (exact))
    gtk_widget_grab_focus (GTK_WIDGET (rw_field_row_get_editor (RW_FIELD_ROW (row))));
}
