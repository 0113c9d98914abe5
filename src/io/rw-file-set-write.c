/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing several files all or not at all.
 *
 * 1. The plan lists the files: a line "w PATH" to write one, "d PATH" to delete one.
 * 2. Each gets a synced temporary file beside it.
 * 3. The plan is renamed to the intent. From here on the write counts as done.
 * 4. Each temporary file is renamed over its target, and the intent is deleted.
 *
 * Recovery drops a plan and completes an intent. A downloaded mod may bring an intent of its own,
 * and links that lead anywhere. That is harmless because nothing happens to a target, not even its
 * deletion, unless its temporary file lies beside it.
 */

#include "base/rw-error.h"
#include "base/rw-limits.h"
#include "io/rw-file-set.h"
#include "io/rw-folder.h"
#include "io/rw-sandbox.h"
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PLAN_NAME ".rulewright-plan"
#define INTENT_NAME ".rulewright-intent"
#define INTENT_HEADER "rulewright-intent 1"

typedef struct
{
  char *target;
  char *temporary;
} Place;

static void
place_clear (Place *self)
{
  g_free (self->target);
  g_free (self->temporary);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Place, place_clear)

/* Writing goes through a symbolic link; deleting removes the link itself. */
static void
place_init (Place *self, const char *folder, const char *path, gboolean deleting)
{
  g_autofree char *named = g_build_filename (folder, path, NULL);
  char *real = deleting ? NULL : realpath (named, NULL);

  self->target = g_strdup (real != NULL ? real : named);
  free (real);

  g_autofree char *directory = g_path_get_dirname (self->target);
  g_autofree char *name = g_path_get_basename (self->target);
  self->temporary =
      g_strdup_printf ("%s/.%s.rulewright-%s", directory, name, deleting ? "gone" : "new");
}

static gboolean
fail_to_write (GError **error, const char *path)
{
  int code = errno;
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%s”: %s"), shown,
               g_strerror (code));
  return FALSE;
}

/* Leaves errno set on a failure. */
static gboolean
write_synced (const char *path, const char *data, gsize size, const struct stat *like)
{
  unlink (path);

  int fd = open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (fd < 0)
    return FALSE;

  /* Not every file system has owners and modes, and only root may give a file away. */
  if (like != NULL)
    {
      G_GNUC_UNUSED int ignored = fchown (fd, like->st_uid, like->st_gid);

      fchmod (fd, like->st_mode & 0777);
    }

  gboolean ok = TRUE;
  for (gsize done = 0; ok && done < size;)
    {
      gssize written = write (fd, data + done, size - done);

      ok = written >= 0 || errno == EINTR;
      done += MAX (written, 0);
    }
  ok = ok && fsync (fd) == 0;

  int code = errno;
  if (close (fd) != 0 && ok)
    return FALSE;
  errno = code;
  return ok;
}

