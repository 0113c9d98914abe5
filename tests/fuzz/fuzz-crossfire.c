/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "games/crossfire/maps/rw-crossfire-tile.h"
#include "games/crossfire/rules/rw-crossfire-library.h"
#include "rw-test.h"
#include <string.h>

#define GAME "crossfire"
#define SEED_SIZE 400
#define ARCHETYPES_FILE "archetypes"
#define FACES_FILE "crossfire.0"

/* Two files far apart are a world of many empty cells, which takes long and finds nothing. */
static gboolean
is_compact (RwFileSet *files)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (!g_pattern_match_simple ("world_10?_10?", rw_file_set_get_path (files, i)))
      return rw_file_set_get_size (files) == 1;

  return rw_file_set_get_size (files) > 0;
}

/* The server's files are only ever read from disk. */
static void
read_library (RwFileSet *files)
{
  static const char *const names[] = { ARCHETYPES_FILE, FACES_FILE };
  g_autofree char *top = g_build_filename (g_get_user_cache_dir (), "crossfire", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GBytes *bytes = rw_file_set_lookup (files, names[i]);

      rw_test_write (top, names[i], bytes != NULL ? g_bytes_get_data (bytes, NULL) : "",
                     bytes != NULL ? (gssize) g_bytes_get_size (bytes) : 0);
    }

  g_autoptr (RwFolder) folder = rw_folder_new_for_path (top);
  g_autoptr (RwMod) mod = rw_mod_load (rw_games_find (GAME, NULL), folder, NULL, NULL);
  RwCrossfireLibrary *library = rw_crossfire_library_read_with_pictures (mod);

  if (library == NULL)
    return;

  RwImage *picture = rw_crossfire_library_dup_picture (library, "grass");

  rw_fuzz_assert_text (rw_crossfire_library_find_nearest (library, "gras"));
  g_clear_pointer (&picture, rw_image_unref);
  rw_crossfire_library_free (library);
}

void
rw_fuzz_crossfire (GBytes *input)
{
  g_autoptr (RwFileSet) files = rw_fuzz_split (input, NULL);

  if (rw_file_set_lookup (files, ARCHETYPES_FILE) != NULL)
    read_library (files);
  if (!is_compact (files))
    return;

  if (g_bytes_hash (input) % 4 == 0)
    rw_fuzz_map (rw_fuzz_get_mod (GAME, "empty"), files, rw_file_set_get_path (files, 0));
  else
    rw_fuzz_mod (GAME, input, NULL);
}

/* The header and the first few objects of one of the example's files. */
static void
add_start (RwFileSet *files, const char *path)
{
  const char *text =
      g_bytes_get_data (rw_file_set_lookup (rw_fuzz_get_files (GAME, "island"), path), NULL);

  rw_file_set_take_string (
      files, path, g_string_new_len (text, g_strrstr_len (text, SEED_SIZE, "arch ") - text));
}

void
rw_fuzz_seed_crossfire (GPtrArray *seeds)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  add_start (files, "world_100_100");
  add_start (files, "world_101_100");
  rw_fuzz_add_each (seeds, files);
  rw_fuzz_add_files (seeds, files);
  rw_fuzz_add_text (seeds,
                    "@@@ " ARCHETYPES_FILE "\nObject grass\nface grass.111\nis_floor 1\nend\n"
                    "@@@ " FACES_FILE "\nIMAGE 1 4 ./ground/grass.111\n\x89PNGIMAGE 2 sea.111\nab");
  rw_fuzz_add_text (
      seeds,
      "@@@ world_100_100\n# A remark\r\narch map\r\nname Isle\r\nmsg\r\nend\r\nendmsg\r\n"
      "width 50\r\nheight 50\r\ndifficulty 2\r\nend\r\n"
      "arch grass\r\nx 1\r\nelevation 20\r\nend\r\narch river_n-s\r\nx 1\r\nend\r\n"
      "arch chest\r\ny 2\r\nlore\r\nA tale\r\nendlore\r\narch gem\r\nend\r\nend\r\nMore\r\n");
}
