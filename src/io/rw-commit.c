/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes several files into a folder, all or none. It lists them in a plan, and writes each under a
 * temporary name. Renaming the plan to the intent is the point of no return: after a crash from
 * then on, even one during a rollback, the temporary files complete the write. docs/formats.md has
 * the steps. */

#include "io/rw-commit.h"
#include "io/rw-disk.h"
#include "io/rw-intent.h"
#include "io/rw-link.h"
#include "io/rw-sandbox.h"
#include "util/rw-error.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_THREADS 4
#define MIN_FILES_FOR_THREADS 16

typedef struct
{
  RwIntentStep step;
  RwContents contents;
  RwDigest *digest;
  gboolean existed;
  gboolean backed_up;
  gboolean placed;
} File;

struct _RwCommit
{
  char *folder;
  RwConsent consent;
  RwLock *lock;
  /* The folders that it has created, outermost first. */
  GPtrArray *created;
  gboolean uses_intent;
  /* Generated files are large and can be generated again, so they are not synced to the disk. */
  gboolean has_produced_files;
  GPtrArray *files;
  GHashTable *files_by_target;

  RwProgress *progress;
  int next_file;
};

static void
file_free (gpointer data)
{
  File *file = data;

  rw_intent_step_clear (&file->step);
  g_free (file);
}

static void
remove_created_folders (RwCommit *self)
{
  while (self->created->len > 0)
    {
      g_autofree char *path = g_ptr_array_steal_index (self->created, self->created->len - 1);

      g_rmdir (path);
    }
}

static gboolean
make_folder (RwCommit *self, const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;

  g_autofree char *parent = g_path_get_dirname (path);
  if (!g_str_equal (parent, path) && !make_folder (self, parent, error))
    return FALSE;

  if (g_mkdir (path, 0777) == 0)
    {
      g_ptr_array_add (self->created, g_strdup (path));
      return TRUE;
    }

  int code = errno;
  return g_file_test (path, G_FILE_TEST_IS_DIR)
         || rw_fail_to_write (error, path, code == EEXIST ? ENOTDIR : code);
}

RwCommit *
rw_commit_begin (const char *folder, RwConsent consent, gboolean is_locked, GError **error)
{
  g_autoptr (RwCommit) self = g_new0 (RwCommit, 1);

  self->folder = rw_disk_resolve (folder);
  self->consent = consent;
  self->created = g_ptr_array_new_with_free_func (g_free);
  self->files = g_ptr_array_new_with_free_func (file_free);
  self->files_by_target = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (!rw_sandbox_check_folder (self->folder, error) || !make_folder (self, self->folder, error))
    return NULL;

  self->lock = is_locked ? NULL : rw_lock_folder (self->folder, RW_LOCK_EXCLUSIVE);
  return g_steal_pointer (&self);
}

void
rw_commit_free (RwCommit *self)
{
  remove_created_folders (self);
  g_clear_pointer (&self->lock, rw_lock_free);
  g_hash_table_unref (self->files_by_target);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->created);
  g_free (self->folder);
  g_free (self);
}

gboolean
rw_commit_recover (RwCommit *self, GError **error)
{
  self->uses_intent = TRUE;
  return rw_intent_recover (self->folder, self->consent, error);
}

/* A rename would replace anything, even a file that its owner has made read-only. */
static gboolean
check_target (const File *file, RwDiskType type, GError **error)
{
  if (type == RW_DISK_FOLDER || type == RW_DISK_SPECIAL)
    return rw_fail_to_write (error, file->step.target, type == RW_DISK_FOLDER ? EISDIR : EINVAL);

  return type != RW_DISK_FILE || g_access (file->step.target, W_OK) == 0
         || rw_fail_to_write (error, file->step.target, errno);
}

/* Through links, or on Windows by letter case, two paths may name one file. */
static gboolean
check_same_contents (const File *file, const File *other, GError **error)
{
  GBytes *bytes = file->contents.bytes, *other_bytes = other->contents.bytes;

  if (bytes != NULL && other_bytes != NULL && g_bytes_equal (bytes, other_bytes))
    return TRUE;

  g_autofree char *shown = g_filename_display_name (file->step.path);
  g_autofree char *other_shown = g_filename_display_name (other->step.path);
  return rw_fail (error, RW_ERROR_REFUSED,
                  _ ("“%s” and “%s” are one file, which cannot take two different changes."),
                  other_shown, shown);
}

/* On Windows, a rename that changes only letter case deletes and writes one file. The write alone
 * does both, since it replaces the name too. */
static gboolean
changes_only_case (const File *file, const File *other)
{
  return file->step.deletes != other->step.deletes
         && !g_str_equal (file->step.target, other->step.target);
}

