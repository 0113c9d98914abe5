/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "games/fpge/art/rw-fpge-art.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include <string.h>

#define GAME "fpge"
#define EXAMPLE "heron-sound"
#define MAP_FILE "MAP01.SET"

void
rw_fuzz_fpge_tiles (GBytes *input)
{
  rw_fuzz_mod (GAME, input, NULL);
}

void
rw_fuzz_seed_fpge_tiles (GPtrArray *seeds)
{
  RwFileSet *files = rw_fuzz_get_files (GAME, EXAMPLE);
  GBytes *tiles = rw_file_set_lookup (files, "tiles.txt");
  g_autoptr (GString) text = rw_encoding_decode (NULL, tiles);

  rw_fuzz_add_file (seeds, "tiles.txt", tiles);
  rw_fuzz_add_file (seeds, RW_FPGE_NAMES_FILE, rw_file_set_lookup (files, RW_FPGE_NAMES_FILE));

  /* As UTF-8, and with what editors and spreadsheets make of its TABs. */
  for (const char *separator = "\t ,;"; *separator != '\0'; separator++)
    {
      g_autofree char *seed = g_strconcat ("@@@ tiles.txt\n", text->str, NULL);

      g_strdelimit (seed, "\t", *separator);
      rw_fuzz_add_text (seeds, seed);
    }
}

void
rw_fuzz_fpge_maps (GBytes *input)
{
  g_autoptr (RwFileSet) files = rw_fuzz_split (input, NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Art");
  g_autoptr (RwFpgeArt) art = rw_fpge_art_find (folder, NULL, NULL, RW_FPGE_WEATHER_MUDDY);

  rw_fuzz_assert_text (art->problem);
  if (rw_file_set_lookup (files, MAP_FILE) != NULL)
    rw_fuzz_map (rw_fuzz_get_mod (GAME, EXAMPLE), files, MAP_FILE);

  /* The checks read a mod's maps and art too. */
  if (g_bytes_hash (input) % 32 == 0)
    rw_fuzz_mod (GAME, input, NULL);
}

void
rw_fuzz_seed_fpge_maps (GPtrArray *seeds)
{
  /* One picture of two rows: a skip and a run, and then two single pixels. */
  static const guint8 art[] = { '1', '.', '1', '0', [4] = 1, [8] = 16, [36] = 1, [40] = 1,
                                3,   4,   9,   0,   5,       7,        8,        0 };
  g_autoptr (GBytes) bytes = g_bytes_new_static (art, sizeof art);
  RwMod *mod = rw_fuzz_get_mod (GAME, EXAMPLE);
  g_autoptr (RwMap) map = rw_fuzz_generate (mod, "width=4 height=3");
  g_autoptr (RwFileSet) files = rw_fuzz_write_map (mod, map, "set", MAP_FILE);
  g_autoptr (GBytes) sheet = rw_fuzz_build_bmp (RW_FPGE_TILE_WIDTH, RW_FPGE_TILE_HEIGHT, 1);
  g_autoptr (RwFileSet) sheets = rw_file_set_new ();

  rw_file_set_add (sheets, "tacmap_dry.bmp", sheet);
  rw_file_set_add (sheets, "tacmap_muddy.bmp", sheet);
  rw_fuzz_add_files (seeds, sheets);
  rw_fuzz_add_file (seeds, "TACMAP.SHP", bytes);
  rw_fuzz_add_files (seeds, files);

  rw_file_set_add (files, RW_FPGE_NAMES_FILE,
                   rw_file_set_lookup (rw_fuzz_get_files (GAME, EXAMPLE), RW_FPGE_NAMES_FILE));
  rw_fuzz_add_files (seeds, files);
  rw_fuzz_add_files (seeds, rw_fuzz_get_files (GAME, EXAMPLE));
}
