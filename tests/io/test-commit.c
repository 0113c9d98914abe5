/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A write of several files is all or nothing. This program stands in for the system calls that a
 * write makes, so that it can fail or die at each of them in turn. */

#include "io/rw-commit.h"
#include "io/rw-intent.h"
#include "io/rw-output.h"
#include "rw-test.h"
#include "util/rw-error.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  FINISHED,
  REFUSED,
  INCOMPLETE,
  KILLED
};

typedef enum
{
  FAILS_ONCE,
  FAILS_FROM_THEN_ON,
  DIES,
  FAILS_AND_DIES_LATER,
  N_FAULTS
} Fault;

#define N_CALLS 32
#define OLD "a=old gone=old z=old "
#define NEW "a=new sub/b=new z=new "

static int calls_left = -1;
static Fault fault;
static int calls_until_death;

static gboolean
faults (void)
{
  if (calls_left < 0 || calls_left-- > 0)
    return FALSE;
  if (fault == DIES)
    _exit (KILLED);

  if (fault == FAILS_FROM_THEN_ON)
    calls_left = 0;
  else if (fault == FAILS_AND_DIES_LATER)
    {
      fault = DIES;
      calls_left = calls_until_death;
    }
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
write_files (RwFileSet *files, const char *folder, RwProgress *progress, GError **error)
{
  g_autoptr (RwCommit) commit = rw_commit_begin (folder, RW_CONSENT_NONE, FALSE, error);

  return commit != NULL && rw_commit_recover (commit, error)
         && rw_commit_add_files (commit, files, error) && rw_commit_run (commit, progress, error);
}

static gboolean
write_new (const char *folder, RwProgress *progress, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_take_string (files, "a", g_string_new ("new"));
  rw_file_set_add (files, "gone", NULL);
  rw_file_set_take_string (files, "sub/b", g_string_new ("new"));
  rw_file_set_take_string (files, "z", g_string_new ("new"));
  return write_files (files, folder, progress, error);
}

static char *
make_old (void)
{
  char *folder = rw_test_make_folder ("mod");

  rw_test_write (folder, "a", "old", -1);
  rw_test_write (folder, "gone", "old", -1);
  rw_test_write (folder, "z", "old", -1);
  return folder;
}

/* The files as a reader of the mod sees them. */
static char *
describe (const char *path)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_mod (path, RW_CONSENT_NONE, NULL);
  g_auto (GStrv) paths = rw_folder_walk (folder);
  GString *text = g_string_new (NULL);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = rw_folder_read (folder, paths[i], 100, NULL);

      g_string_append_printf (text, "%s=%s ", paths[i],
                              (const char *) g_bytes_get_data (bytes, NULL));
    }
  return g_string_free (text, FALSE);
}

static void
assert_no_hidden_files (const char *path)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) top = rw_folder_list (folder, "");
  g_auto (GStrv) below = rw_folder_list (folder, "sub");

  /* Hidden names sort first. */
  g_assert_false (top[0] != NULL && top[0][0] == '.');
  g_assert_false (below[0] != NULL && below[0][0] == '.');
}

