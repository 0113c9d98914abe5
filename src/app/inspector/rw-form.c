/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-editor-private.h"
#include "app/inspector/rw-form-private.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-widgets.h"
#include "features/form/rw-common-record.h"
#include "features/table/rw-table-operation.h"
#include <glib/gi18n.h>
#include <string.h>

#define GROUP_SPACING 7

G_DEFINE_FINAL_TYPE (RwForm, rw_form, GTK_TYPE_BOX)

enum
{
  PROP_HINT = 1,
  PROP_HINT_IS_ERROR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

/* The hint */

static const char *
get_hint (RwForm *self)
{
  return self->error != NULL ? self->error : self->compact ? NULL : self->help;
}

static void
hint_changed (RwForm *self)
{
  if (self->hint_label != NULL)
    {
      rw_label_show (self->hint_label, get_hint (self));
      rw_set_css_class (self->hint_label, "error", self->error != NULL);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

/* (transfer full) (nullable): the help of the innermost cell around @widget that has any. */
static char *
describe_cell (RwForm *self, GtkWidget *widget)
{
  for (; widget != NULL && widget != GTK_WIDGET (self); widget = gtk_widget_get_parent (widget))
    {
      if (!RW_IS_FORM_CELL (widget) || rw_form_cell_get_help (RW_FORM_CELL (widget)) == NULL)
        continue;

      GString *text = g_string_new (rw_form_cell_get_help (RW_FORM_CELL (widget)));
      gpointer editor = rw_form_cell_get_control (RW_FORM_CELL (widget));
      const char *path = RW_IS_EDITOR (editor) ? rw_editor_get_path (editor) : NULL;

      if (path == NULL || strchr (path, '.') != NULL)
        return g_string_free (text, FALSE);

      const RwField *field = rw_editor_get_field (editor);
      const RwValue *value = rw_editor_get_value (editor);
      g_autofree char *difference = rw_form_describe_difference (self, field);
      g_autofree char *meaning =
          value != NULL && field->custom != NULL && field->custom->explain != NULL
              ? field->custom->explain (value->text)
              : NULL;

      if (meaning != NULL)
        g_string_append_printf (text, " %s.", meaning);
      if (difference != NULL)
        g_string_append_printf (text, " %s", difference);
      return g_string_free (text, FALSE);
    }
  return NULL;
}

/* A form that shows its own help keeps the last, so that nothing moves as the focus leaves. */
static void
update_help (RwForm *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autofree char *help =
      rw_holds_focus (self) ? describe_cell (self, gtk_root_get_focus (root)) : NULL;

  if (g_strcmp0 (help, self->help) == 0 || (help == NULL && self->hint_label != NULL))
    return;

  g_free (self->help);
  self->help = g_steal_pointer (&help);
  hint_changed (self);
}

void
rw_form_set_error (RwForm *self, RwEditor *editor, const char *message)
{
  if (message == NULL && editor != self->refuser)
    return;

  self->refuser = editor;
  g_free (self->error);
  self->error = message != NULL
                    ? g_strdup_printf (_ ("%s: %s"), rw_editor_get_field (editor)->label, message)
                    : NULL;
  hint_changed (self);
}

/* Editing */

const RwValue *
rw_form_get_record (RwForm *self)
{
  return self->record != NULL ? self->record : rw_entity_get_record (rw_form_get_entity (self));
}

gboolean
rw_form_edits_mod (RwForm *self)
{
  const RwSchema *schema = rw_mod_get_schema (rw_session_get_mod (self->session));

  return self->entities != NULL
         || (self->record != NULL && self->record->field == schema->settings);
}

void
rw_form_commit (RwForm *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      const RwFormSlot *slot = rw_form_get_slot (self, i);

      if (slot->shown && slot->field != NULL)
        rw_editor_commit (rw_form_cell_get_control (slot->cell));
    }
}

static RwTable *
create_table (RwForm *self)
{
  return rw_table_new (rw_session_get_mod (self->session),
                       rw_entity_get_kind (rw_form_get_entity (self)));
}

static gboolean
apply (RwForm *self, const RwField *field, RwTableChanges *taken)
{
  g_autoptr (RwTableChanges) changes = taken;
  g_autofree char *label = g_strdup_printf (_ ("Change “%s”"), field->label);

  return rw_session_change_cells (self->session, label, changes);
}

void
rw_form_operate (RwForm *self, const RwField *field, const char *operation)
{
  g_autoptr (RwTable) table = create_table (self);

  apply (self, field,
         rw_table_operate (self->entities, rw_table_find_column (table, field->id, NULL), operation,
                           0));
}

static gboolean
submit_to_many (RwForm *self, const char *path, const RwValue *value)
{
  g_autoptr (RwTable) table = create_table (self);
  g_autoptr (RwValue) changed = rw_value_copy (self->record);
  g_autofree char *id = g_strndup (path, strcspn (path, "."));
  const RwColumn *column = rw_table_find_column (table, id, NULL);

  return rw_value_set_path (changed, path, rw_value_copy (value))
         && apply (self, column->field,
                   rw_common_record_change (self->entities, column, rw_value_get (self->record, id),
                                            rw_value_get (changed, id)));
}

gboolean
rw_form_submit (RwForm *self, RwEntity *entity, const char *path, const RwValue *value)
{
  if (entity != NULL && rw_entity_get_mod (entity) == NULL)
    return FALSE;
  if (entity != NULL)
    return self->record != NULL ? submit_to_many (self, path, value)
                                : rw_session_set_value (self->session, entity, path, value);

  if (self->entities != NULL || !rw_value_set_path (self->record, path, rw_value_copy (value)))
    return FALSE;

  rw_form_bind (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

/* An entity that an edit has overridden is still the same to the user. */
static gboolean
shows (RwForm *self, GPtrArray *entities)
{
  if (self->entities == NULL || self->entities->len != entities->len)
    return FALSE;

  for (guint i = 0; i < entities->len; i++)
    if (self->entities->pdata[i] != entities->pdata[i]
        && self->entities->pdata[i]
               != rw_mod_get_overridden (rw_session_get_mod (self->session), entities->pdata[i]))
      return FALSE;
  return TRUE;
}

void
rw_form_set_entities (RwForm *self, GPtrArray *entities)
{
  g_autoptr (GPtrArray) old G_GNUC_UNUSED = self->entities;
  gboolean is_new = !shows (self, entities);

  self->entities = g_ptr_array_ref (entities);
  g_clear_pointer (&self->record, rw_value_free);
  if (entities->len > 1)
    self->record = rw_common_record_new (entities);
  rw_form_bind (self, is_new);
  update_help (self);
}

void
rw_form_set_record (RwForm *self, const RwValue *record)
{
  g_autoptr (RwValue) old G_GNUC_UNUSED = self->record;

  self->record = rw_value_copy (record);
  rw_form_bind (self, FALSE);
}

/* The focus */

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
    found = gtk_widget_get_visible (child) ? find_editor (child, path) : NULL;
  return found;
}

gboolean
rw_form_focus_field (RwForm *self, const char *path)
{
  g_autofree char *id = g_strndup (path, strcspn (path, "."));

  for (guint i = 0; i < self->slots->len; i++)
    {
      RwFormSlot *slot = rw_form_get_slot (self, i);

      if (slot->field == NULL || !g_str_equal (slot->field->id, id))
        continue;

      slot->shown = TRUE;
      rw_form_bind (self, FALSE);
      if (!slot->shown || slot->cell == NULL)
        return FALSE;

      /* A long list may be higher than the view, so it is the item that must show. */
      GtkWidget *exact = find_editor (GTK_WIDGET (slot->cell), path);
      if (exact == NULL || !gtk_widget_grab_focus (exact))
        gtk_widget_grab_focus (exact = GTK_WIDGET (slot->cell));
      rw_scroll_into_view (exact);
      return TRUE;
    }
  return FALSE;
}

/* The widget */

static void
rw_form_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_form_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (update_help), widget);
}

static void
rw_form_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), update_help, widget);
  GTK_WIDGET_CLASS (rw_form_parent_class)->unroot (widget);
}

