/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making edits for the user, and explaining those that the mod refuses. */

#include "model/rw-external-use.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-rename-plan.h"
#include "session/rw-session-private.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* One value to set. It owns its members. */
typedef struct
{
  RwEntity *entity;
  char *path;
  RwValue *value;
} Assignment;

/* The offer to convert a file, after which @assignment (nullable) is tried again. */
typedef struct
{
  RwSession *session;
  RwDocument *document;
  Assignment *assignment;
} Conversion;

typedef struct
{
  RwSession *session;
  RwEntity *entity;
  char *old_name;
} Renaming;

void
rw_session_commit (RwSession *self)
{
  if (!self->editing)
    g_signal_emit_by_name (self, "commit");
}

static Assignment *
assignment_new (RwEntity *entity, const char *path, const RwValue *value)
{
  Assignment *self = g_new (Assignment, 1);

  self->entity = g_object_ref (entity);
  self->path = g_strdup (path);
  self->value = rw_value_copy (value);
  return self;
}

static void
assignment_free (Assignment *self)
{
  g_object_unref (self->entity);
  g_free (self->path);
  rw_value_free (self->value);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Assignment, assignment_free)

/* What cannot follow the new name joins the notes. */
static gboolean
rename_entity (RwEdit *edit, RwEntity *entity, const char *name, GError **error)
{
  g_autoptr (RwRenamePlan) plan = rw_edit_rename_with_plan (edit, entity, name, FALSE, error);

  for (guint i = 0; plan != NULL && i < plan->warnings->len; i++)
    rw_edit_note_field (edit, entity, rw_entity_get_kind (entity)->key, "%s",
                        (char *) plan->warnings->pdata[i]);
  return plan != NULL;
}

static gboolean
assign (RwEdit *edit, gpointer data, GError **error)
{
  Assignment *assignment = data;
  RwEntity *own = rw_edit_override (edit, assignment->entity, error);

  if (own == NULL)
    return FALSE;

  const RwField *key = rw_entity_get_kind (own)->key;

  if (key != NULL && assignment->value != NULL && g_str_equal (assignment->path, key->id))
    return rename_entity (edit, own, assignment->value->text, error);
  return rw_edit_set (edit, own, assignment->path, assignment->value, error);
}

static gboolean
convert (RwEdit *edit, gpointer document, GError **error)
{
  return rw_edit_set_encoding (edit, document, RW_ENCODING_UTF8, error);
}

gboolean
rw_session_convert_to_utf8 (RwSession *self, RwDocument *document)
{
  return rw_session_edit (self, _ ("Convert to UTF-8"), convert, document);
}

static void
conversion_free (gpointer data)
{
  Conversion *conversion = data;

  g_object_unref (conversion->session);
  g_clear_pointer (&conversion->assignment, assignment_free);
  g_free (conversion);
}

static void
convert_cb (Conversion *conversion)
{
  const Assignment *assignment = conversion->assignment;

  if (rw_session_convert_to_utf8 (conversion->session, conversion->document) && assignment != NULL)
    rw_session_set_value (conversion->session, assignment->entity, assignment->path,
                          assignment->value);
}

static void
ask_to_convert (RwSession *self, RwDocument *document, const char *reason,
                const Assignment *assignment)
{
  RwQuestion *question = rw_question_new (_ ("Convert the File to UTF-8?"), reason, _ ("C_onvert"),
                                          RW_ANSWER_SUGGESTED);
  Conversion *conversion = g_new0 (Conversion, 1);

  conversion->session = g_object_ref (self);
  conversion->document = document;
  if (assignment != NULL)
    conversion->assignment =
        assignment_new (assignment->entity, assignment->path, assignment->value);
  rw_question_connect (question, "accept", G_CALLBACK (convert_cb), conversion, conversion_free);
  rw_session_ask (self, question);
}

static void
explain_refusal (RwSession *self, const GError *error, const Assignment *assignment)
{
  const char *file = rw_error_get_file (error);
  RwDocument *document = file != NULL ? rw_mod_find_document (self->mod, file) : NULL;

  if (document != NULL && error->code == RW_ERROR_UNDECODED)
    g_signal_emit_by_name (self, "choose-encoding", document);
  else if (document != NULL && error->code == RW_ERROR_UNENCODABLE)
    ask_to_convert (self, document, error->message, assignment);
  else
    rw_session_show_toast (self, "%s", error->message);
}