gboolean
rw_commit_add (RwCommit *self, const char *path, RwContents contents, RwDigest *digest,
               GError **error)
{
  if (!rw_path_check_names (path, error))
    return FALSE;
  if (!rw_path_is_contained (path) || rw_intent_owns_path (path))
    {
      g_autofree char *shown = g_filename_display_name (path);

      return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not a file inside the folder"), shown);
    }

  g_autofree char *named = g_build_filename (self->folder, path, NULL);
  if (!(self->consent & RW_CONSENT_FOLLOW_LINKS) && !rw_link_check (self->folder, named, error))
    return FALSE;

  File *file = g_new0 (File, 1);
  rw_intent_step_init (&file->step, self->folder, path, !rw_contents_exist (&contents));

  RwDiskType type = rw_disk_get_type (file->step.target);
  g_autofree char *key = rw_disk_dup_key (file->step.target);
  File *other = g_hash_table_lookup (self->files_by_target, key);

  file->contents = contents;
  file->digest = digest;
  file->existed = type != RW_DISK_ABSENT;

  if (other != NULL && other->step.deletes && changes_only_case (file, other))
    {
      g_hash_table_remove (self->files_by_target, key);
      g_ptr_array_remove (self->files, g_steal_pointer (&other));
    }

  gboolean is_valid =
      other == NULL ? check_target (file, type, error)
                    : changes_only_case (file, other) || check_same_contents (file, other, error);
  if (!is_valid || other != NULL || (file->step.deletes && !file->existed))
    {
      file_free (file);
      return is_valid;
    }

  self->has_produced_files |= contents.produce != NULL;
  g_ptr_array_add (self->files, file);
  g_hash_table_insert (self->files_by_target, g_steal_pointer (&key), file);
  return TRUE;
}

gboolean
rw_commit_add_files (RwCommit *self, RwFileSet *files, GError **error)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (!rw_commit_add (self, rw_file_set_get_path (files, i),
                        (RwContents){ .bytes = rw_file_set_get_bytes (files, i) }, NULL, error))
      return FALSE;
  return TRUE;
}

/* Staging */

/* Writes the file @path, which is to become @target. */
static gboolean
create_file (RwCommit *self, const char *path, const char *target, const RwContents *contents,
             RwDigest *digest, GError **error)
{
  int descriptor = rw_disk_create (path, target, contents->executable);
  RwDigest unused;

  if (descriptor < 0)
    return rw_fail_to_write (error, target, errno);
  if (rw_contents_write (contents, descriptor, digest != NULL ? digest : &unused))
    return rw_disk_close (descriptor, !self->has_produced_files)
           || rw_fail_to_write (error, target, errno);

  int code = errno;
  rw_disk_close (descriptor, FALSE);
  return rw_fail_to_write (error, target, code);
}

/* Returns an error, or NULL. */
static gpointer
staging_thread (gpointer data)
{
  RwCommit *self = data;
  const int n_files = (int) self->files->len;
  GError *error = NULL;

  for (int i; (i = g_atomic_int_add (&self->next_file, 1)) < n_files;)
    {
      File *file = g_ptr_array_index (self->files, i);

      if (!rw_progress_report (self->progress, (double) i / n_files, &error)
          || !create_file (self, file->step.temporary, file->step.target, &file->contents,
                           file->digest, &error))
        g_atomic_int_set (&self->next_file, n_files);
    }
  return error;
}

/* Writes the temporary files. Copying and syncing them is work for the kernel, which several
 * threads get done sooner. */
static gboolean
stage_files (RwCommit *self, GError **error)
{
  GThread *others[MAX_THREADS - 1] = { NULL };
  gboolean is_large = self->has_produced_files || self->files->len >= MIN_FILES_FOR_THREADS;

  for (guint i = 0; i < self->files->len; i++)
    {
      const File *file = g_ptr_array_index (self->files, i);
      g_autofree char *directory = g_path_get_dirname (file->step.target);

      if (!make_folder (self, directory, error))
        return FALSE;
    }

  for (guint i = 0; is_large && i + 1 < MIN (g_get_num_processors (), MAX_THREADS); i++)
    others[i] = g_thread_try_new ("write", staging_thread, self, NULL);

  GError *first = staging_thread (self);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (GError) other = others[i] != NULL ? g_thread_join (others[i]) : NULL;

      if (first == NULL)
        first = g_steal_pointer (&other);
    }

  if (first != NULL)
    g_propagate_error (error, first);
  return first == NULL && rw_progress_report (self->progress, 1, error);
}

static void
sync_folders (RwCommit *self)
{
  g_autoptr (GHashTable) synced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; !self->has_produced_files && i < self->files->len; i++)
    {
      const File *file = g_ptr_array_index (self->files, i);
      char *directory = g_path_get_dirname (file->step.target);

      if (g_hash_table_add (synced, directory))
        rw_disk_sync_folder (directory);
    }
}

static gboolean
write_plan (RwCommit *self, const char *path, GError **error)
{
  GString *text = g_string_new (RW_INTENT_HEADER "\n");

  for (guint i = 0; i < self->files->len; i++)
    {
      const File *file = g_ptr_array_index (self->files, i);

      g_string_append_printf (text, "%c %s\n", file->step.deletes ? 'd' : 'w', file->step.path);
    }

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  const File *first = g_ptr_array_index (self->files, 0);
  return create_file (self, path, first->step.target, &(RwContents){ .bytes = bytes }, NULL, error);
}

