/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Applying all the safe repairs of a mod.
 *
 * Each change of a file has it read and checked again, so repairs go in rounds. A round works out
 * as many as cannot disturb each other from the same text, and applies them as one batch. */

#include "model/rw-model-private.h"
#include <glib/gi18n.h>

/* A repair may bring another problem to light, but not without end. */
#define MAX_ROUNDS 2000

typedef enum
{
  OUTCOME_NOTHING,
  OUTCOME_REPAIRED,
  OUTCOME_FAILED,
} Outcome;

/* One edit, with a line for each repair in it. */
typedef struct
{
  RwEdit *edit;
  GPtrArray *lines;
  /* A repair failed after it had changed something. */
  gboolean failed;
} Batch;

typedef void (*FillFunc) (Batch *batch, GPtrArray *findings);

/* A number that changes whenever the edit gains a splice or applies some. */
static guint64
get_change_count (RwEdit *edit)
{
  return edit->mod->revision + edit->n_splices;
}

static char *
describe (RwFinding *finding)
{
  guint line, column;

  rw_finding_locate (finding, &line, &column);
  return g_strdup_printf ("%s:%u: %s → %s", rw_finding_get_file (finding), line, finding->message,
                          finding->fix_label);
}

/* Returns whether the repair changed anything. */
static gboolean
add_repair (Batch *self, RwFinding *finding)
{
  if (self->failed || finding->stale || (finding->entity != NULL && finding->entity->mod == NULL))
    return FALSE;

  g_autofree char *line = describe (finding);
  guint64 before = get_change_count (self->edit);
  gboolean applied = rw_finding_apply_fix (finding, self->edit, NULL);

  if (get_change_count (self->edit) == before)
    return FALSE;

  self->failed = !applied;
  g_ptr_array_add (self->lines, g_steal_pointer (&line));
  return TRUE;
}

/* Plain replacements of text go together as long as they do not touch. */
static void
fill_with_splices (Batch *self, GPtrArray *findings)
{
  RwDocument *document = NULL;
  gsize end = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);

      if (!rw_finding_fix_is_splice (finding))
        continue;

      gsize start = rw_finding_get_offset (finding);
      if ((finding->document != document || start > end) && add_repair (self, finding))
        {
          document = finding->document;
          end = start + finding->fix_length;
        }
    }
}

/* Changes of different values go together. Any other repair may rewrite its entity as it likes, so
 * it is the only one of that entity in a round. */
static void
fill_with_others (Batch *self, GPtrArray *findings)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < findings->len && !self->failed; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      RwFinding *last = changes->len > 0 ? changes->pdata[changes->len - 1] : NULL;
      gpointer subject = finding->entity != NULL ? (gpointer) finding->entity : finding->document;
      gboolean joins = last != NULL && last->entity == finding->entity
                       && g_strcmp0 (last->path, finding->path) != 0;

      if (rw_finding_fix_is_value_change (finding) && rw_finding_check_fresh (finding, NULL))
        {
          if (g_hash_table_add (taken, subject) || joins)
            {
              g_ptr_array_add (changes, finding);
              g_ptr_array_add (lines, describe (finding));
            }
        }
      else if (!rw_finding_fix_is_splice (finding) && !g_hash_table_contains (taken, subject)
               && add_repair (self, finding))
        g_hash_table_add (taken, subject);
    }

  guint64 before = get_change_count (self->edit);

  self->failed = self->failed || !rw_edit_apply_value_fixes (self->edit, changes, NULL);
  if (self->failed || get_change_count (self->edit) != before)
    g_ptr_array_extend_and_steal (self->lines, g_steal_pointer (&lines));
}

static void
fill_with_first (Batch *self, GPtrArray *findings)
{
  add_repair (self, g_ptr_array_index (findings, 0));
}

static Outcome
apply_batch (RwMod *mod, FillFunc fill, GPtrArray *findings, const char *merge_key, GPtrArray *done)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, _ ("Apply Safe Fixes"));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  Batch batch = { .edit = edit, .lines = lines };

  rw_edit_set_merge_key (edit, merge_key);
  fill (&batch, findings);
  if (lines->len == 0)
    return OUTCOME_NOTHING;
  if (batch.failed || !rw_edit_commit (edit, NULL))
    return OUTCOME_FAILED;

  g_ptr_array_extend_and_steal (done, g_steal_pointer (&lines));
  g_ptr_array_extend_and_steal (done, rw_edit_list_notes (edit));
  return OUTCOME_REPAIRED;
}

/* (transfer full): in the order of the files and their text. */
static GPtrArray *
list_repairable (RwMod *mod)
{
  g_autoptr (GPtrArray) all = rw_mod_list_findings (mod);
  GPtrArray *findings = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < all->len; i++)
    if (rw_finding_fix_is_safe (g_ptr_array_index (all, i)))
      g_ptr_array_add (findings, g_object_ref (g_ptr_array_index (all, i)));
  return findings;
}

/* This is slow, but a repair that the file refuses then holds up no other. */
static gboolean
apply_one_by_one (RwMod *mod, const char *merge_key, GPtrArray *done)
{
  g_autoptr (GPtrArray) findings = list_repairable (mod);
  g_autoptr (GPtrArray) one = g_ptr_array_new ();
  gboolean repaired = FALSE;

  for (guint i = 0; i < findings->len; i++)
    {
      g_ptr_array_set_size (one, 0);
      g_ptr_array_add (one, g_ptr_array_index (findings, i));
      repaired |= apply_batch (mod, fill_with_first, one, merge_key, done) == OUTCOME_REPAIRED;
    }
  return repaired;
}

/* Returns whether it repaired anything. Syntax goes first, since values are read through it. */
static gboolean
apply_round (RwMod *mod, const char *merge_key, GPtrArray *done)
{
  g_autoptr (GPtrArray) findings = list_repairable (mod);
  Outcome outcome = apply_batch (mod, fill_with_splices, findings, merge_key, done);

  if (outcome == OUTCOME_NOTHING)
    outcome = apply_batch (mod, fill_with_others, findings, merge_key, done);
  if (outcome != OUTCOME_FAILED)
    return outcome == OUTCOME_REPAIRED;

  rw_mod_check (mod, mod->findings->target);
  return apply_one_by_one (mod, merge_key, done);
}

GPtrArray *
rw_mod_apply_safe_fixes (RwMod *self)
{
  g_autofree char *merge_key = g_strdup_printf ("repairs %" G_GUINT64_FORMAT, self->revision);
  GPtrArray *done = g_ptr_array_new_with_free_func (g_free);

  self->findings->repairing = TRUE;
  for (guint round = 0; round < MAX_ROUNDS; round++)
    {
      gboolean was_checked = !rw_findings_are_pending (self->findings);

      if (!apply_round (self, merge_key, done) && was_checked)
        break;
      rw_mod_check (self, self->findings->target);
    }
  self->findings->repairing = FALSE;

  if (rw_findings_are_pending (self->findings))
    rw_mod_check (self, self->findings->target);
  return done;
}