gboolean
rw_session_edit (RwSession *self, const char *label, RwEditFunc func, gpointer data)
{
  g_autoptr (GError) error = NULL;

  /* An edit can make a field lose the focus, and so commit, in the middle of that edit. */
  if (self->editing)
    return FALSE;

  self->editing = TRUE;
  rw_edit_report_begin (self->report);
  RwEdit *edit = rw_edit_new (self->mod, label);
  if (self->step_key != NULL)
    rw_edit_set_merge_key (edit, self->step_key);

  gboolean ok = func (edit, data, &error) && rw_edit_commit (edit, &error);
  if (ok)
    {
      rw_edit_report_finish (self->report, edit);
      self->undos_in_sight++;
      self->redos_in_sight = 0;
    }
  rw_edit_free (edit);
  self->editing = FALSE;

  if (error != NULL)
    explain_refusal (self, error, func == assign ? data : NULL);
  return ok;
}

void
rw_session_begin_step (RwSession *self)
{
  g_free (self->step_key);
  self->step_key = g_strdup_printf ("step %u", ++self->n_steps);
}

void
rw_session_end_step (RwSession *self)
{
  g_clear_pointer (&self->step_key, g_free);
}

gboolean
rw_session_can_change (RwSession *self, RwEntity *entity)
{
  return rw_mod_can_edit (self->mod, entity)
         || (rw_entity_get_mod (entity) != NULL && rw_entity_get_kind (entity)->key != NULL
             && !rw_mod_get_game (self->mod)->bases.forbids_overrides);
}

static gboolean
change_cells (RwEdit *edit, gpointer changes, GError **error)
{
  return rw_table_changes_apply (changes, edit, error);
}

gboolean
rw_session_change_cells (RwSession *self, const char *label, RwTableChanges *changes)
{
  guint n_problems = changes->problems->len, n_cells = changes->cells->len;

  if (n_problems > 0)
    {
      g_autofree char *body = g_strdup_printf (
          ngettext ("%u problem is in the way.", "%u problems are in the way.", n_problems),
          n_problems);
      RwQuestion *notice = rw_question_new_notice (_ ("Nothing Was Changed"), body);

      rw_question_set_lines (notice, changes->problems);
      rw_session_ask (self, notice);
      return FALSE;
    }
  if (!rw_session_edit (self, label, change_cells, changes))
    return FALSE;

  g_autofree char *done =
      g_strdup_printf (ngettext ("Changed %u value.", "Changed %u values.", n_cells), n_cells);
  if (changes->skipped != NULL)
    rw_session_announce_edit (self, "%s %s", done, changes->skipped);
  else if (n_cells > 1)
    rw_session_announce_edit (self, "%s", done);
  return TRUE;
}

static gboolean
write_files (RwEdit *edit, gpointer files, GError **error)
{
  return rw_edit_write_files (edit, files, error);
}

gboolean
rw_session_write_files (RwSession *self, const char *label, RwFileSet *files)
{
  return rw_session_edit (self, label, write_files, files);
}

/* A step that was made elsewhere may change nothing in sight, so the user is told of it. */
static void
step_through_history (RwSession *self, gboolean back)
{
  rw_session_commit (self);

  RwHistory *history = rw_mod_get_history (self->mod);
  g_autofree char *label =
      g_strdup (back ? rw_history_get_undo_label (history) : rw_history_get_redo_label (history));
  guint *from = back ? &self->undos_in_sight : &self->redos_in_sight;
  guint *to = back ? &self->redos_in_sight : &self->undos_in_sight;

  if (self->editing || label == NULL)
    return;

  self->editing = TRUE;
  rw_edit_report_reset (self->report);
  (back ? rw_mod_undo : rw_mod_redo) (self->mod);
  self->editing = FALSE;

  if (*from == 0)
    rw_session_show_toast (self, back ? _ ("Undone: %s") : _ ("Redone: %s"), label);
  else
    {
      (*from)--;
      (*to)++;
    }
}

void
rw_session_undo (RwSession *self)
{
  step_through_history (self, TRUE);
}

void
rw_session_redo (RwSession *self)
{
  step_through_history (self, FALSE);
}

