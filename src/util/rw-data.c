/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-data.h"

#include <gio/gio.h>

/* (transfer full): from the name of each section to a GArray of its rows. */
static GHashTable *
read_sections (const char *path)
{
  g_autofree char *resource = g_strconcat ("/io/github/rulewright/Rulewright/", path, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  GHashTable *sections = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *rows = NULL;

  for (char **line = lines; *line != NULL; line++)
    if (**line == '[')
      {
        rows = g_array_new (TRUE, FALSE, sizeof (GStrv));
        g_hash_table_insert (sections, g_strndup (*line + 1, strcspn (*line + 1, "]")), rows);
      }
    else if (**line != '#' && **line != '\0')
      g_array_append_vals (rows, &(GStrv){ g_strsplit (*line, " ", -1) }, 1);

  return sections;
}

const GStrv *
rw_data_get_rows (const char *path, const char *section)
{
  static GMutex mutex;
  static GData *files;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (g_datalist_get_data (&files, path) == NULL)
    g_datalist_set_data (&files, path, read_sections (path));

  const GArray *rows = g_hash_table_lookup (g_datalist_get_data (&files, path), section);

  g_return_val_if_fail (rows != NULL, NULL);
  return (const GStrv *) (gconstpointer) rows->data;
}
