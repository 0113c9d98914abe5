/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs every fuzz target on its seeds, and on the inputs that once showed a fault. */

#include "rw-fuzz.h"
#include "rw-test.h"

#define FINDINGS RW_SOURCE_DIR "/tests/fuzz/findings"

static void
test_seeds (gconstpointer data)
{
  const RwFuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

  target->add_seeds (seeds);
  g_assert_cmpuint (seeds->len, >, 0);

  target->run (nothing);
  for (guint i = 0; i < seeds->len; i++)
    target->run (seeds->pdata[i]);
}

/* A finding is the file TARGET/NAME. */
static void
test_finding (gconstpointer path)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (FINDINGS);
  g_autoptr (GBytes) input = rw_folder_read (folder, path, G_MAXINT32, NULL);
  g_autofree char *name = g_path_get_dirname (path);
  const RwFuzzTarget *target = rw_fuzz_find_target (name);

  g_assert_nonnull (target);
  target->run (input);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_autoptr (RwFolder) folder = rw_folder_new_for_path (FINDINGS);
  g_auto (GStrv) findings = rw_folder_walk (folder);

  for (const RwFuzzTarget *target = rw_fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/seeds/", target->name, NULL);

      g_test_add_data_func (path, target, test_seeds);
    }

  for (guint i = 0; findings[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/findings/", findings[i], NULL);

      g_test_add_data_func (path, findings[i], test_finding);
    }

  return g_test_run ();
}