static void
renaming_free (gpointer data)
{
  Renaming *renaming = data;

  g_object_unref (renaming->session);
  g_object_unref (renaming->entity);
  g_free (renaming->old_name);
  g_free (renaming);
}

static gboolean
carry_companions (RwEdit *edit, gpointer data, GError **error)
{
  Renaming *renaming = data;
  g_autofree char *name = g_strdup (rw_entity_get_name (renaming->entity));
  RwNameChange change = { .entity = renaming->entity,
                          .from = renaming->old_name,
                          .to = name,
                          .target = renaming->entity,
                          .companions = TRUE };

  return rw_edit_change_external_uses (edit, &change, RW_USE_COMPANION, error);
}

static void
companions_cb (Renaming *renaming)
{
  rw_session_edit (renaming->session, _ ("Rename Them Too"), carry_companions, renaming);
}

/* Tries the change out, so that the user is asked only when there is something to carry along. */
static void
ask_about_companions (RwSession *self, RwEntity *entity, const char *old_name)
{
  Renaming *renaming = g_new (Renaming, 1);

  *renaming = (Renaming){ .session = g_object_ref (self),
                          .entity = g_object_ref (entity),
                          .old_name = g_strdup (old_name) };

  guint64 revision = rw_mod_get_revision (self->mod);
  RwEdit *trial = rw_edit_new (self->mod, "");

  self->editing = TRUE;
  gboolean worthwhile = carry_companions (trial, renaming, NULL) && rw_edit_flush (trial, NULL)
                        && rw_mod_get_revision (self->mod) != revision;
  g_autoptr (GPtrArray) files = rw_edit_list_files (trial);
  rw_edit_free (trial);
  self->editing = FALSE;

  if (!worthwhile)
    {
      renaming_free (renaming);
      return;
    }

  g_autofree char *body = g_strdup_printf (
      _ ("They still go by the name “%s”. Renaming them changes these files."), old_name);
  RwQuestion *question =
      rw_question_new (_ (rw_mod_get_game (self->mod)->editing.companions_question), body,
                       _ ("Rename Them Too"), RW_ANSWER_SUGGESTED);

  rw_question_set_lines (question, files);
  rw_question_set_answer (question, "cancel", _ ("_Leave As Is"), RW_ANSWER_PLAIN);
  rw_question_connect (question, "accept", G_CALLBACK (companions_cb), renaming, renaming_free);
  rw_session_ask (self, question);
}

gboolean
rw_session_set_value (RwSession *self, RwEntity *entity, const char *path, const RwValue *value)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_autofree char *id = g_strndup (path, strcspn (path, "."));
  g_autofree char *old_name = g_strdup (rw_entity_get_name (entity));
  const RwField *field = rw_field_find (kind->record, id);
  g_autofree char *label =
      field == kind->key ? g_strdup (_ ("Rename"))
                         : g_strdup_printf (_ ("Change “%s”"), field != NULL ? field->label : id);
  /* The edit may free what the arguments point to. */
  g_autoptr (Assignment) assignment = assignment_new (entity, path, value);

  if (!rw_session_edit (self, label, assign, assignment))
    return FALSE;
  if (rw_mod_may_have_external_uses (self->mod, entity, RW_USE_COMPANION)
      && !g_str_equal (old_name, rw_entity_get_name (entity)))
    ask_about_companions (self, entity, old_name);
  return TRUE;
}

static gboolean
apply_fix (RwEdit *edit, gpointer finding, GError **error)
{
  return rw_finding_apply_fix (finding, edit, error);
}

void
rw_session_fix (RwSession *self, RwFinding *finding)
{
  g_autoptr (RwFinding) alive = g_object_ref (finding);

  rw_session_commit (self);
  rw_session_edit (self, rw_finding_get_fix_label (alive), apply_fix, alive);
}

static gboolean
apply_problem_fix (RwEdit *edit, gpointer problem, GError **error)
{
  return rw_problem_apply_fix (problem, edit, error);
}

void
rw_session_fix_problem (RwSession *self, RwProblem *problem)
{
  g_autoptr (RwProblem) alive = g_object_ref (problem);

  rw_session_commit (self);
  rw_session_edit (self, rw_problem_get_fix_label (alive), apply_problem_fix, alive);
}