static void
rw_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HINT)
    g_value_set_string (value, get_hint (RW_FORM (object)));
  else
    g_value_set_boolean (value, RW_FORM (object)->error != NULL);
}

static void
rw_form_dispose (GObject *object)
{
  RwForm *self = RW_FORM (object);

  g_array_set_size (self->slots, 0);
  g_array_set_size (self->groups, 0);
  self->hint_label = NULL;

  G_OBJECT_CLASS (rw_form_parent_class)->dispose (object);
}

static void
rw_form_finalize (GObject *object)
{
  RwForm *self = RW_FORM (object);

  g_array_unref (self->slots);
  g_array_unref (self->groups);
  g_clear_pointer (&self->entities, g_ptr_array_unref);
  g_clear_object (&self->session);
  rw_value_free (self->record);
  g_free (self->help);
  g_free (self->error);

  G_OBJECT_CLASS (rw_form_parent_class)->finalize (object);
}

static void
rw_form_class_init (RwFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rw_form_get_property;
  object_class->dispose = rw_form_dispose;
  object_class->finalize = rw_form_finalize;
  widget_class->root = rw_form_root;
  widget_class->unroot = rw_form_unroot;

  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, RW_PARAM_READABLE);
  properties[PROP_HINT_IS_ERROR] =
      g_param_spec_boolean ("hint-is-error", NULL, NULL, FALSE, RW_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_form_init (RwForm *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (RwFormSlot));
  self->groups = g_array_new (FALSE, FALSE, sizeof (RwFormGroup));
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
}

static RwForm *
form_new (RwSession *session)
{
  RwForm *self = g_object_new (RW_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                               GROUP_SPACING, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "commit", G_CALLBACK (rw_form_commit), self, G_CONNECT_SWAPPED);
  return self;
}

RwForm *
rw_form_new (RwSession *session, const RwField *record, gboolean compact)
{
  RwForm *self = form_new (session);

  self->compact = compact;
  self->record = rw_value_new_default (record);
  self->hint_label = rw_label_new (NULL, "hint");
  /* A form is no wider for its hint. */
  gtk_label_set_max_width_chars (GTK_LABEL (self->hint_label), 1);
  gtk_box_append (GTK_BOX (self), self->hint_label);
  hint_changed (self);
  rw_form_add_slots (self, record, NULL);
  rw_form_bind (self, TRUE);
  return self;
}

RwForm *
rw_form_new_for_kind (RwSession *session, const RwKind *kind)
{
  RwForm *self = form_new (session);

  rw_form_add_slots (self, kind->record, kind);
  return self;
}

RwForm *
rw_form_new_for_name (RwSession *session, const RwKind *kind)
{
  if (kind->key == NULL || kind->key->numeric)
    return NULL;

  RwForm *self = form_new (session);

  self->is_name = TRUE;
  gtk_widget_add_css_class (GTK_WIDGET (self), "name");
  rw_form_add_slots (self, kind->record, kind);
  return self;
}
