/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A write of several files is all or nothing. This program stands in for the system calls that a
 * write makes, so that it can fail or die at each of them in turn. */

#include "base/rw-error.h"
#include "rw-test.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  FINISHED,
  REFUSED,
  KILLED
};

static int calls_left = -1;
static gboolean dies;

static gboolean
faults (void)
{
  if (calls_left < 0 || calls_left-- > 0)
    return FALSE;
  if (dies)
    _exit (KILLED);
  errno = ENOSPC;
  return TRUE;
}

int
fsync (int fd)
{
  return faults () ? -1 : 0;
}

int
rename (const char *from, const char *to)
{
  return faults () ? -1 : renameat (AT_FDCWD, from, AT_FDCWD, to);
}

int
unlink (const char *path)
{
  return faults () ? -1 : unlinkat (AT_FDCWD, path, 0);
}

static gboolean
write_new (const char *folder, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_take_string (files, "a", g_string_new ("new"));
  rw_file_set_add (files, "gone", NULL);
  rw_file_set_take_string (files, "sub/b", g_string_new ("new"));
  return rw_file_set_write (files, folder, error);
}

static char *
describe (const char *path)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) paths = rw_folder_walk (folder);
  GString *text = g_string_new (NULL);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *contents = rw_test_read (path, paths[i]);

      g_string_append_printf (text, "%s=%s ", paths[i], contents);
    }
  return g_string_free (text, FALSE);
}

static int
write_with_fault (const char *folder, int call, gboolean fatal)
{
  int status;
  pid_t child = fork ();

  if (child == 0)
    {
      calls_left = call;
      dies = fatal;
      _exit (write_new (folder, NULL) ? FINISHED : REFUSED);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return WEXITSTATUS (status);
}

static void
test_fault_at_every_step (void)
{
  guint n_old = 0, n_new = 0;

  for (int step = 0; step < 2 * 30; step++)
    {
      g_autofree char *folder = rw_test_make_folder ("mod");

      rw_test_write (folder, "a", "old", -1);
      rw_test_write (folder, "gone", "old", -1);

      int outcome = write_with_fault (folder, step / 2, step % 2);
      g_assert_true (rw_file_set_recover (folder, NULL));

      g_autofree char *state = describe (folder);
      if (outcome != FINISHED && g_str_equal (state, "a=old gone=old "))
        n_old++;
      else
        {
          g_assert_cmpstr (state, ==, "a=new sub/b=new ");
          n_new += outcome != FINISHED;
        }
      if (step >= 2 * 29)
        g_assert_cmpint (outcome, ==, FINISHED);
    }
  g_assert_cmpuint (n_old, >, 8);
  g_assert_cmpuint (n_new, >, 4);
}

static void
test_keeps_mode_and_link (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  g_autofree char *link = g_build_filename (folder, "a", NULL);
  g_autofree char *real = g_build_filename (folder, "real", NULL);
  struct stat status;

  rw_test_write (folder, "real", "old", -1);
  g_assert_no_errno (chmod (real, 0640));
  g_assert_no_errno (symlink ("real", link));
  g_assert_true (write_new (folder, NULL));

  g_autofree char *contents = rw_test_read (folder, "real");
  g_assert_cmpstr (contents, ==, "new");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (stat (real, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
  g_assert_no_errno (unlink (link));
}

static void
test_stays_inside_the_folder (void)
{
  g_autofree char *top = rw_test_make_folder ("top");
  g_autofree char *folder = g_build_filename (top, "mod", NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  rw_test_write (top, "outside", "old", -1);
  rw_test_write (top, ".outside.rulewright-new", "new", -1);
  rw_test_write (folder, ".rulewright-intent", "rulewright-intent 1\nw ../outside\n", -1);
  g_assert_true (rw_file_set_recover (folder, NULL));

  rw_file_set_take_string (files, "../outside", g_string_new ("new"));
  g_assert_false (rw_file_set_write (files, folder, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);

  g_autofree char *state = describe (top);
  g_assert_cmpstr (state, ==, "outside=old ");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/file-set/fault-at-every-step", test_fault_at_every_step);
  g_test_add_func ("/file-set/keeps-mode-and-link", test_keeps_mode_and_link);
  g_test_add_func ("/file-set/stays-inside-the-folder", test_stays_inside_the_folder);
  return g_test_run ();
}
