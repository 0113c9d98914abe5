/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/rw-games.h"
#include "map/rw-map-support.h"
#include "session/rw-session-private.h"

/* The pause in editing after which the whole mod is checked. */
#define CHECK_DELAY_MS 250

G_DEFINE_FINAL_TYPE (RwSession, rw_session, G_TYPE_OBJECT)

enum
{
  PROP_SELECTED = 1,
  PROP_MODIFIED,
  PROP_CLOSING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void schedule_check (RwSession *self);

static void
checked_cb (GObject *mod, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwSession) self = data;

  rw_mod_check_finish (RW_MOD (mod), result, NULL);
  self->checking = FALSE;
  if (self->check_source == 0)
    schedule_check (self);
}

static void
start_check (gpointer data)
{
  RwSession *self = data;

  self->check_source = 0;
  if (self->checking || !rw_findings_are_pending (rw_mod_get_findings (self->mod)))
    return;

  self->checking = TRUE;
  rw_mod_check_async (self->mod, self->cancellable, checked_cb, g_object_ref (self));
}

static void
schedule_check (RwSession *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  if (!g_cancellable_is_cancelled (self->cancellable)
      && rw_findings_are_pending (rw_mod_get_findings (self->mod)))
    self->check_source = g_timeout_add_once (CHECK_DELAY_MS, start_check, self);
}

static void
update_modified (RwSession *self)
{
  if (self->modified == rw_session_is_modified (self))
    return;

  self->modified = !self->modified;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

static void
rw_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RwSession *self = RW_SESSION (object);

  if (id == PROP_SELECTED)
    g_value_set_object (value, self->selected);
  else
    g_value_set_boolean (value, id == PROP_MODIFIED ? self->modified : self->closing);
}

static void
rw_session_dispose (GObject *object)
{
  RwSession *self = RW_SESSION (object);

  g_clear_handle_id (&self->check_source, g_source_remove);
  /* Unless the session was closed, its unsaved work stays in the recovery file. */
  if (self->journal != NULL)
    rw_journal_stop (self->journal);
  g_clear_object (&self->journal);
  g_clear_object (&self->watcher);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->report);
  g_clear_object (&self->unsaved_changes);
  g_clear_object (&self->drafts);
  g_clear_object (&self->tasks);
  g_clear_object (&self->selected);
  g_clear_pointer (&self->selection, g_ptr_array_unref);
  g_clear_pointer (&self->step_key, g_free);
  g_clear_object (&self->mod);
  g_clear_pointer (&self->export_folder, g_free);

  G_OBJECT_CLASS (rw_session_parent_class)->dispose (object);
}