/* Replacing */

static gboolean
fail_to_replace (GError **error, const char *path, int code)
{
  if (!rw_disk_is_held_open (path))
    return rw_fail_to_write (error, path, code);

  g_autofree char *shown = g_filename_display_name (path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
               _ ("“%s” is open in another program. Close it there and try again"), shown);
  return FALSE;
}

/* Nothing can fail after the last file, so that one is replaced in a single step, unless its name
 * changes in letter case, which such a step need not follow. */
static gboolean
place_file (File *file, gboolean is_last, GError **error)
{
  const RwIntentStep *step = &file->step;
  g_autofree char *old_name = rw_disk_dup_other_name (step->target);

  if (file->existed && (!is_last || step->deletes || old_name != NULL))
    {
      if (g_rename (step->target, step->backup) != 0)
        return fail_to_replace (error, step->target, errno);
      file->backed_up = TRUE;
    }
  if (step->deletes)
    return TRUE;

  file->placed = g_rename (step->temporary, step->target) == 0;
  return file->placed || fail_to_replace (error, step->target, errno);
}

static gboolean
place_files (RwCommit *self, GError **error)
{
  for (guint i = 0; i < self->files->len; i++)
    if (!place_file (g_ptr_array_index (self->files, i), i + 1 == self->files->len, error))
      return FALSE;

  sync_folders (self);
  return TRUE;
}

static gboolean
roll_back (RwCommit *self)
{
  for (guint i = self->files->len; i-- > 0;)
    {
      const File *file = g_ptr_array_index (self->files, i);

      if ((file->placed && g_rename (file->step.target, file->step.temporary) != 0)
          || (file->backed_up && g_rename (file->step.backup, file->step.target) != 0))
        return FALSE;
    }
  sync_folders (self);
  return TRUE;
}

static void
remove_temporaries (RwCommit *self, gboolean succeeded)
{
  for (guint i = 0; i < self->files->len; i++)
    {
      const File *file = g_ptr_array_index (self->files, i);

      if (succeeded && file->backed_up)
        g_unlink (file->step.backup);
      if (!succeeded || file->step.deletes)
        g_unlink (file->step.temporary);
    }
}

static gboolean
rename_plan (RwCommit *self, const char *from, const char *to, GError **error)
{
  sync_folders (self);
  if (g_rename (from, to) != 0)
    return rw_fail_to_write (error, self->folder, errno);

  if (!self->has_produced_files)
    rw_disk_sync_folder (self->folder);
  return TRUE;
}

static gboolean
run_with_intent (RwCommit *self, GError **error)
{
  g_autofree char *plan = g_build_filename (self->folder, RW_PLAN_NAME, NULL);
  g_autofree char *intent = g_build_filename (self->folder, RW_INTENT_NAME, NULL);
  g_autoptr (GError) failure = NULL;
  gboolean has_intent = write_plan (self, plan, &failure) && stage_files (self, &failure)
                        && rename_plan (self, plan, intent, &failure);
  gboolean succeeded = has_intent && place_files (self, &failure);

  if (has_intent && !succeeded && !(roll_back (self) && rename_plan (self, intent, plan, NULL)))
    return rw_fail (error, RW_ERROR_INCOMPLETE,
                    _ ("%s. The files that were replaced already could not be put back. The new "
                       "ones are kept, and the next write into this folder completes this one."),
                    failure->message);

  remove_temporaries (self, succeeded);
  g_unlink (succeeded ? intent : plan);
  if (!succeeded)
    g_propagate_error (error, g_steal_pointer (&failure));
  return succeeded;
}

/* One rename is all or nothing by itself. */
static gboolean
run_single_file (RwCommit *self, GError **error)
{
  RwIntentStep *step = &((File *) g_ptr_array_index (self->files, 0))->step;
  g_autofree char *usual = g_steal_pointer (&step->temporary);

  /* The usual name may belong to an interrupted write. */
  step->temporary = g_strconcat (usual, "-alone", NULL);

  gboolean succeeded = stage_files (self, error) && place_files (self, error);
  remove_temporaries (self, succeeded);
  return succeeded;
}

gboolean
rw_commit_run (RwCommit *self, RwProgress *progress, GError **error)
{
  g_return_val_if_fail (self->uses_intent || self->files->len <= 1, FALSE);

  if (!rw_sandbox_check_file_count (self->folder, self->files->len, error))
    return FALSE;

  g_autoptr (RwInterruptGuard) guard G_GNUC_UNUSED = rw_interrupt_guard_new ();

  self->progress = progress;
  gboolean succeeded = self->files->len == 0
                       || (self->uses_intent ? run_with_intent : run_single_file) (self, error);

  /* An interrupt ends the program as soon as the guard goes. */
  if (!succeeded)
    remove_created_folders (self);
  g_ptr_array_set_size (self->created, 0);
  return succeeded;
}
