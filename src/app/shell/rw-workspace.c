/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-workspace.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/dialogs/rw-encoding-dialog.h"
#include "app/shell/rw-edit-report.h"
#include "map/rw-map-support.h"
#include "model/rw-mod-encoding.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* The pause in editing after which the whole mod is checked. */
#define CHECK_DELAY_MS 250

struct _RwWorkspace
{
  GObject parent_instance;

  RwMod *mod;
  RwDrafts *drafts;
  RwTasks *tasks;
  RwEntity *selected;
  gboolean editing;
  guint check_source;
  gboolean checking;
  GCancellable *cancellable;
  RwEditReport *report;
};

/* One value to set, kept for as long as the user is asked about an encoding. */
typedef struct
{
  RwEntity *entity;
  char *path;
  RwValue *value;
} Assignment;

typedef struct
{
  RwEntity *entity;
  char *old_name;
} Renaming;

G_DEFINE_FINAL_TYPE (RwWorkspace, rw_workspace, G_TYPE_OBJECT)

static GParamSpec *selected_property;

static void schedule_check (RwWorkspace *self);

static void
checked_cb (GObject *mod, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwWorkspace) self = data;

  rw_mod_check_finish (RW_MOD (mod), result, NULL);
  self->checking = FALSE;
  if (self->check_source == 0)
    schedule_check (self);
}

static void
start_check (gpointer data)
{
  RwWorkspace *self = data;

  self->check_source = 0;
  if (self->checking || !rw_findings_are_pending (rw_mod_get_findings (self->mod)))
    return;

  self->checking = TRUE;
  rw_mod_check_async (self->mod, self->cancellable, checked_cb, g_object_ref (self));
}

static void
schedule_check (RwWorkspace *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  if (!g_cancellable_is_cancelled (self->cancellable)
      && rw_findings_are_pending (rw_mod_get_findings (self->mod)))
    self->check_source = g_timeout_add_once (CHECK_DELAY_MS, start_check, self);
}

static void
rw_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, RW_WORKSPACE (object)->selected);
}

static void
rw_workspace_finalize (GObject *object)
{
  RwWorkspace *self = RW_WORKSPACE (object);

  g_clear_handle_id (&self->check_source, g_source_remove);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->report);
  g_clear_object (&self->drafts);
  g_clear_object (&self->tasks);
  g_clear_object (&self->selected);
  g_clear_object (&self->mod);

  G_OBJECT_CLASS (rw_workspace_parent_class)->finalize (object);
}

