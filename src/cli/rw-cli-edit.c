/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli-edit.h"
#include "cli/rw-report.h"
#include "io/rw-terminal.h"
#include <glib/gi18n.h>

void
rw_cli_edit_clear (RwCliEdit *self)
{
  g_clear_pointer (&self->edit, rw_edit_free);
  g_clear_pointer (&self->baseline, rw_baseline_free);
  g_clear_pointer (&self->subjects, g_hash_table_unref);
}

void
rw_cli_edit_begin (RwCliEdit *self, RwMod *mod)
{
  rw_mod_check (mod, NULL);
  self->baseline = rw_baseline_new (mod);
  self->subjects = g_hash_table_new (NULL, NULL);
  self->edit = rw_edit_new (mod, "");
}

void
rw_cli_edit_add_subject (RwCliEdit *self, RwEntity *entity)
{
  g_hash_table_add (self->subjects, entity);
}

/* @subjects and @heading, which stands above the findings, may be NULL. */
static void
report (RwMod *mod, GPtrArray *changes, RwBaseline *baseline, GHashTable *subjects,
        const char *heading)
{
  g_autoptr (GPtrArray) all = rw_mod_list_findings (mod);
  g_autoptr (GPtrArray) caused = rw_baseline_list_new (baseline);
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (guint i = 0; i < changes->len; i++)
    rw_printerr_line ("%s", (char *) g_ptr_array_index (changes, i));

  /* Both lists are in the same order. */
  for (guint i = 0, next = 0; i < all->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (all, i);
      gboolean is_new = next < caused->len && g_ptr_array_index (caused, next) == finding;

      next += is_new;
      if (is_new
          || (subjects != NULL
              && g_hash_table_contains (subjects, rw_finding_get_entity (finding))))
        g_ptr_array_add (shown, finding);
    }

  if (heading != NULL && shown->len > 0)
    rw_printerr_line ("%s", heading);
  rw_report_text (stderr, shown);
}

gboolean
rw_cli_edit_finish (RwCliEdit *self, gboolean dry_run, GError **error)
{
  RwMod *mod = rw_edit_get_mod (self->edit);

  if (!rw_edit_commit (self->edit, error) || (!dry_run && !rw_mod_save (mod, FALSE, error)))
    return FALSE;

  g_autoptr (GPtrArray) notes = rw_edit_list_notes (self->edit);

  if (rw_findings_are_pending (rw_mod_get_findings (mod)))
    rw_mod_check (mod, NULL);
  report (mod, notes, self->baseline, self->subjects, NULL);
  return TRUE;
}

gboolean
rw_cli_repair (RwMod *mod, gboolean dry_run, GError **error)
{
  g_autoptr (RwBaseline) baseline = rw_baseline_new (mod);
  g_autoptr (GPtrArray) done = rw_mod_apply_safe_fixes (mod);

  /* Even without repairs, this completes an interrupted save. */
  if (done->len == 0)
    return dry_run || !rw_folder_is_interrupted (rw_mod_get_folder (mod))
           || rw_mod_save (mod, FALSE, error);

  report (mod, done, baseline, NULL, _ ("The repairs bring these problems to light:"));
  if (!dry_run)
    return rw_mod_save (mod, FALSE, error);

  rw_mod_undo (mod);
  rw_mod_check (mod, NULL);
  return TRUE;
}
