/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "games/crossfire/maps/rw-crossfire-tile.h"
#include <string.h>

#define GAME "crossfire"
#define SEED_SIZE 400

/* Two files far apart are a world of many empty cells, which takes long and finds nothing. */
static gboolean
is_compact (RwFileSet *files)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (!g_pattern_match_simple ("world_10?_10?", rw_file_set_get_path (files, i)))
      return rw_file_set_get_size (files) == 1;

  return rw_file_set_get_size (files) > 0;
}

void
rw_fuzz_crossfire (GBytes *input)
{
  g_autoptr (RwFileSet) files = rw_fuzz_split (input, NULL);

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
  rw_fuzz_add_text (
      seeds,
      "@@@ world_100_100\n# A remark\r\narch map\r\nname Isle\r\nmsg\r\nend\r\nendmsg\r\n"
      "width 50\r\nheight 50\r\ndifficulty 2\r\nend\r\n"
      "arch grass\r\nx 1\r\nelevation 20\r\nend\r\narch river_n-s\r\nx 1\r\nend\r\n"
      "arch chest\r\ny 2\r\nlore\r\nA tale\r\nendlore\r\narch gem\r\nend\r\nend\r\nMore\r\n");
}