static void
rw_workspace_class_init (RwWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = rw_workspace_get_property;
  object_class->finalize = rw_workspace_finalize;

  selected_property =
      g_param_spec_object ("selected", NULL, NULL, RW_TYPE_ENTITY,
                           G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, selected_property);

  /* Requests, which the window and its pages carry out. */
  g_signal_new ("show-entity", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                RW_TYPE_ENTITY, G_TYPE_STRING);
  g_signal_new ("show-page", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("toast", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_PTR_ARRAY);
  g_signal_new ("present", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                GTK_TYPE_WINDOW);
  g_signal_new ("commit", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_workspace_init (RwWorkspace *self)
{
  self->drafts = rw_drafts_new ();
  self->tasks = rw_tasks_new ();
  self->cancellable = g_cancellable_new ();
}

RwWorkspace *
rw_workspace_new (RwMod *mod)
{
  RwWorkspace *self = g_object_new (RW_TYPE_WORKSPACE, NULL);

  self->mod = g_object_ref (mod);
  g_signal_connect_object (mod, "changed", G_CALLBACK (schedule_check), self, G_CONNECT_SWAPPED);
  self->report = rw_edit_report_new (self);
  start_check (self);
  return self;
}

void
rw_workspace_close (RwWorkspace *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->check_source, g_source_remove);
}

RwMod *
rw_workspace_get_mod (RwWorkspace *self)
{
  return self->mod;
}

RwDrafts *
rw_workspace_get_drafts (RwWorkspace *self)
{
  return self->drafts;
}

RwTasks *
rw_workspace_get_tasks (RwWorkspace *self)
{
  return self->tasks;
}

gboolean
rw_workspace_is_modified (RwWorkspace *self)
{
  return rw_mod_is_modified (self->mod) || !rw_drafts_is_empty (self->drafts);
}

RwEntity *
rw_workspace_get_selected (RwWorkspace *self)
{
  return self->selected;
}

void
rw_workspace_select (RwWorkspace *self, RwEntity *entity)
{
  if (g_set_object (&self->selected, entity))
    g_object_notify_by_pspec (G_OBJECT (self), selected_property);
}

void
rw_workspace_show_entity (RwWorkspace *self, RwEntity *entity, const char *path)
{
  if (entity != NULL && rw_entity_get_mod (entity) != NULL)
    g_signal_emit_by_name (self, "show-entity", entity, path);
}

void
rw_workspace_show_page (RwWorkspace *self, const char *id, const char *detail)
{
  g_signal_emit_by_name (self, "show-page", id, detail);
}

void
rw_workspace_show_text (RwWorkspace *self, RwDocument *document, gsize offset)
{
  g_autofree char *detail =
      g_strdup_printf ("%s:%" G_GSIZE_FORMAT, rw_document_get_path (document), offset);

  rw_workspace_show_page (self, "files", detail);
}

static gboolean
is_map (RwMod *mod, const char *path)
{
  const RwMapSupport *maps = rw_mod_get_game (mod)->maps;
  g_auto (GStrv) paths = maps != NULL && maps->list_maps != NULL ? maps->list_maps (mod) : NULL;

  return paths != NULL && g_strv_contains ((const char *const *) paths, path);
}

void
rw_workspace_show_finding (RwWorkspace *self, RwFinding *finding)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  RwDocument *document = rw_mod_find_document (self->mod, rw_finding_get_file (finding));
  g_autofree char *field = rw_finding_dup_field (finding);
  gboolean has_row = entity != NULL && field != NULL
                     && rw_field_find (rw_entity_get_kind (entity)->record, field) != NULL;
  gboolean is_text = document != NULL && rw_document_get_encoding (document) != RW_ENCODING_BINARY;

  /* A fault in the text between the fields can only be mended in the text. */
  if (entity != NULL && (has_row || !is_text || !rw_finding_is_in_text (finding)))
    rw_workspace_show_entity (self, entity, rw_finding_get_path (finding));
  else if (is_text)
    rw_workspace_show_text (self, document, rw_finding_get_offset (finding));
  else if (is_map (self->mod, rw_finding_get_file (finding)))
    rw_workspace_show_page (self, "maps", rw_finding_get_file (finding));
  else
    rw_workspace_show_toast (self, "%s", rw_finding_get_message (finding));
}

void
rw_workspace_commit (RwWorkspace *self)
{
  if (!self->editing)
    g_signal_emit_by_name (self, "commit");
}

void
rw_workspace_present (RwWorkspace *self, GtkWindow *dialog)
{
  /* A task may finish after its mod was closed. */
  if (g_cancellable_is_cancelled (self->cancellable))
    gtk_window_destroy (dialog);
  else
    g_signal_emit_by_name (self, "present", dialog);
}

void
rw_workspace_show_toast (RwWorkspace *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_signal_emit_by_name (self, "toast", text, NULL);
}

void
rw_workspace_announce_edit (RwWorkspace *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  rw_edit_report_announce (self->report, text);
}

static void
assignment_free (gpointer data)
{
  Assignment *assignment = data;

  g_object_unref (assignment->entity);
  g_free (assignment->path);
  rw_value_free (assignment->value);
  g_free (assignment);
}

static gboolean
assign (RwEdit *edit, gpointer data, GError **error)
{
  Assignment *assignment = data;

  return rw_edit_set (edit, assignment->entity, assignment->path, assignment->value, error);
}

static gboolean
convert (RwEdit *edit, gpointer document, GError **error)
{
  return rw_edit_set_encoding (edit, document, RW_ENCODING_UTF8, error);
}

static void
convert_cb (GObject *dialog, const char *response, RwWorkspace *self)
{
  Assignment *assignment = g_object_get_data (dialog, "assignment");

  if (rw_workspace_edit (self, _ ("Convert to UTF-8"), convert,
                         g_object_get_data (dialog, "document"))
      && assignment != NULL)
    rw_workspace_set_value (self, assignment->entity, assignment->path, assignment->value);
}

static void
explain_refusal (RwWorkspace *self, const GError *error, const Assignment *assignment)
{
  const char *file = rw_error_get_file (error);
  RwDocument *document = file != NULL ? rw_mod_find_document (self->mod, file) : NULL;

  if (document != NULL && error->code == RW_ERROR_UNDECODED)
    {
      rw_ask_for_encoding (self, document);
      return;
    }
  if (document == NULL)
    {
      rw_workspace_show_toast (self, "%s", error->message);
      return;
    }

  AdwMessageDialog *dialog =
      rw_question_new (NULL, _ ("Convert the File to UTF-8?"), error->message, _ ("C_onvert"),
                       ADW_RESPONSE_SUGGESTED);
  g_object_set_data (G_OBJECT (dialog), "document", document);
  if (assignment != NULL)
    {
      Assignment copy = { g_object_ref (assignment->entity), g_strdup (assignment->path),
                          rw_value_copy (assignment->value) };

      g_object_set_data_full (G_OBJECT (dialog), "assignment", g_memdup2 (&copy, sizeof copy),
                              assignment_free);
    }
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (convert_cb), self, 0);
  rw_workspace_present (self, GTK_WINDOW (dialog));
}