static void
sync_parent (const char *path, char **last_synced)
{
  g_autofree char *directory = g_path_get_dirname (path);

  if (g_strcmp0 (directory, *last_synced) == 0)
    return;

  int fd = open (directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
  g_free (*last_synced);
  *last_synced = g_steal_pointer (&directory);
}

static gboolean
complete (const Place *place, gboolean deleting)
{
  if (!deleting)
    return rename (place->temporary, place->target) == 0;
  return (unlink (place->target) == 0 || errno == ENOENT) && unlink (place->temporary) == 0;
}

typedef enum
{
  DISCARD,
  COMPLETE,
  SYNC
} Pass;

static gboolean
run_pass (const char *folder, GStrv lines, Pass pass, GError **error)
{
  g_autofree char *last_synced = NULL;

  for (guint i = 1; lines[i] != NULL; i++)
    {
      gboolean deleting = g_str_has_prefix (lines[i], "d ");
      g_auto (Place) place = { 0 };
      struct stat status;

      if ((!deleting && !g_str_has_prefix (lines[i], "w ")) || !rw_path_is_contained (lines[i] + 2))
        continue;

      place_init (&place, folder, lines[i] + 2, deleting);
      if (pass == SYNC)
        sync_parent (place.target, &last_synced);
      else if (lstat (place.temporary, &status) != 0 || !S_ISREG (status.st_mode))
        continue;
      else if (pass == DISCARD)
        unlink (place.temporary);
      else if (!complete (&place, deleting))
        return fail_to_write (error, place.target);
    }
  return TRUE;
}

/* Discards or completes the list called @name, if there is one, and then deletes it. */
static gboolean
settle (const char *folder, const char *name, Pass pass, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = rw_read_file (path, RW_MAX_TEXT_BYTES, NULL);

  if (bytes == NULL)
    return TRUE;

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  if (g_strcmp0 (lines[0], INTENT_HEADER) == 0)
    {
      if (!run_pass (folder, lines, pass, error))
        return FALSE;
      run_pass (folder, lines, SYNC, NULL);
    }
  else if (pass == COMPLETE && lines[0] != NULL
           && g_str_has_prefix (lines[0], "rulewright-intent "))
    return rw_fail (error, RW_ERROR_TOO_NEW,
                    _ ("A newer version of Rulewright was interrupted while it saved “%s”. Open "
                       "the mod with that version."),
                    folder);

  unlink (path);
  return TRUE;
}

static gboolean
recover_locked (const char *folder, GError **error)
{
  return settle (folder, INTENT_NAME, COMPLETE, error)
         && settle (folder, PLAN_NAME, DISCARD, error);
}

/* Keeps another process from recovering a write that is still going on. */
static int
lock_folder (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    flock (fd, LOCK_EX);
  return fd;
}

gboolean
rw_file_set_recover (const char *folder, GError **error)
{
  g_autofree char *plan = g_build_filename (folder, PLAN_NAME, NULL);
  g_autofree char *intent = g_build_filename (folder, INTENT_NAME, NULL);

  if (access (plan, F_OK) != 0 && access (intent, F_OK) != 0)
    return TRUE;

  int lock = lock_folder (folder);
  gboolean ok = recover_locked (folder, error);

  if (lock >= 0)
    close (lock);
  return ok;
}

static gboolean
write_temporary (const char *folder, const char *path, GBytes *bytes, GError **error)
{
  g_auto (Place) place = { 0 };
  struct stat status;
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  place_init (&place, folder, path, bytes == NULL);

  gboolean exists = stat (place.target, &status) == 0;
  if (exists && !S_ISREG (status.st_mode))
    {
      errno = S_ISDIR (status.st_mode) ? EISDIR : EINVAL;
      return fail_to_write (error, place.target);
    }
  if (!exists && bytes == NULL)
    return TRUE;

  /* A rename would replace a file that its owner has made read-only. */
  g_autofree char *directory = g_path_get_dirname (place.target);
  if ((exists ? access (place.target, W_OK) : g_mkdir_with_parents (directory, 0777)) != 0
      || !write_synced (place.temporary, data, size, exists ? &status : NULL))
    return fail_to_write (error, place.target);
  return TRUE;
}

static gboolean
prepare (RwFileSet *self, const char *folder, GError **error)
{
  g_autofree char *plan_path = g_build_filename (folder, PLAN_NAME, NULL);
  g_autofree char *intent_path = g_build_filename (folder, INTENT_NAME, NULL);
  g_autofree char *last_synced = NULL;
  g_autoptr (GString) plan = g_string_new (INTENT_HEADER "\n");

  for (guint i = 0; i < rw_file_set_get_size (self); i++)
    g_string_append_printf (plan, "%c %s\n", rw_file_set_get_bytes (self, i) != NULL ? 'w' : 'd',
                            rw_file_set_get_path (self, i));
  if (!write_synced (plan_path, plan->str, plan->len, NULL))
    return fail_to_write (error, folder);

  for (guint i = 0; i < rw_file_set_get_size (self); i++)
    if (!write_temporary (folder, rw_file_set_get_path (self, i), rw_file_set_get_bytes (self, i),
                          error))
      return FALSE;

  g_auto (GStrv) lines = g_strsplit (plan->str, "\n", -1);
  run_pass (folder, lines, SYNC, NULL);
  if (rename (plan_path, intent_path) != 0)
    return fail_to_write (error, folder);
  sync_parent (intent_path, &last_synced);
  return TRUE;
}

gboolean
rw_file_set_write (RwFileSet *self, const char *folder, GError **error)
{
  for (guint i = 0; i < rw_file_set_get_size (self); i++)
    if (!rw_path_is_contained (rw_file_set_get_path (self, i)))
      {
        g_autofree char *shown = g_filename_display_name (rw_file_set_get_path (self, i));

        return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not a file inside the folder"), shown);
      }

  if (!rw_sandbox_check_folder (folder, error) || !rw_file_set_ask_guards (self, folder, error))
    return FALSE;

  gboolean existed = g_file_test (folder, G_FILE_TEST_EXISTS);
  if (g_mkdir_with_parents (folder, 0777) != 0)
    return fail_to_write (error, folder);
  if (rw_file_set_get_size (self) == 0)
    return TRUE;

  int lock = lock_folder (folder);
  gboolean ok = recover_locked (folder, error) && prepare (self, folder, error)
                && settle (folder, INTENT_NAME, COMPLETE, error);

  if (!ok)
    {
      settle (folder, PLAN_NAME, DISCARD, NULL);
      if (!existed)
        rmdir (folder);
    }
  if (lock >= 0)
    close (lock);
  return ok;
}

char *
rw_file_set_find_clash (RwFileSet *self, const char *folder)
{
  for (guint i = 0; i < rw_file_set_get_size (self); i++)
    {
      g_autofree char *path = g_build_filename (folder, rw_file_set_get_path (self, i), NULL);
      GBytes *bytes = rw_file_set_get_bytes (self, i);
      g_autoptr (GBytes) old =
          bytes != NULL ? rw_read_file (path, g_bytes_get_size (bytes), NULL) : NULL;

      if (g_file_test (path, G_FILE_TEST_EXISTS) && (old == NULL || !g_bytes_equal (old, bytes)))
        return g_steal_pointer (&path);
    }
  return NULL;
}

gboolean
rw_write_file (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  rw_file_set_add (files, name, bytes);
  return rw_file_set_write (files, folder, error);
}