static int
write_with_fault (const char *folder, int call, Fault kind)
{
  int status;
  pid_t child = fork ();

  if (child == 0)
    {
      GError *error = NULL;

      calls_left = call;
      fault = kind;
      if (write_new (folder, NULL, &error))
        _exit (FINISHED);
      _exit (g_error_matches (error, RW_ERROR, RW_ERROR_INCOMPLETE) ? INCOMPLETE : REFUSED);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return WEXITSTATUS (status);
}

/* Returns the outcome, once it has checked that the files agree with it. */
static int
try_fault (int call, Fault kind)
{
  g_autofree char *folder = make_old ();
  int outcome = write_with_fault (folder, call, kind);
  g_autofree char *seen = describe (folder);

  if (outcome == REFUSED || (outcome == KILLED && g_str_equal (seen, OLD)))
    g_assert_cmpstr (seen, ==, OLD);
  else
    g_assert_cmpstr (seen, ==, NEW);
  if (outcome == REFUSED && kind == FAILS_ONCE)
    assert_no_hidden_files (folder);

  g_assert_true (rw_intent_recover (folder, RW_CONSENT_NONE, NULL));

  g_autofree char *recovered = describe (folder);
  g_assert_cmpstr (recovered, ==, seen);
  if (outcome != FINISHED)
    assert_no_hidden_files (folder);
  return outcome;
}

static void
test_fault_at_every_step (void)
{
  guint counts[N_FAULTS][KILLED + 1] = { 0 };

  for (Fault kind = 0; kind < FAILS_AND_DIES_LATER; kind++)
    {
      for (int call = 0; call < N_CALLS; call++)
        counts[kind][try_fault (call, kind)]++;
      g_assert_cmpint (try_fault (N_CALLS, kind), ==, FINISHED);
    }

  g_assert_cmpuint (counts[FAILS_ONCE][REFUSED], >, 8);
  g_assert_cmpuint (counts[FAILS_ONCE][INCOMPLETE], ==, 0);
  g_assert_cmpuint (counts[FAILS_FROM_THEN_ON][INCOMPLETE], >, 2);
  g_assert_cmpuint (counts[DIES][KILLED], >, 12);
}

static void
test_death_during_a_rollback (void)
{
  guint n_killed = 0;

  for (int call = 8; call < 16; call++)
    for (calls_until_death = 0; calls_until_death < 16; calls_until_death++)
      n_killed += try_fault (call, FAILS_AND_DIES_LATER) == KILLED;
  g_assert_cmpuint (n_killed, >, 40);
}

static void
test_cancelling_leaves_nothing (void)
{
  g_autofree char *folder = make_old ();
  g_autofree char *fresh = g_build_filename (folder, "one", "two", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  RwProgress progress = { .cancellable = cancellable };
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (write_new (folder, &progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (write_new (fresh, &progress, NULL));

  g_autoptr (RwFolder) top = rw_folder_new_for_path (folder);
  g_auto (GStrv) names = rw_folder_list (top, "");
  g_assert_cmpstrv (names, ((const char *[]){ "a", "gone", "z", NULL }));
}

static gboolean
produce_until_interrupted (gconstpointer data, RwSink *sink)
{
  return rw_sink_write (sink, "new", 3) && kill (getpid (), SIGTERM) == 0
         && rw_sink_write (sink, "new", 3);
}

static void
test_interrupt_leaves_nothing (void)
{
  g_autofree char *folder = make_old ();
  int status;
  pid_t child = fork ();

  if (child == 0)
    {
      RwOutput *output = rw_output_new (RW_OUTPUT_WORLD, folder);

      rw_output_add (output, "a", (RwContents){ .bytes = g_bytes_new_static ("new", 3) });
      rw_output_add (output, "sub/b", (RwContents){ .produce = produce_until_interrupted });
      _exit (rw_output_write (output, RW_CONSENT_REPLACE, NULL, NULL));
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGTERM);

  g_autofree char *state = describe (folder);
  g_assert_cmpstr (state, ==, OLD);
  assert_no_hidden_files (folder);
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
  g_assert_true (write_new (folder, NULL, NULL));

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
  g_assert_true (rw_intent_recover (folder, RW_CONSENT_NONE, NULL));

  rw_file_set_take_string (files, "../outside", g_string_new ("new"));
  g_assert_false (write_files (files, folder, NULL, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);

  g_autofree char *state = describe (top);
  g_assert_cmpstr (state, ==, "outside=old ");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/commit/fault-at-every-step", test_fault_at_every_step);
  g_test_add_func ("/commit/death-during-a-rollback", test_death_during_a_rollback);
  g_test_add_func ("/commit/cancelling-leaves-nothing", test_cancelling_leaves_nothing);
  g_test_add_func ("/commit/interrupt-leaves-nothing", test_interrupt_leaves_nothing);
  g_test_add_func ("/commit/keeps-mode-and-link", test_keeps_mode_and_link);
  g_test_add_func ("/commit/stays-inside-the-folder", test_stays_inside_the_folder);
  return g_test_run ();
}