gboolean
rw_workspace_edit (RwWorkspace *self, const char *label, RwEditFunc func, gpointer data)
{
  g_autoptr (GError) error = NULL;

  /* A field that loses the focus because of an edit has nothing of the user's to add. */
  if (self->editing)
    return FALSE;

  self->editing = TRUE;
  rw_edit_report_begin (self->report);
  RwEdit *edit = rw_edit_new (self->mod, label);
  gboolean ok = func (edit, data, &error) && rw_edit_commit (edit, &error);
  if (ok)
    rw_edit_report_finish (self->report, edit);
  rw_edit_free (edit);
  self->editing = FALSE;

  if (error != NULL)
    explain_refusal (self, error, func == assign ? data : NULL);
  return ok;
}

void
rw_workspace_travel (RwWorkspace *self, gboolean forward)
{
  rw_workspace_commit (self);
  if (self->editing
      || (forward ? rw_history_get_redo_label (rw_mod_get_history (self->mod))
                  : rw_history_get_undo_label (rw_mod_get_history (self->mod)))
             == NULL)
    return;

  self->editing = TRUE;
  rw_edit_report_reset (self->report);
  if (forward)
    rw_mod_redo (self->mod);
  else
    rw_mod_undo (self->mod);
  self->editing = FALSE;
}

static void
renaming_free (gpointer data)
{
  Renaming *renaming = data;

  g_object_unref (renaming->entity);
  g_free (renaming->old_name);
  g_free (renaming);
}

static gboolean
carry_companions (RwEdit *edit, gpointer data, GError **error)
{
  Renaming *renaming = data;
  g_autofree char *name = g_strdup (rw_entity_get_name (renaming->entity));

  return rw_mod_get_game (rw_edit_get_mod (edit))
      ->editing.rename_companions (edit, renaming->entity, renaming->old_name, name, error);
}

static void
companions_cb (GObject *dialog, const char *response, RwWorkspace *self)
{
  rw_workspace_edit (self, _ ("Rename Them Too"), carry_companions,
                     g_object_get_data (dialog, "renaming"));
}

/* Tries the change out, so that the user is asked only when there is something to carry along. */
static void
offer_companions (RwWorkspace *self, RwEntity *entity, const char *old_name)
{
  Renaming renaming = { entity, (char *) old_name };
  guint64 revision = rw_mod_get_revision (self->mod);
  RwEdit *trial = rw_edit_new (self->mod, "");

  self->editing = TRUE;
  gboolean worthwhile = carry_companions (trial, &renaming, NULL) && rw_edit_flush (trial, NULL)
                        && rw_mod_get_revision (self->mod) != revision;
  rw_edit_free (trial);
  self->editing = FALSE;

  if (!worthwhile)
    return;

  AdwMessageDialog *dialog = rw_question_new (
      NULL, _ ("Rename Them Too"), _ (rw_mod_get_game (self->mod)->editing.companions_label),
      _ ("Rename Them Too"), ADW_RESPONSE_SUGGESTED);

  renaming = (Renaming){ g_object_ref (entity), g_strdup (old_name) };
  adw_message_dialog_set_response_label (dialog, "cancel", _ ("_Leave As Is"));
  g_object_set_data_full (G_OBJECT (dialog), "renaming", g_memdup2 (&renaming, sizeof renaming),
                          renaming_free);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (companions_cb), self, 0);
  rw_workspace_present (self, GTK_WINDOW (dialog));
}

gboolean
rw_workspace_set_value (RwWorkspace *self, RwEntity *entity, const char *path, const RwValue *value)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_autofree char *id = g_strndup (path, strcspn (path, "."));
  g_autofree char *old_name = g_strdup (rw_entity_get_name (entity));
  const RwField *field = rw_field_find (kind->record, id);
  g_autofree char *label =
      field == kind->key ? g_strdup (_ ("Rename"))
                         : g_strdup_printf (_ ("Change “%s”"), field != NULL ? field->label : id);
  g_autoptr (RwValue) copy = rw_value_copy (value);
  g_autofree char *own_path = g_strdup (path);
  Assignment assignment = { entity, own_path, copy };

  if (!rw_workspace_edit (self, label, assign, &assignment))
    return FALSE;
  if (rw_mod_get_game (self->mod)->editing.rename_companions != NULL
      && !g_str_equal (old_name, rw_entity_get_name (entity)))
    offer_companions (self, entity, old_name);
  return TRUE;
}

static gboolean
apply_fix (RwEdit *edit, gpointer finding, GError **error)
{
  return rw_finding_apply_fix (finding, edit, error);
}

void
rw_workspace_fix (RwWorkspace *self, RwFinding *finding)
{
  g_autoptr (RwFinding) alive = g_object_ref (finding);

  rw_workspace_commit (self);
  rw_workspace_edit (self, rw_finding_get_fix_label (alive), apply_fix, alive);
}
