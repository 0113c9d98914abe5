/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lander-files.h"
#include <glib/gstdio.h>

int
run_lander (const char *folder, const char *flags, char **out, char **err)
{
  g_auto (GStrv) words = g_strsplit (flags, " ", -1);
  const char *w[22] = { NULL };

  g_assert_cmpuint (g_strv_length (words), <=, G_N_ELEMENTS (w));
  memcpy (w, words, g_strv_length (words) * sizeof *w);
  return rw_test_run (folder, out, err, "lander", w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7],
                      w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15], w[16], w[17], w[18],
                      w[19], w[20], w[21], NULL);
}

static GList *
list_names (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GList *names = NULL;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    names = g_list_prepend (names, g_strdup (name));
  return g_list_sort (names, (GCompareFunc) strcmp);
}

char *
list_folder (const char *folder)
{
  GList *names = list_names (folder);
  GString *text = g_string_new (NULL);

  for (GList *name = names; name != NULL; name = name->next)
    g_string_append_printf (text, "%s%s", name != names ? " " : "", (char *) name->data);
  g_list_free_full (names, g_free);
  return g_string_free (text, FALSE);
}

char *
digest_files (const char *folder, const char *prefix)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  GList *names = list_names (folder);

  for (GList *name = names; name != NULL; name = name->next)
    if (g_str_has_prefix (name->data, prefix))
      {
        g_autofree char *path = g_build_filename (folder, name->data, NULL);
        g_autofree char *contents = NULL;
        gsize length = 0;

        g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
        g_checksum_update (sum, (const guchar *) contents, (gssize) length);
      }
  g_list_free_full (names, g_free);
  return g_strdup (g_checksum_get_string (sum));
}

void
remove_folder (const char *folder)
{
  GList *names = list_names (folder);

  for (GList *name = names; name != NULL; name = name->next)
    {
      g_autofree char *path = g_build_filename (folder, name->data, NULL);

      g_unlink (path);
    }
  g_list_free_full (names, g_free);
  g_rmdir (folder);
}

static void
assert_row (GStrv row)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *with_maps = g_strconcat ("-m . -m ", row[0], NULL);

  g_test_message ("%s", row[0]);
  g_assert_cmpint (run_lander (folder, row[0], NULL, NULL), ==, 0);
  g_assert_cmpint (run_lander (folder, with_maps, NULL, NULL), ==, 0);

  g_autofree char *pmap = digest_files (folder, "pmap");
  g_autofree char *lmap = digest_files (folder, "lmap");
  g_autofree char *world = digest_files (folder, "world_");
  g_autofree char *cmap = rw_test_read (folder, "cmap");
  g_autofree char *cmap_body =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, strchr (cmap, '\n') + 1, -1);
  g_assert_cmpstr (pmap, ==, row[1]);
  g_assert_cmpstr (lmap, ==, row[2]);
  g_assert_cmpstr (world, ==, row[4]);
  g_assert_cmpstr (cmap_body, ==, row[5]);
  remove_folder (folder);
}

void
assert_digests (gint64 most_cells)
{
  g_autofree char *samples = rw_test_find_sample ("crossfire");

  if (samples == NULL)
    return;

  g_autofree char *table = rw_test_read (samples, "lander-digests.tsv");
  g_auto (GStrv) lines = g_strsplit (g_strstrip (table), "\n", -1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) row = g_strsplit (*line, "\t", -1);
      g_auto (GStrv) words = g_strsplit (row[0], " ", -1);

      if (g_ascii_strtoll (words[1], NULL, 10) * g_ascii_strtoll (words[3], NULL, 10) <= most_cells)
        assert_row (row);
    }
}
