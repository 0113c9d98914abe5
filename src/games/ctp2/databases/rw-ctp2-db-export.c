/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exporting a mod as a pack with one scenario. */

#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "games/ctp2/databases/rw-ctp2-db-present.h"
#include "io/rw-path.h"
#include "model/rw-settings.h"
#include <string.h>

#define SCENARIO "scen0000/"

/* Whether a file that the mod does not read has the @name of a database, as the stock files beside
 * those of a prefixed gamefile do. */
static gboolean
is_displaced (RwMod *mod, const char *name)
{
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (guint i = 0; i < schema->n_kinds; i++)
    if (rw_ctp2_root_get (mod)->paths[i] != NULL
        && g_ascii_strcasecmp (rw_path_get_name (schema->kinds[i].file), name) == 0)
      return g_ascii_strcasecmp (rw_path_get_name (rw_ctp2_root_get (mod)->paths[i]), name) != 0;
  return FALSE;
}

/* (transfer full) (nullable): where a scenario has the file at @path of @layer, if the game would
 * read it there. A scenario cannot rename a database, so those take the names of the lowest base.
 */
static char *
dup_destination (RwMod *mod, RwMod *layer, const char *path)
{
  const RwCtp2Root *root = rw_ctp2_root_get (layer);
  const RwKind *kind = rw_ctp2_root_find_kind (root, path);
  GPtrArray *bases = rw_mod_get_bases (mod);
  const char *name = rw_path_get_name (path);

  if (kind == NULL)
    {
      g_autofree char *lower = g_ascii_strdown (name, -1);

      return is_displaced (mod, name) || g_str_has_suffix (lower, "gamefile.txt")
                     || g_str_equal (lower, "packlist.txt") || g_str_equal (path, RW_SETTINGS_FILE)
                 ? NULL
                 : g_strdup (path);
    }

  gboolean is_text = rw_ctp2_db_get (kind)->shape >= RW_CTP2_SHAPE_STRING;
  g_autofree char *directory = g_path_get_dirname (kind->file);

  if (g_str_equal (path, root->paths[kind->index]))
    name = rw_path_get_name (bases->len > 0 ? rw_ctp2_root_get (bases->pdata[0])->paths[kind->index]
                                            : kind->file);
  return g_strjoin ("/", is_text ? root->language : "default", directory, name, NULL);
}

static gboolean
is_in_base (RwMod *mod, const char *path, GBytes *bytes)
{
  GPtrArray *bases = rw_mod_get_bases (mod);
  g_autofree char *real =
      bases->len > 0 ? rw_folder_find (rw_mod_get_folder (bases->pdata[0]), path) : NULL;
  g_autoptr (GBytes) original =
      real != NULL ? rw_mod_read_file_to_copy (bases->pdata[0], real, NULL) : NULL;

  return original != NULL && g_bytes_equal (original, bytes);
}

/* Whether @path is a source of the tile set, of which the game reads only the packed files. */
static gboolean
is_tile_source (RwMod *layer, const char *path)
{
  RwDocument *script = g_ptr_array_index (rw_mod_get_documents (layer), 0);
  g_autofree char *pictures = rw_path_dup_without_extension (rw_document_get_path (script));

  return rw_path_has_extension (path, "src") || rw_path_has_extension (path, "ctp2map")
         || (g_str_has_prefix (path, pictures) && path[strlen (pictures)] == '/');
}

/* @taken has the destinations, in lower case, that higher layers have decided. */
static gboolean
add_layer (RwMod *mod, RwMod *layer, GHashTable *taken, RwFileSet *files, RwProgress *progress,
           GError **error)
{
  g_auto (GStrv) paths = rw_mod_list_release_files (layer);
  guint n_paths = g_strv_length (paths);

  for (guint i = 0; i < n_paths; i++)
    {
      /* A pack's folder also holds its scenarios. */
      gboolean is_wanted =
          !is_tile_source (layer, paths[i])
          && (layer == mod
              || (strchr (paths[i], '/') != NULL
                  && g_ascii_strncasecmp (paths[i], "scen", strlen ("scen")) != 0));
      g_autofree char *destination = is_wanted ? dup_destination (mod, layer, paths[i]) : NULL;

      if (destination == NULL || !g_hash_table_add (taken, g_ascii_strdown (destination, -1)))
        continue;

      g_autoptr (GBytes) bytes = rw_progress_report (progress, (double) i / n_paths, error)
                                     ? rw_mod_read_file_to_copy (layer, paths[i], error)
                                     : NULL;
      g_autofree char *path = g_strconcat (SCENARIO, destination, NULL);

      if (bytes == NULL)
        return FALSE;
      if (!is_in_base (mod, destination, bytes))
        rw_file_set_add (files, path, bytes);
    }
  return TRUE;
}

/* The pack takes the name and the description of its scenario. */
static void
add_descriptions (RwMod *mod, RwFileSet *files)
{
  const char *own = rw_ctp2_root_find (rw_ctp2_root_get (mod), RW_CTP2_SCENARIO_FILE);
  g_autoptr (GBytes) bytes =
      rw_mod_read_file (mod, own != NULL ? own : RW_CTP2_SCENARIO_FILE, NULL);
  g_autofree char *text = bytes != NULL && g_bytes_get_size (bytes) > 0
                              ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                              : g_strdup ("");
  g_autofree char *folder = g_str_to_ascii (rw_mod_get_name (mod), "C");
  char *state = NULL;
  const char *name = strtok_r (text, "\r\n", &state);
  const char *description = name != NULL ? strtok_r (NULL, "\r\n", &state) : NULL;
  GString *pack = g_string_new (NULL);

  if (name == NULL)
    name = g_strdelimit (folder, "\r\n", ' ');
  g_string_printf (pack, "%s\r\n%s\r\n", name, description != NULL ? description : name);
  rw_file_set_take_string (files, SCENARIO RW_CTP2_SCENARIO_FILE, g_string_new (pack->str));
  rw_file_set_take_string (files, "packlist.txt", g_string_append (pack, "1\r\n"));
}

/* Bases between the lowest and the mod are no part of the game, so their files come along. */
gboolean
rw_ctp2_db_export (RwMod *mod, RwFileSet *files, RwProgress *progress, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_descriptions (mod, files);
  g_hash_table_add (taken, g_strdup (RW_CTP2_SCENARIO_FILE));
  for (guint level = 0; level < MAX (rw_mod_get_bases (mod)->len, 1); level++)
    if (!add_layer (mod, rw_ctp2_db_get_layer (mod, level), taken, files, progress, error))
      return FALSE;
  return TRUE;
}
