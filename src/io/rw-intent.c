/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A downloaded mod may bring an intent of its own, and nothing tells that from a real one. So only
 * a write completes an intent, nothing happens to a file unless its temporary file lies beside it,
 * and the files that it displaces are kept in the state folder. */

#include "io/rw-intent.h"
#include "io/rw-disk.h"
#include "io/rw-link.h"
#include "io/rw-path.h"
#include "io/rw-state.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static char *
dup_hidden_sibling (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (".", rw_path_get_name (path), ".rulewright-", suffix, NULL);

  return rw_path_dup_beside (path, name);
}

/* A write goes through links, and gives the file the letter case that @named has. */
static char *
dup_target (const char *named)
{
  g_autofree char *real = rw_disk_resolve (named);
  g_autofree char *real_key = rw_disk_dup_key (real);
  g_autofree char *named_key = rw_disk_dup_key (named);

  return g_strdup (g_str_equal (real_key, named_key) ? named : real);
}

void
rw_intent_step_init (RwIntentStep *self, const char *folder, const char *path, gboolean deletes)
{
  g_autofree char *named = g_build_filename (folder, path, NULL);

  self->path = g_strdup (path);
  self->deletes = deletes;
  self->target = deletes ? g_steal_pointer (&named) : dup_target (named);
  self->temporary = dup_hidden_sibling (self->target, deletes ? "gone" : "new");
  self->backup = dup_hidden_sibling (self->target, "old");
}

void
rw_intent_step_clear (RwIntentStep *self)
{
  g_free (self->path);
  g_free (self->target);
  g_free (self->temporary);
  g_free (self->backup);
}

gboolean
rw_intent_step_is_pending (const RwIntentStep *self)
{
  return rw_disk_get_type (self->temporary) == RW_DISK_FILE;
}

gboolean
rw_intent_owns_path (const char *path)
{
  const char *name = rw_path_get_name (path);

  return *name == '.' && g_str_has_prefix (rw_path_get_extension (name), "rulewright-");
}

static GArray *
load_steps (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (RwIntentStep));
  g_autoptr (GBytes) bytes =
      rw_disk_get_type (path) == RW_DISK_FILE ? rw_read_file (path, RW_MAX_TEXT_BYTES, NULL) : NULL;

  g_array_set_clear_func (steps, (GDestroyNotify) rw_intent_step_clear);
  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return g_steal_pointer (&steps);

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gboolean is_known = g_strcmp0 (lines[0], RW_INTENT_HEADER) == 0;

  if (!is_known && g_str_has_prefix (text, "rulewright-intent "))
    {
      g_autofree char *shown = g_filename_display_name (folder);

      g_set_error (error, RW_ERROR, RW_ERROR_TOO_NEW,
                   _ ("A newer version of Rulewright was interrupted while it saved “%s”. Open "
                      "the mod with that version."),
                   shown);
      return NULL;
    }

  for (guint i = 1; is_known && lines[i] != NULL; i++)
    if ((g_str_has_prefix (lines[i], "w ") || g_str_has_prefix (lines[i], "d "))
        && rw_path_is_contained (lines[i] + 2) && !rw_intent_owns_path (lines[i] + 2))
      {
        RwIntentStep step;

        rw_intent_step_init (&step, folder, lines[i] + 2, *lines[i] == 'd');
        g_array_append_val (steps, step);
      }
  return g_steal_pointer (&steps);
}

GArray *
rw_intent_load (const char *folder, GError **error)
{
  return load_steps (folder, RW_INTENT_NAME, error);
}

static gboolean
check_links (const char *folder, const RwIntentStep *step, RwConsent consent, GError **error)
{
  g_autofree char *path = g_build_filename (folder, step->path, NULL);

  return consent & RW_CONSENT_FOLLOW_LINKS || rw_link_check (folder, path, error);
}

static gboolean
back_up_target (const RwIntentStep *step, const char *backups, GError **error)
{
  if (rw_disk_get_type (step->target) != RW_DISK_FILE)
    return TRUE;

  g_autofree char *path = g_build_filename (backups, step->path, NULL);
  g_autoptr (GBytes) bytes = rw_read_file (step->target, RW_MAX_UNPACKED_BYTES, error);
  return bytes != NULL && rw_write_private_file (path, bytes, error);
}

static gboolean
complete_step (const RwIntentStep *step, GError **error)
{
  gboolean done = step->deletes ? (g_unlink (step->target) == 0 || errno == ENOENT)
                                      && g_unlink (step->temporary) == 0
                                : g_rename (step->temporary, step->target) == 0;

  if (!done)
    return rw_fail_to_write (error, step->target, errno);

  g_autofree char *directory = g_path_get_dirname (step->target);
  rw_disk_sync_folder (directory);
  return TRUE;
}

static char *
dup_backup_folder (const char *folder)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%F %H.%M.%S.%f");
  g_autofree char *mod = g_path_get_basename (folder);
  g_autofree char *name = g_strconcat ("displaced/", time, " ", mod, NULL);

  return rw_state_dup_path (name);
}

static gboolean
complete (const char *folder, GArray *steps, RwConsent consent, GError **error)
{
  g_autofree char *backups = steps->len > 0 ? dup_backup_folder (folder) : NULL;

  for (guint i = 0; i < steps->len; i++)
    {
      const RwIntentStep *step = &g_array_index (steps, RwIntentStep, i);

      if (rw_intent_step_is_pending (step)
          && !(check_links (folder, step, consent, error) && back_up_target (step, backups, error)))
        return FALSE;
    }

  for (guint i = 0; i < steps->len; i++)
    {
      const RwIntentStep *step = &g_array_index (steps, RwIntentStep, i);

      if (!check_links (folder, step, consent, NULL))
        continue;
      if (rw_intent_step_is_pending (step) && !complete_step (step, error))
        return FALSE;
      g_unlink (step->backup);
    }
  return TRUE;
}

static gboolean
remove_if_present (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return rw_disk_get_type (path) == RW_DISK_ABSENT || g_unlink (path) == 0
         || rw_fail_to_write (error, path, errno);
}

gboolean
rw_intent_recover (const char *folder, RwConsent consent, GError **error)
{
  g_autoptr (GArray) steps = rw_intent_load (folder, error);

  if (steps == NULL || !complete (folder, steps, consent, error)
      || !remove_if_present (folder, RW_INTENT_NAME, error))
    return FALSE;

  g_autoptr (GArray) planned = load_steps (folder, RW_PLAN_NAME, NULL);
  for (guint i = 0; planned != NULL && i < planned->len; i++)
    if (check_links (folder, &g_array_index (planned, RwIntentStep, i), consent, NULL))
      g_unlink (g_array_index (planned, RwIntentStep, i).temporary);
  return remove_if_present (folder, RW_PLAN_NAME, error);
}
