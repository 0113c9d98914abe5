/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes that Windows takes otherwise than Linux. What it refuses must change nothing. */

#include "io/rw-commit.h"
#include "io/rw-folder.h"
#include "rw-test.h"
#include <glib/gstdio.h>

#ifdef G_OS_WIN32
#define IS_WINDOWS TRUE
#else
#define IS_WINDOWS FALSE
#endif

/* Writes “a” and @other over the files “a” and “z”. Windows' refusal must have @reason in it. */
static void
check_write (const char *other, gboolean holds_z, const char *reason)
{
  g_autofree char *top = rw_test_make_folder ("mod");
  g_autofree char *a = g_build_filename (top, "a", NULL);
  g_autofree char *z = g_build_filename (top, "z", NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  rw_test_write (top, "a", "old", -1);
  rw_test_write (top, "z", "old", -1);
  rw_file_set_take_string (files, "a", g_string_new ("new\n"));
  rw_file_set_take_string (files, other, g_string_new ("other"));

  FILE *held = holds_z ? g_fopen (z, "rb") : NULL;
  g_autoptr (RwCommit) commit = rw_commit_begin (top, RW_CONSENT_NONE, FALSE, NULL);
  gboolean written = rw_commit_recover (commit, &error)
                     && rw_commit_add_files (commit, files, &error)
                     && rw_commit_run (commit, NULL, &error);
  if (held != NULL)
    fclose (held);

  g_assert_cmpint (written, ==, !IS_WINDOWS);
  g_assert_true (g_file_get_contents (a, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, written ? "new\n" : "old");
  if (written)
    return;

  g_autoptr (RwFolder) folder = rw_folder_new_for_path (top);
  g_auto (GStrv) names = rw_folder_list (folder, "");
  g_assert_cmpstrv (names, ((const char *[]){ "a", "z", NULL }));
  g_assert_nonnull (strstr (error->message, reason));
}

static void
test_file_held_open (void)
{
  check_write ("z", TRUE, "is open in another program");
}

static void
test_names_in_two_cases (void)
{
  check_write ("A", FALSE, "are one file");
}

static void
test_name_of_a_device (void)
{
  check_write ("nul.txt", FALSE, "for a device");
}

static void
test_rename_of_case (gconstpointer deletes_first)
{
  g_autofree char *top = rw_test_make_folder ("mod");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GError) error = NULL;

  rw_test_write (top, "fort.png", "old", -1);

  g_autoptr (RwCommit) commit = rw_commit_begin (top, RW_CONSENT_NONE, FALSE, NULL);
  g_assert_true (rw_commit_recover (commit, NULL));
  for (int i = 0; i < 2; i++)
    {
      gboolean deletes = (i == 0) == (deletes_first != NULL);

      rw_commit_add (commit, deletes ? "fort.png" : "Fort.png",
                     (RwContents){ .bytes = deletes ? NULL : bytes }, NULL, &error);
      g_assert_no_error (error);
    }
  g_assert_true (rw_commit_run (commit, NULL, NULL));

  g_autoptr (RwFolder) folder = rw_folder_new_for_path (top);
  g_auto (GStrv) names = rw_folder_list (folder, "");
  g_assert_cmpstrv (names, ((const char *[]){ "Fort.png", NULL }));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/systems/file-held-open", test_file_held_open);
  g_test_add_func ("/systems/names-in-two-cases", test_names_in_two_cases);
  g_test_add_func ("/systems/name-of-a-device", test_name_of_a_device);
  g_test_add_data_func ("/systems/rename-of-case/write-first", NULL, test_rename_of_case);
  g_test_add_data_func ("/systems/rename-of-case/delete-first", "", test_rename_of_case);
  return g_test_run ();
}