static void
rw_session_class_init (RwSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = rw_session_get_property;
  object_class->dispose = rw_session_dispose;

  properties[PROP_SELECTED] =
      g_param_spec_object ("selected", NULL, NULL, RW_TYPE_ENTITY, RW_PARAM_READABLE);
  properties[PROP_MODIFIED] =
      g_param_spec_boolean ("modified", NULL, NULL, FALSE, RW_PARAM_READABLE);
  properties[PROP_CLOSING] = g_param_spec_boolean ("closing", NULL, NULL, FALSE, RW_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("ask", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                RW_TYPE_QUESTION);
  g_signal_new ("toast", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_PTR_ARRAY);
  g_signal_new ("show-entity", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                RW_TYPE_ENTITY, G_TYPE_STRING);
  g_signal_new ("show-page", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("commit", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("choose-folder", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("choose-encoding", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                RW_TYPE_DOCUMENT);
  g_signal_new ("restore-draft", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                NULL, NULL, G_TYPE_BOOLEAN, 3, RW_TYPE_ENTITY, G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("closed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_session_init (RwSession *self)
{
  self->selection = g_ptr_array_new ();
  self->drafts = rw_drafts_new ();
  self->tasks = rw_tasks_new ();
  self->cancellable = g_cancellable_new ();
  g_signal_connect_object (self->drafts, "changed", G_CALLBACK (update_modified), self,
                           G_CONNECT_SWAPPED);
}

/* Takes @abandoned (nullable). */
static RwSession *
session_new (RwMod *mod, RwRecoveryFile *abandoned)
{
  RwSession *self = g_object_new (RW_TYPE_SESSION, NULL);

  self->mod = g_object_ref (mod);
  self->modified = rw_mod_is_modified (mod);
  g_signal_connect_object (mod, "changed", G_CALLBACK (rw_session_update_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "changed", G_CALLBACK (schedule_check), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "changed", G_CALLBACK (update_modified), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "saved", G_CALLBACK (update_modified), self, G_CONNECT_SWAPPED);
  self->report = rw_edit_report_new (self);
  start_check (self);
  self->journal = rw_journal_new (self, abandoned);
  self->watcher = rw_watcher_new (self);
  return self;
}

RwSession *
rw_session_new (RwMod *mod)
{
  return session_new (mod, NULL);
}

RwSession *
rw_session_recover (char **path)
{
  g_autoptr (RwRecoveryFile) file = rw_recovery_file_find_abandoned (NULL);
  const RwGame *game = file != NULL ? rw_games_find (file->recovery->game, NULL) : NULL;

  *path = game != NULL ? g_strdup (file->recovery->path) : NULL;
  if (game == NULL || *path != NULL)
    return NULL;

  g_autoptr (RwFolder) folder =
      rw_folder_new_for_files (file->recovery->originals, file->recovery->name);
  g_autoptr (RwMod) mod = rw_mod_load (game, folder, NULL, NULL);
  return mod != NULL ? session_new (mod, g_steal_pointer (&file)) : NULL;
}

void
rw_session_close (RwSession *self)
{
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->check_source, g_source_remove);
  rw_journal_discard (self->journal);
  g_clear_object (&self->journal);
  g_clear_object (&self->watcher);
  g_signal_emit_by_name (self, "closed");
}

gboolean
rw_session_is_closing (RwSession *self)
{
  return self->closing;
}

void
rw_session_set_closing (RwSession *self, gboolean closing)
{
  if (self->closing == closing)
    return;

  self->closing = closing;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CLOSING]);
}

RwMod *
rw_session_get_mod (RwSession *self)
{
  return self->mod;
}

RwDrafts *
rw_session_get_drafts (RwSession *self)
{
  return self->drafts;
}

RwTasks *
rw_session_get_tasks (RwSession *self)
{
  return self->tasks;
}

gboolean
rw_session_is_modified (RwSession *self)
{
  return rw_mod_is_modified (self->mod) || !rw_drafts_is_empty (self->drafts);
}

const char *
rw_session_get_export_folder (RwSession *self)
{
  return self->export_folder;
}

void
rw_session_set_export_folder (RwSession *self, const char *path)
{
  g_free (self->export_folder);
  self->export_folder = g_strdup (path);
}

void
rw_session_show_entity (RwSession *self, RwEntity *entity, const char *path)
{
  if (entity != NULL && rw_entity_get_mod (entity) != NULL)
    g_signal_emit_by_name (self, "show-entity", entity, path);
}

void
rw_session_show_page (RwSession *self, const char *id, const char *detail)
{
  g_signal_emit_by_name (self, "show-page", id, detail);
  self->undos_in_sight = self->redos_in_sight = 0;
}

void
rw_session_show_text (RwSession *self, RwDocument *document, gsize offset)
{
  g_autofree char *detail =
      g_strdup_printf ("%s:%" G_GSIZE_FORMAT, rw_document_get_path (document), offset);

  rw_session_show_page (self, "files", detail);
}

static gboolean
is_map (RwMod *mod, const char *path)
{
  const RwMapSupport *maps = rw_mod_get_game (mod)->maps;
  g_auto (GStrv) paths = maps != NULL && maps->list_maps != NULL ? maps->list_maps (mod) : NULL;

  return paths != NULL && g_strv_contains ((const char *const *) paths, path);
}

void
rw_session_show_finding (RwSession *self, RwFinding *finding)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  RwDocument *document = rw_mod_find_document (self->mod, rw_finding_get_file (finding));
  g_autofree char *field = rw_finding_dup_field (finding);
  gboolean has_row = entity != NULL && field != NULL
                     && rw_field_find (rw_entity_get_kind (entity)->record, field) != NULL;
  gboolean is_text = document != NULL && rw_document_get_encoding (document) != RW_ENCODING_BINARY;

  /* A fault in the text between the fields can only be repaired in the text. */
  if (entity != NULL && (has_row || !is_text || !rw_finding_is_in_text (finding)))
    rw_session_show_entity (self, entity, rw_finding_get_path (finding));
  else if (is_text)
    rw_session_show_text (self, document, rw_finding_get_offset (finding));
  else if (is_map (self->mod, rw_finding_get_file (finding)))
    rw_session_show_page (self, "maps", rw_finding_get_file (finding));
  else
    rw_session_show_toast (self, "%s", rw_finding_get_message (finding));
}

void
rw_session_ask (RwSession *self, RwQuestion *question)
{
  /* A task may finish after its session was closed. */
  if (!g_cancellable_is_cancelled (self->cancellable))
    g_signal_emit_by_name (self, "ask", question);
  g_object_unref (question);
}

void
rw_session_show_toast (RwSession *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_signal_emit_by_name (self, "toast", text, NULL);
}

void
rw_session_announce_edit (RwSession *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  rw_edit_report_announce (self->report, text);
}
